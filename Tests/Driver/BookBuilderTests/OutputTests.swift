import BookBuilder
import Foundation
import Host
import TestSupport
import Testing

struct OutputTests {
    @Test func onlyOurOwnFilesAndEmptiedFoldersAreRemoved() throws {
        let book = try ScratchFolder([
            "a.md": "x", "one/b.md": "x", "two/c.md": "x", "site/two/mine.txt": "mine",
        ])
        try book.build()
        try book.remove("one")
        try book.remove("two")
        try book.build()
        #expect(!book.has("site/one") && !book.has("site/two/c.html"))
        #expect(try book.read("site/two/mine.txt") == "mine")
    }

    @Test func whatAKilledBuildLeftHalfWrittenIsRemovedAndNothingLikeIt() throws {
        let book = try ScratchFolder(["a.md": "x", "one/b.md": "x"])
        try book.build()
        let halves = ["site/one/b.html", "site/.patternbook-manifest.json"].map(Disk.partialPath)
        for file in halves + ["site/one/.pb-mine"] { try book.write(file, "half") }
        try book.build()
        #expect(!halves.contains(where: book.has) && book.has("site/one/.pb-mine"))
    }

    @Test(arguments: ["a\nb\n\nc", "a\r\nb\r\n\r\nc", "a\rb\r\rc", "\u{FEFF}a\nb\r\r\nc"])
    func aFilesLinesAreTheSameWhateverEndsThem(text: String) {
        let lines = SourceLines(Array(text.utf8))
        #expect(
            (1...5).map { lines[$0].map { String(decoding: $0, as: UTF8.self) } } == [
                "a", "b", "", "c", nil,
            ])
    }

    @Test func aStrangersFileIsKeptHoweverOftenWeBuild() throws {
        let book = try ScratchFolder(["a.md": "x", "site/a.html": "mine"])
        for _ in 1...2 { #expect(try book.build().places == ["a.md:1 output-clash"]) }
        #expect(try book.read("site/a.html") == "mine")
    }

    @Test func nothingIsWrittenThroughASymbolicLink() throws {
        let elsewhere = try ScratchFolder()
        let book = try ScratchFolder(["sub/a.md": "x", "site/CNAME": ""])
        try book.link("site/sub", to: elsewhere.path)
        #expect(try book.build().places == ["sub/a.md:1 output-clash"])
        #expect(try elsewhere.snapshot(of: ".").isEmpty)
    }

    @Test(arguments: [".", "..", "content", "static/out", "templates", ".git/site", "book.yml"])
    func anUnsafeOutputIsRefused(output: String) throws {
        let book = try ScratchFolder(["content/a.md": "x", "book.yml": ""])
        #expect(throws: BookError.self) { try book.build(into: output) }
        #expect(try book.snapshot(of: ".").count == 3)
    }

    @Test(arguments: [
        "{", #"{"version": 2, "files": []}"#, #"{"version": 1, "files": ["../a.md"]}"#,
    ])
    func aManifestThatCannotBeTrustedStopsTheBuild(manifest: String) throws {
        let book = try ScratchFolder(["a.md": "x", "site/.patternbook-manifest.json": manifest])
        #expect(throws: BookError.self) { try book.build() }
        #expect(book.has("a.md") && !book.has("site/a.html"))
    }

    @Test func aFolderOfChaptersIsNoOutput() throws {
        let book = try ScratchFolder(["content/a.md": "x", "content/guide/b.md": "x"])
        #expect(throws: BookError.self) { try book.build(into: "content/guide") }
    }

    @Test func aNameTooLongForAPageIsOneFinding() throws {
        let name = String(repeating: "a", count: 252) + ".md"
        let book = try ScratchFolder([name: "x"])
        #expect(try book.build().places == [name + ":1 limit"])
        #expect(book.has("site/index.html"))
    }

    @Test func aVersion1ManifestIsRead() throws {
        let manifest = #"{"version": 1, "files": ["a.html", "old.html"]}"#
        let book = try ScratchFolder([
            "a.md": "x", "site/.patternbook-manifest.json": manifest, "site/a.html": "",
            "site/old.html": "",
        ])
        #expect(try book.build().places == [])
        #expect(!book.has("site/old.html"))
    }

    @Test func theAuthorsFilesWinOverGeneratedOnesButNotOverChapters() throws {
        let book = try ScratchFolder([
            "a.md": "x", "static/404.html": "mine", "static/a.html": "mine",
        ])
        #expect(
            try book.build { $0.baseURL = "https://example.org" }.places == [
                "static/a.html:1 output-clash"
            ])
        #expect(try book.read("site/404.html") == "mine")
    }

    @Test func aFileMayBecomeAFolder() throws {
        let book = try ScratchFolder(["a.md": "x", "static/data": "file"])
        try book.build()
        try book.remove("static/data")
        try book.write("static/data/one", "in a folder")
        #expect(try book.build().places == [])
        #expect(book.has("site/data/one"))
    }

    @Test func anEarlierOutputIsNotSearchedForChapters() throws {
        let book = try ScratchFolder(["a.txt": "x"])
        try book.build(into: "public")
        #expect(try book.build().chapterCount == 1)
    }

    @Test func aBookMarkedReadOnlyGetsNoCache() throws {
        let (book, output) = (try ScratchFolder(["a.md": "x"]), try ScratchFolder())
        chmod(book.path, 0o555)
        defer { chmod(book.path, 0o755) }
        try book.build(into: output.path)
        #expect(output.has("a.html") && !book.has(".patternbook"))
    }
}
