import BookBuilder
import TestSupport
import Testing

/// What Docusaurus, Starlight and DocC take from a book's folders and front matter.
struct GeneratorFolderTests {
    @Test func aCategoryOrdersAndLabelsItsFolder() throws {
        let book = try ScratchFolder([
            "a/_category_.json": "{\n\t\"position\": 2, \"collapsed\": true\n}", "a/x.md": "x",
            "b/_category_.yml": "position: 1.5\nlabel: Making things", "b/y.md": "y",
            "c.md": "---\nsidebar:\n  order: 1\n  label: Short\n---\n# Long",
        ])
        #expect(try book.build().places == [])
        #expect(try book.readingOrder() == ["c.html", "b/y.html", "a/x.html"])
        let page = try book.read("site/a/x.html")
        #expect(page.contains("Making things") && page.contains("Short"))
        try book.write("a/_category_.json", "{\"position\": 0}")
        try book.build()
        #expect(try book.readingOrder().first == "a/x.html")
    }

    @Test func aDarkImageMayHaveAnotherScale() throws {
        let book = try ScratchFolder([
            "a.md": "![A](graph)", "graph@2x.png": "a", "graph~dark.png": "b",
        ])
        #expect(try book.build().places == [] && book.has("site/graph~dark.png"))
        #expect(try book.read("site/a.html").contains(/srcset="graph(~|%7E)dark\.png 0\.5x"/))
    }
}
