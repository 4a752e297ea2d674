import Testing
import XML

/// Scripts/test-libxml2.sh runs these against newer versions of libxml2, so they import nothing
/// else.
struct MarkupNodeTests {
    private static func outline(_ nodes: [MarkupNode]) -> String {
        nodes.map { node in
            guard let name = node.name else { return node.text }
            let attributes = node.attributes.map { " \($0.name)=\($0.value)" }.joined()
            let content = outline(node.children)
            return ["html", "body"].contains(name) ? content : "[\(name)\(attributes):\(content)]"
        }.joined()
    }

    @Test(arguments: [
        ("&check; &rarr; &Tab;&fjlig;", "✓ → \tfj"), ("&NotEqualTilde;", "≂\u{338}"),
        ("&amp;check; &lt;b&gt; &LT;b&GT;", "&check; <b> <b>"), ("&copy 2020", "© 2020"),
        ("a &unknown; b & c &; d", "a &unknown; b & c &; d"), ("&#150; &#x92; &#233;", "– ’ é"),
    ])
    func readsCharacterReferencesAsABrowserDoes(html: String, text: String) {
        #expect(MarkupNode.withHTML("<p>\(html)</p>", Self.outline) == "[p:\(text)]")
    }

    @Test(arguments: [
        ("<a title='&check;' href='?a&copy=1'>x</a>", "[a title=✓ href=?a&copy=1:x]"),
        ("<ul><li>a<li><B>é</b></ul>", "[ul:[li:a][li:[b:é]]]"),
        ("<div>a<!-- b --><script>c<d</script><style>e</style></div>", "[div:a[script:][style:]]"),
    ])
    func readsHTMLAsAuthorsWriteIt(html: String, tree: String) {
        #expect(MarkupNode.withHTML(html, Self.outline) == tree)
    }

    @Test func knowsTheElementsOfHTML() {
        #expect(MarkupNode.isHTMLElement("Table") && !MarkupNode.isHTMLElement("Element"))
        let inline = MarkupNode.withHTML("<p>a</p><b>c</b>") {
            $0[0].children[0].children.map(\.isInline)
        }
        #expect(inline == [false, true])
    }

    @Test func readsOnlyWellFormedXML() {
        #expect(MarkupNode.withXML("<a b='c'>d</a>", Self.outline) == "[a b=c:d]")
        #expect(MarkupNode.withXML("<a><b></a>", \.isEmpty))
    }

    @Test func fillsInTheEntitiesThatAFileDefines() {
        let file = "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"
        #expect(MarkupNode.withXMLFile(Array(file.utf8), Self.outline) == "[a:c]")
    }
}
