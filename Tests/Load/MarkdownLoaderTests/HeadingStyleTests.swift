import BookModel
import MarkdownLoader
import Testing

/// The ids are those that MkDocs 1.6, mdBook 0.5, Jekyll 4 and Hugo 0.162 write.
struct HeadingStyleTests {
    static let chapter = ["Pros & Cons", "A", "A", "A_1", "Café", "观察者", "x² -- y", "1. Step"].map {
        "## \($0)\n"
    }

    @Test(arguments: [
        (HeadingIDStyle.mkdocs, "pros-cons a a_1 a_2 cafe _1 x2-y 1-step"),
        (.mkdocsUnicode, "pros-cons a a_1 a_2 café 观察者 x²-y 1-step"),
        (.pymdown, "pros--cons a a_1 a_2 café 观察者 x²--y 1-step"),
        (.mdbook, "pros--cons a a-1 a_1 café 观察者 x²--y 1-step"),
        (.jekyll, "pros--cons a a-1 a_1 café 观察者 x--y 1-step"),
        (.hugo, "pros--cons a a-1 a_1 café 观察者 x--y 1-step"),
        (.kramdown, "pros--cons a a-1 a1 caf section x--y step"),
    ])
    func eachToolHasItsRule(style: HeadingIDStyle, ids: String) {
        var settings = BookSettings()
        (settings.headingIDs, settings.hasSmartPunctuation) = (style, true)
        let loaded = MarkdownFormat(dialect: .book(rawHTML: .keep), options: ProseOptions(settings))
            .load("a.md") { _ in .success(Array(Self.chapter.joined().utf8)) }
        #expect(loaded.chapter?.anchors.map(\.id).joined(separator: " ") == ids)
    }
}
