internal import CXML

/// An element or a stretch of text in a tree that libxml2 has read. It is valid only inside the
/// call that gave it.
package struct MarkupNode {
    private static let parserIsReady: Void = xmlInitParser()

    private let node: xmlNodePtr

    /// Reads HTML as authors write it, with tags left open and attributes unquoted.
    ///
    /// `body` is given the `html` element that the parser adds. `isHuge` lifts libxml2's limits on
    /// depth and size.
    package static func withHTML<Result>(
        _ html: String, isHuge: Bool = false, _ body: ([MarkupNode]) -> Result
    )
        -> Result
    {
        parserIsReady
        let html = CharacterReferences.numbered(in: html)
        let options =
            [
                HTML_PARSE_RECOVER, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_NONET,
                HTML_PARSE_IGNORE_ENC,
            ]
            .reduce(isHuge ? XML_PARSE_HUGE.rawValue : 0) { $0 | $1.rawValue }
        return with(
            htmlReadMemory(html, Int32(html.utf8.count), nil, "UTF-8", Int32(options)), body)
    }

    /// `body` is given the root element, or nothing if the XML is not well formed.
    package static func withXML<Result>(_ xml: String, _ body: ([MarkupNode]) -> Result) -> Result {
        parserIsReady
        let options =
            XML_PARSE_NONET.rawValue | XML_PARSE_NOERROR.rawValue | XML_PARSE_NOWARNING.rawValue
        return with(xmlReadMemory(xml, Int32(xml.utf8.count), nil, "UTF-8", Int32(options)), body)
    }

    /// Reads a file in the encoding that it declares, with the entities that it defines filled in.
    /// No other file is read. `body` is given the root element, or nothing if the XML is not well
    /// formed.
    package static func withXMLFile<Result>(_ bytes: [UInt8], _ body: ([MarkupNode]) -> Result)
        -> Result
    {
        parserIsReady
        // One switch lifts both the limit on a value's size, which an embedded photograph can pass,
        // and the one on what entities expand to. So a file gets either entities or long values.
        return with(read(bytes, isHuge: false) ?? read(bytes, isHuge: true), body)
    }

    private static func read(_ bytes: [UInt8], isHuge: Bool) -> xmlDocPtr? {
        guard let count = Int32(exactly: bytes.count), let parser = xmlNewParserCtxt() else {
            return nil
        }
        defer { xmlFreeParserCtxt(parser) }
        if isHuge {
            parser.pointee.sax.pointee.entityDecl = { _, _, _, _, _, _ in }
        } else {
            parser.pointee.sax.pointee.entityDecl = {
                parser, name, type, publicID, systemID, content in
                if systemID == nil, content != nil {
                    xmlSAX2EntityDecl(parser, name, type, publicID, nil, content)
                }
            }
        }
        parser.pointee.sax.pointee.externalSubset = nil
        let options = [
            XML_PARSE_NONET, XML_PARSE_NOERROR, XML_PARSE_NOWARNING, XML_PARSE_NOENT,
            XML_PARSE_NOCDATA,
        ]
        .reduce(isHuge ? XML_PARSE_HUGE.rawValue : 0) { $0 | $1.rawValue }
        return bytes.withUnsafeBytes { buffer in
            let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
            return xmlCtxtReadMemory(parser, start, count, nil, nil, Int32(options))
        }
    }

    /// Whether HTML 4 has an element of this name, in any case.
    package static func isHTMLElement(_ name: String) -> Bool {
        HTMLElements.all.contains(name.lowercased())
    }

    /// Without a namespace. Nil for text.
    package var name: String? {
        node.pointee.type == XML_ELEMENT_NODE ? String(cString: node.pointee.name) : nil
    }

    /// An element's namespace.
    package var namespace: String? { Self.url(of: node.pointee.ns) }

    /// Whether HTML 4 has this element stand in a line of text.
    package var isInline: Bool { name.map(HTMLElements.inline.contains) ?? false }

    /// An element's attributes, in the order written.
    package var attributes: [(name: String, value: String)] {
        attributesWithNamespaces.map { ($0.name, $0.value) }
    }

    package var attributesWithNamespaces: [(namespace: String?, name: String, value: String)] {
        guard node.pointee.type == XML_ELEMENT_NODE, let first = node.pointee.properties else {
            return []
        }
        return sequence(first: first, next: \.pointee.next).map {
            (
                Self.url(of: $0.pointee.ns), String(cString: $0.pointee.name),
                Self.text(of: $0.pointee.children)
            )
        }
    }

    /// Without comments, and without the code of a script or a style sheet.
    package var children: [MarkupNode] { Self.siblings(from: node.pointee.children) }

    /// Its text, with that of every element inside it.
    package var text: String { Self.text(of: node) }

    private static func with<Result>(_ document: xmlDocPtr?, _ body: ([MarkupNode]) -> Result)
        -> Result
    {
        defer { xmlFreeDoc(document) }
        return body(siblings(from: document?.pointee.children))
    }

    private static func siblings(from first: xmlNodePtr?) -> [MarkupNode] {
        guard let first else { return [] }
        return sequence(first: first, next: \.pointee.next)
            .filter { $0.pointee.type == XML_ELEMENT_NODE || $0.pointee.type == XML_TEXT_NODE }.map(
                MarkupNode.init)
    }

    private static func url(of namespace: xmlNsPtr?) -> String? {
        namespace?.pointee.href.map { String(cString: $0) }
    }

    private static func text(of node: xmlNodePtr?) -> String {
        guard let content = xmlNodeGetContent(node) else { return "" }
        defer { cxml_free(content) }
        return String(cString: content)
    }
}
