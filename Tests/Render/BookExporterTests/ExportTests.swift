import BookModel
import Foundation
import HTMLRenderer
import Host
import MarkdownLoader
import TestSupport
import Testing

@testable import BookExporter

@Suite struct ExportTests {
    private let folder: ScratchFolder
    private let book: ExportedBook

    init() throws {
        folder = try ScratchFolder(["odd #1.png": "GIF89a", "notes.txt": "notes"])
        let first = """
            # One

            ## Intent

            A note[^n], [on](two.md#intent), [gone](two.md#gone), [broken](none.md), [file](notes.txt), <rdar://1>.

            ![a](a.png) <img src="a.png"> ![far](https://example.test/a.png) <a id="x"></a><a id="x"></a>

            [^n]: First.
            """
        let targets: [Reference: LinkTarget] = [
            Reference(.link, "two.md#intent"): .page(url: "two.html", anchor: "intent", title: ""),
            Reference(.link, "two.md#gone"): .page(url: "two.html", anchor: "gone", title: ""),
            Reference(.link, "none.md"): .missing,
            Reference(.link, "notes.txt"): .file(url: "notes.txt", suffix: ""),
            Reference(.image, "a.png"): .file(url: "odd #1.png", suffix: ""),
        ]
        let chapters = [
            ("index.html", "One", first),
            ("two.html", "Two</style>", "## Intent\n\nA[^n]\n\n[^n]: Second.\n"),
        ]
        let pages = try chapters.map { url, title, markdown in
            let loaded = MarkdownFormat(dialect: .book(rawHTML: .keep))
                .load(url) { _ in .success(Array(markdown.utf8)) }
            return (
                ChapterContent(chapter: try #require(loaded.chapter)),
                PageContext(url: url, title: title, targets: targets)
            )
        }
        let overrides = [
            (
                "assets/custom.css",
                Array("@import 'a.css'; p { a: url(f.woff2?v=1); b: url(//a.test/b) }".utf8)
            ),
            ("assets/f.woff2", [0xFF]),
        ]
        book = ExportedBook(
            info: BookInfo(title: "A & B", authors: ["Ada"]),
            theme: Theme.load(overrides: overrides, folder: "templates", language: "en").theme,
            contents: [
                ContentsEntry(kind: .part, title: "Part"),
                ContentsEntry(kind: .label, title: "Draft"),
                ContentsEntry(kind: .chapter, title: "Two", url: "two.html", number: "1"),
                ContentsEntry(kind: .part, title: "Empty"),
            ],
            date: "2020-01-01T01:00:00+02:00", pages: pages,
            files: [
                "odd #1.png": folder.path + "/odd #1.png", "notes.txt": folder.path + "/notes.txt",
            ])
    }

    private func singleFile() throws -> String {
        String(decoding: try SingleFileExport.bytes(of: book), as: UTF8.self)
    }

    @Test func theSingleFilesIdsAreUniqueAndItsLinksLand() throws {
        let html = try singleFile()
        let ids = html.matches(of: #/ id="([^"]*)"/#).map(\.1)
        let links = html.matches(of: #/ href="#([^"]*)"/#).map(\.1)
        #expect(Set(ids).count == ids.count)
        #expect(Set(links).isSubset(of: ids))
        #expect(Set(links).isSuperset(of: ["c1-pb-note-1", "c2-pb-note-1", "c2-intent"]))
        #expect(html.components(separatedBy: "</style>").count == 2)
    }

    @Test(arguments: [
        "src=\"data:image/gif;base64,R0lGODlh\"",
        "download=\"notes.txt\" href=\"data:text/plain;base64,bm90ZXM=\"",
        "href=\"https://example.test/a.png\">far</a>", "<a href=\"#c2\">gone</a>, broken,",
        "<a>rdar://1</a>",
        "\n p { a: url(\"data:font/woff2;base64,/w==\"); b: none }",
    ])
    func theSingleFileStandsAlone(holding text: String) throws {
        #expect(try singleFile().contains(text))
    }

    @Test(arguments: [
        ("book/c1.xhtml", "<a href=\"c2.xhtml#c2-intent\">on</a>, <a href=\"c2.xhtml\">gone</a>"),
        ("book/c1.xhtml", "<img alt=\"a\" src=\"file-1.gif\"/> <img alt=\"\" src=\"file-1.gif\"/>"),
        ("book/c2.xhtml", "epub:type=\"noteref\" href=\"#c2-pb-note-1\""),
        (
            "book/contents.xhtml",
            "One</a></li><li><span class=\"pb-part\">Part</span><ol><li><a href=\"c2.xhtml\">1 Two"
        ),
        ("book/contents.xhtml", "Intent</a></li></ol></li></ol></li></ol></nav>"),
        ("book/package.opf", ">2019-12-31T23:00:00Z<"),
        ("book/package.opf", "media-type=\"image/svg+xml\" properties=\"cover-image\""),
        ("book/file-3.svg", ">A &amp; B</text>"),
    ])
    func theEPUBHolds(file: String, text: String) throws {
        let bytes = try #require(try EPUBExport.files(of: book).first { $0.url == file }).bytes
        #expect(String(decoding: bytes, as: UTF8.self).contains(text))
    }

    @Test func theEPUBStartsWithItsTypeAndCarriesNoTime() throws {
        let bytes = try EPUBExport.bytes(of: book)
        #expect(bytes[30...].starts(with: "mimetypeapplication/epub+zip".utf8))
        #expect(bytes[10..<14] == [0, 0, 0x21, 0])
        #expect(try EPUBExport.bytes(of: book) == bytes)
    }

    @Test(arguments: [
        ("Patterns in Practice", ["Patterns in", "Practice"]), ("设计模式设计模式", ["设计模式设计", "模式"]),
        (" ", []),
    ])
    func aCoversTitleWraps(title: String, lines: [String]) {
        #expect(GeneratedCover.lines(of: title, size: 190) == lines)
    }

    @Test func readersGetStylesWithoutVariablesOrNewSelectors() {
        let styles = """
            html { --a: red; --b: var(--a); }/* { */html:where(:lang(zh)) { --a: green }:root { --a: blue; }
            p { color: var(--b); fill: var(--own); font: 0.5rem serif }
            """
        let simple = ReaderStyles.simplifying(styles)
        #expect(simple.hasSuffix("p { color: blue; fill: var(--own); font: 0.5em serif }"))
        #expect(!simple.contains("green"))
    }

    @Test func aMissingOrBrokenBrowserIsNamed() throws {
        let missing = #expect(throws: ExportError.self) {
            try Chromium.find(environment: ["PATTERNBOOK_BROWSER": "nil"])
        }
        #expect(missing?.description.contains("'nil'") == true)
        let broken = Chromium(path: try #require(Subprocess.find("true").first))
        let failure = #expect(throws: ExportError.self) {
            try PDFExport.bytes(of: book, browser: broken)
        }
        #expect(failure?.description.contains("did not print") == true)
    }

    @Test(arguments: ["snap/bin/chromium", "chromium-browser"])
    func aSnapIsGivenItsFilesInItsOwnFolder(name: String) throws {
        try Disk.makeFolder(folder.path + "/snap/bin")
        try Disk.makeFolder(folder.path + "/usr/bin")
        let confined = """
            for word; do
                case $word in --print-to-pdf=*/home/snap/chromium/common/*) echo %PDF >"${word#*=}" ;; esac
            done
            """
        symlink(
            try folder.writeScript("usr/bin/snap", confined), folder.path + "/snap/bin/chromium")
        _ = try folder.writeScript(
            "chromium-browser", "exec \(folder.path)/snap/bin/chromium \"$@\"")
        var browser = try Chromium.find(environment: [
            "PATTERNBOOK_BROWSER": folder.path + "/" + name
        ])
        browser.home = folder.path + "/home"
        #expect(try PDFExport.bytes(of: book, browser: browser).starts(with: "%PDF".utf8))
        #expect(try folder.snapshot(of: "home/snap/chromium/common").isEmpty)
    }

    @Test func aPrintedPDFTellsItsPagesAndLosesItsDate() {
        let text = """
            <</CreationDate (D:20261225120000+00'00')>>
            9 0 obj\n<</Type /Page\n>>\n2 0 obj\n<</Type /Page\n>>\n11 0 obj\n<</Type /Pages\n>>
            <</c1 [2 0 R /XYZ 0 9 0]\n/c2-fa#25C3#25A7ade [9 0 R /XYZ 0 9 0]>>
            """
        let pdf = PrintedPDF(Array(text.utf8))
        #expect(pdf.pageNumbers == ["c1": 1, "c2-façade": 2])
        #expect(
            pdf.bytes(dated: book.modified).starts(with: "<</CreationDate (D:20191231230000+".utf8))
    }
}
