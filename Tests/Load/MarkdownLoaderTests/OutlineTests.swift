import BookModel
import MarkdownLoader
import Testing

struct OutlineTests {
    private func dump(_ entries: [OutlineEntry]) -> String {
        entries.map { entry in
            let kind =
                if case .chapter(let destination) = entry.kind { destination } else {
                    "\(entry.kind)"
                }
            let children = entry.children.isEmpty ? "" : "(\(dump(entry.children)))"
            return
                "\(entry.span.start.line)\(entry.isNumbered ? "." : "") \(entry.label)=\(kind)\(children)"
        }.joined(separator: ", ")
    }

    @Test func aSummaryMayBeFoldedAndHavePathsWithSpaces() {
        let summary = "<details>\n<summary>More</summary>\n\n- [A](a b)\n\n</details>"
        let (entries, findings) = SummaryReader.read(Array(summary.utf8), file: "SUMMARY.md")
        #expect(dump(entries) == "4. A=a b")
        #expect(findings == [])
    }

    @Test(arguments: [
        (
            "# Summary\n[P](p.md)\n[Q](q.md)\n# Part\n- [`A`](a%20b.md)\n  1. [L]()\n\n---",
            "2 P=p.md, 3 Q=q.md, 4 Part=part, 5. A=a%20b.md(6. L=draft), 8 =separator"
        ),
        (
            "## Part <a id=\"p\"></a>\n* Group\n    * [Pool](Object Pool.md)\n<!-- * [X](x.md) -->",
            "1 Part=part, 2. Group=draft(3. Pool=Object Pool.md)"
        ),
    ])
    func summary(markdown: String, outline: String) {
        let (entries, findings) = SummaryReader.read(Array(markdown.utf8), file: "SUMMARY.md")
        #expect(dump(entries) == outline)
        #expect(findings == [])
    }

    @Test func entriesIndentedIntoCodeAreReported() {
        let findings = SummaryReader.read(Array("# S\n\n    - [A](a.md)".utf8), file: "SUMMARY.md")
            .findings
        #expect(findings.map(\.rule) == [.summary])
    }

    @Test func topics() {
        let source =
            "- <doc:X>\n## Topics\n### G\n- <doc:A>\n- [Bee](doc:B)\n### Symbols\n- ``S``\n## See Also\n- <doc:Y>"
        #expect(dump(Loaded(source).chapter.topics) == "3 G=part, 4 =doc:A, 5 Bee=doc:B")
    }
}
