import Testing

/// An extension or a directive reads the same wherever it stands, and with any line ends.
struct CombinationTests {
    /// The lines of the text get `first` and `later` before them, and its tree stands for the `…`
    /// in `tree`.
    struct Container {
        var above = ""
        var first: String
        var later: String
        var tree: String
    }

    static let texts =
        (ExtensionTests.tables + ExtensionTests.inlines + ExtensionTests.blocks
        + DirectiveTests.jekyll
        + DirectiveTests.docC + DirectiveTests.gravizo).filter { !$0.0.contains("\t") }

    @Test(arguments: [
        Container(first: "> ", later: "> ", tree: "quote(…)"),
        Container(above: "> [!TIP]\n>\n", first: "> ", later: "> ", tree: "tip:(…)"),
        Container(first: "10. ", later: "    ", tree: "list(…)"),
        Container(first: "*\t", later: "\t", tree: "list(…)"),
        Container(first: "• > ", later: "  > ", tree: "list(quote(…))"),
        Container(above: "x[^n]\n\n", first: "[^n]: ", later: "    ", tree: "p(x^0) note(…)"),
        Container(above: "x[^n]\n\n", first: "[^n]: ", later: "\t", tree: "p(x^0) note(…)"),
    ])
    func readsTheSame(inside container: Container) {
        for (text, tree) in Self.texts {
            let expected = container.tree.replacing("…", with: tree)
            let opening = container.above + container.first
            let written = opening + text.replacing("\n", with: "\r\n" + container.later)
            #expect(Loaded(written).tree == expected, "\(written.debugDescription)")
            let included = Loaded(opening + "{{#include b.md}}", files: ["b.md": text])
            #expect(included.tree == expected, "\(text.debugDescription), included")
        }
    }
}
