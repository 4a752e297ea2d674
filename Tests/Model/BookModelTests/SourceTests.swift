import BookModel
import Testing

struct MappedTextTests {
    @Test func splicedTextKeepsEachLinesOrigin() {
        var text = MappedText("one\ntwo\n", file: "a.md", at: SourcePosition(line: 5, column: 3))
        text.append(
            "x\ny\n", file: "b.swift", at: SourcePosition(line: 9, column: 5), laterColumn: 5)
        #expect(text.span(of: 1..<3) == SourceSpan(file: "a.md", line: 5, column: 4, length: 2))
        #expect(text.span(at: 4) == SourceSpan(file: "a.md", line: 6))
        #expect(text.span(at: 10) == SourceSpan(file: "b.swift", line: 10, column: 5))
        #expect(text.span(of: 4..<10) == SourceSpan(file: "a.md", line: 6))
    }

    @Test func aSliceStillPointsIntoTheFile() {
        let slice = MappedText("one\ntwo\nthree\n", file: "a.md")[5..<11]
        #expect(slice.text == "wo\nthr")
        #expect(slice.span(at: 0) == SourceSpan(file: "a.md", line: 2, column: 2))
        #expect(slice.span(at: 4) == SourceSpan(file: "a.md", line: 3, column: 2))
        #expect(slice.lineRanges == [0..<3, 3..<6])
    }
}

struct SourceTextTests {
    @Test(arguments: ["a\nb\n", "\u{FEFF}a\r\nb\r\n", "a\rb\r"])
    func marksAndLineEndsMakeNoDifference(saved: String) throws {
        #expect(try String(source: Array(saved.utf8), file: "a.md") == "a\nb\n")
    }

    @Test func anotherEncodingIsReportedAtItsFirstByte() throws {
        let fault = try #require(throws: Diagnostic.self) {
            try String(source: [65, 10, 66, 0xE7, 67], file: "a.md")
        }
        #expect(fault.rule == .encoding)
        #expect(fault.span == SourceSpan(file: "a.md", line: 2, column: 2))
    }
}

struct PathTests {
    @Test(arguments: [
        ("a/b", "../c.md", "a/c.md"), ("", "./a//b/", "a/b"), ("a", "../../b", "../b"),
        ("a", "/b", "/b"),
        ("/a", "../../b", "/b"), ("a", "..", ""),
    ])
    func joins(folder: String, path: String, joined: String) {
        #expect(Path.join(folder, path) == joined)
    }

    @Test func takesPathsApart() {
        #expect(Path.relative("a/b/c.html", from: "a/d") == "../b/c.html")
        #expect(Path.folder(of: "a/b.c/d") == "a/b.c")
        #expect(Path.fileExtension(of: "a/b.c/d") == "")
        #expect(Path.fileExtension(of: "a/B.MD") == "md")
        #expect(Path.droppingExtension("a/b.c.md") == "a/b.c")
        #expect(!Path.isInside("site-old/a", "site"))
        #expect(Path.isInside("/a", "/") && Path.isInside("a", "") && Path.isInside("a", "a"))
        #expect(["/a", "a", "é/ü"].map(Path.folder) == ["/", "", "é"])
        #expect(["a/b/c", "a", "ab"].map { Path.below("a", $0) } == ["b/c", "", nil])
        #expect(Path.below("", "../a") == nil)
        #expect(Path.rooted("/a/../b", at: "docs") == "docs/b")
    }

    @Test func suggestsOnlyWhatIsClose() {
        #expect("titel".nearest(in: ["authors", "title"]) == "title")
        #expect("colour".nearest(in: ["authors", "title"]) == nil)
    }
}
