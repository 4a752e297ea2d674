import BookModel
import MarkdownLoader
import TestSupport
import Testing

struct SourceChapterTests {
    private static func layout(_ patterns: [String], _ files: [String]) -> SourceLayout {
        let located = patterns.map { Located($0, at: SourceSpan(file: "book.yml")) }
        return SourceLayout(located, among: files.sorted(), in: "") { $0.contains("private") }
    }

    /// The chapter at `index` among those that the pattern makes.
    private static func load(_ files: [String: String], pattern: String = "*.*", index: Int = 0)
        throws -> Loaded
    {
        let source = try #require(
            layout([pattern], Array(files.keys)).chapters.dropFirst(index).first)
        let format = SourceFormat(source, prose: MarkdownFormat(dialect: .book(rawHTML: .keep)))
        return Loaded(
            format.load(source.file) { path in
                files[path].map { .success($0 == "latin" ? [0x61, 0xE7] : Array($0.utf8)) }
                    ?? .failure(.missing)
            }, file: source.file)
    }

    @Test(arguments: [
        (["*.cc"], ["a.cc", "a.h", "a.md", "b.h"], ["a.md: a.md a.h a.cc"]),
        (["*.go"], ["a.go", "a_test.go", "private.go"], ["a.md: a.go a_test.go"]),
        (["p/*.py"], ["p/__init__.py", "p/a.py", "p/a.txt", "q/b.py"], ["p/a.md: p/a.py"]),
        (
            ["*/"],
            ["a/Main.java", "a/x/Zoo.java", "a/test/A.java", "a/Output.txt", "b/README.md"],
            ["a/README.md: a/Output.txt a/x/Zoo.java a/Main.java a/test/A.java"]
        ),
        (
            ["*/", "a/*/", "!*_test.go"], ["a/a.go", "a/b/b.go", "a/b/b_test.go"],
            ["a/README.md: a/a.go", "a/b/README.md: a/b/b.go"]
        ),
        (
            ["*.swift"], ["T.playground/Contents.swift", "T.playground/Sources/S.swift"],
            ["T.md: T.playground/Contents.swift T.playground/Sources/S.swift"]
        ),
    ])
    func patternsMakeChapters(patterns: [String], files: [String], chapters: [String]) {
        let layout = Self.layout(patterns, files)
        #expect(
            layout.chapters.map { "\($0.page): \($0.allFiles.joined(separator: " "))" } == chapters)
        #expect(layout.findings == [])
    }

    @Test func aPatternThatSelectsNothingIsReported() {
        #expect(
            Self.layout(["*.py", "../x/", "!b"], ["a.py"]).findings.map(\.rule) == [.settingIgnored]
        )
    }

    @Test(arguments: [
        ("02_object_pool", "Object pool"), ("ChainOfResponsibility", "Chain of Responsibility"),
        ("Proxy.Conceptual", "Proxy: Conceptual"), ("mvvm-RxSwift", "MVVM RxSwift"),
        ("3-tier", "3 tier"), ("12", "12"),
    ])
    func aNameBecomesATitle(name: String, title: String) {
        #expect(SourceChapter.title(forName: name) == title)
    }

    @Test(arguments: [
        (
            "a.py", "#!/bin/python\n\"\"\"Calls *its* __init__.\"\"\"\n\nx = 1\n",
            "p(Calls em(its) code(__init__).)", "#!/bin/python\nx = 1\n"
        ),
        (
            "a.py", "# >>> 1\n# 1\n#\n# End\n\nx = 1",
            "code:pycon ignore(>>> 1\n1\n) p(End)", "x = 1\n"
        ),
        (
            "a.py", "\"\"\"\n*Why?\nBecause a short line was broken on purpose.\n\"\"\"\nx = 1",
            "p(strong(Why?)¶Because a short line was broken on purpose.)", "x = 1\n"
        ),
        (
            "a.java", "/**\n * A {@code List<T>}.\n *\n * <p>More.\n */\nclass A {}",
            "p(A code(List<T>).) p(More.)", "class A {}\n"
        ),
        (
            "a.java", "package a;\n\n/** Of the class. */\nclass A {}", "",
            "package a;\n\n/** Of the class. */\nclass A {}\n"
        ),
        (
            "a.php", "<?php\nnamespace A;\n/** Of the file. */\n\nclass B {}", "p(Of the file.)",
            "<?php\nnamespace A;\nclass B {}\n"
        ),
        (
            "a.go", "//go:build x\n\n// Package a is a.\npackage a", "p(Package a is a.)",
            "//go:build x\n\npackage a\n"
        ),
        (
            "a.swift", "/// Open ```\n/// ```\n/// b\nfunc a() {}", "p(Open ```) code:(b\n)",
            "func a() {}\n"
        ),
        ("a.rs", "//! ```\n//! b\nfn a() {}", "", "//! ```\n//! b\nfn a() {}\n"),
        (
            "a.js", "// Of the line.\nlet a = `\n{{#include b}}`", "",
            "// Of the line.\nlet a = `\n{{#include b}}`\n"
        ),
        ("a.js", "// let old = 1;\n\nlet a", "", "// let old = 1;\n\nlet a\n"),
        (
            "a.cs", "\u{FEFF}/// <summary>\r\n/// A.\r\n/// </summary>\r\nclass A {}\r\n", "p(A.)",
            "class A {}\n"
        ),
    ])
    func aLeadingDocCommentIsProse(file: String, text: String, prose: String, code: String) throws {
        let loaded = try Self.load([file: text])
        let listing = try #require(loaded.chapter.codeBlocks.last)
        #expect(
            loaded.tree.hasPrefix((prose.isEmpty ? "" : prose + " ") + "code:" + listing.info.text))
        #expect(listing.code.text == code && listing.sourceFile == file)
        #expect(loaded.findings == [])
    }

    @Test func licencesAreFoldedOnceAndLinesStayTrue() throws {
        let licence = "/*\n * Copyright 2020 A_B\n */\n\n"
        let loaded = try Self.load(
            ["a/A.kt": licence + "class A", "a/B.kt": licence + "class B"], pattern: "a/")
        #expect(
            loaded.tree.hasSuffix("(class B\n) fold::Copyright 2020 A_B(p(Copyright 2020 A_B))"))
        #expect(loaded.chapter.codeBlocks.map { $0.code.span(at: 0).start.line } == [5, 5])
    }

    @Test func anOpenFenceInTheReadmeTakesNoListing() throws {
        let loaded = try Self.load(["a/README.md": "# A\n\n~~~\nb", "a/c.rb": "c"], pattern: "a/")
        #expect(loaded.chapter.codeBlocks.map(\.code.text) == ["b\n", "c\n"])
        #expect(loaded.findings == ["a/README.md:3 fence-unclosed"])
    }

    @Test func aFileThatIsNotUTF8IsNamedAndTheRestIsRead() throws {
        let loaded = try Self.load(["a/a.py": "latin", "a/b.py": "b = 1"], pattern: "a/")
        #expect(loaded.findings == ["a/a.py:1 encoding"])
        #expect(loaded.chapter.codeBlocks.map(\.sourceFile) == ["a/b.py"])
    }

    @Test func markupDividesAPlayground() throws {
        let text =
            "/*:\n Tides\n -----\n */\nlet a = \"\"\"\n//: text\n\"\"\"\n"
            + "//: *One*\n//: two\nfunc f() {\n    //: inside\n}\n/*: A *//*: B */"
        let loaded = try Self.load(["T.playground/Contents.swift": text])
        #expect(loaded.chapter.title == "Tides")
        #expect(
            loaded.tree == """
                code:swift group=files(let a = \"\"\"\n//: text\n\"\"\"\n) p(em(One)⏎two) \
                code:swift group=files(func f() {\n    //: inside\n}\n) p(A) p(B)
                """)
    }

    @Test func pagesFollowTheManifest() throws {
        let page = "//: [Back](@previous) [On](@next) [A](A%20a)\nimport Foundation\n//: # Waves"
        let files = [
            "T.playground/contents.xcplayground":
                "<pages><page name='B'/><page name=\"A a\"/></pages>",
            "T.playground/Pages/A a.xcplaygroundpage/Contents.swift": page,
            "T.playground/Pages/B.xcplaygroundpage/Contents.swift": page,
        ]
        let first = try Self.load(files, index: 1).chapter
        #expect(first.frontMatter.order == 0 && first.title == "Waves")
        #expect(
            first.references.map(\.value.destination)
                == Array(repeating: "../A%20a.xcplaygroundpage/Contents.swift", count: 2))
    }

    /// Whatever a file holds, loading ends, every place is inside it, and its last line is shown.
    @Test(arguments: ["a.swift", "a.py", "a.php"])
    func anyTextLoads(file: String) throws {
        let fragments = [
            "\n", "\n\n", " ", "//", "///", "//:", "/*", "/*:", "/**", "*/", " * ", "#", "\"\"\"",
            "```", "<!--", "<p>", ">>> ",
            "{@code ", "}", "__a__", "__", "Copyright", "patternbook:", "[a](@next)", "](", "é",
            "<?php", ":::tip", "- ", "a", "`",
        ]
        var generator = SeededGenerator(seed: 2)
        for _ in 0..<700 {
            let parts = (0..<Int.random(in: 1...12, using: &generator)).compactMap { _ in
                fragments.randomElement(using: &generator)
            }
            let text = parts.joined() + "\nlast()\n"
            let loaded = try Self.load([file: text])
            let spans =
                loaded.diagnostics.map(\.span) + loaded.allBlocks.map(\.span)
                + loaded.chapter.codeBlocks.map(\.span)
            try #require(spans.allSatisfy { $0.text(in: text) != nil }, "\(text.debugDescription)")
            try #require(
                loaded.chapter.codeBlocks.last?.code.text.hasSuffix("last()\n") == true,
                "\(text.debugDescription)")
        }
    }
}
