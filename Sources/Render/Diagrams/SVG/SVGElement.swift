import ByteText
import XML

/// An element of the SVG that Graphviz or merman wrote. Authors can put anything into it, so none
/// of it is trusted.
struct SVGElement {
    let name: String
    /// By name, without a namespace.
    let attributes: [String: String]
    let children: [SVGElement]
    /// The text of a `<text>`, a `<tspan>` or a `<title>`.
    let text: String

    /// Fails unless the output is well formed. The prolog is skipped, and with it any style sheet,
    /// DTD or entity.
    init?(toolOutput: [UInt8]) {
        guard let start = toolOutput.find("<svg", from: 0) else { return nil }
        let xml = Self.repairing(toolOutput[start...])
        guard let root = MarkupNode.withXML(xml, { $0.first.flatMap(SVGElement.init) }) else {
            return nil
        }
        self = root
    }

    private init?(_ node: MarkupNode) {
        guard let name = node.name else { return nil }
        self.name = name
        attributes = Dictionary(node.attributes) { $1 }
        children = node.children.compactMap(SVGElement.init)
        text = ["text", "tspan", "title"].contains(name) ? node.text : ""
    }

    subscript(attribute: String) -> String? { attributes[attribute] }

    var classes: [Substring] { self["class"]?.split(separator: " ") ?? [] }
    /// Graphviz puts its own class first: `graph`, `cluster`, `node` or `edge`.
    var role: Substring? { classes.first }
    var isShape: Bool {
        ["polygon", "polyline", "ellipse", "path", "rect", "circle", "line"].contains(name)
    }
    /// The lines of text anywhere inside.
    var labels: [String] { name == "text" ? [text] : children.flatMap(\.labels) }
    /// Those lines as one.
    var label: String {
        labels.flatMap { $0.split(whereSeparator: \.isWhitespace) }.joined(separator: " ")
    }

    func children(withRole role: Substring) -> [SVGElement] {
        children.flatMap { $0.role == role ? [$0] : $0.children(withRole: role) }
    }

    /// Graphviz passes on the ampersands of a URL, unknown entities and control characters, which
    /// XML forbids.
    private static func repairing(_ svg: ArraySlice<UInt8>) -> String {
        let references = ["amp;", "lt;", "gt;", "quot;", "apos;", "#"]
        var xml: [UInt8] = []
        for (index, byte) in zip(svg.indices, svg) {
            xml.append(max(byte, UInt8(ascii: " ")))
            if byte == UInt8(ascii: "&"),
                !references.contains(where: { svg[(index + 1)...].starts(with: $0.utf8) })
            {
                xml += "amp;".utf8
            }
        }
        return String(decoding: xml, as: UTF8.self)
    }
}
