import ByteText
import Foundation
import XML

/// An SVG file as EPUB allows it: SVG 1.1 in UTF-8, with no DOCTYPE, that runs nothing and loads
/// nothing.
///
/// Drawing programs write much else. A browser shows none of that in an `<img>`, so the picture
/// stays the same.
struct SVGImage {
    private static let prefixes = [
        Namespace.xlink: "xlink:", "http://www.w3.org/XML/1998/namespace": "xml:",
    ]

    private var ids: Set<String> = []

    /// Nil unless the bytes are well-formed XML around an `svg` element, in whatever encoding.
    static func rewriting(_ bytes: [UInt8]) -> [UInt8]? {
        var image = SVGImage()
        let root = MarkupNode.withXMLFile(bytes) {
            $0.first.flatMap { image.element($0, isInText: false, depth: 0) }
        }
        guard var root, root.name == "svg" else { return nil }
        root["xmlns"] = Namespace.svg
        root["xmlns:xlink"] = Namespace.xlink
        // draw.io's labels lose their dark colours below, so its shapes must not keep theirs.
        root["style"] = root["style"]?.replacing(/color-scheme\s*:[^;]*;?/, with: "")
        return root.xmlDocument
    }

    private mutating func element(_ node: MarkupNode, isInText: Bool, depth: Int) -> Element? {
        guard var name = node.name, [Namespace.svg, nil].contains(node.namespace),
            depth < HTMLReader.depthLimit
        else { return nil }
        if name == "a" { name = isInText ? "tspan" : "g" }
        let written = Self.attributes(of: node)
        // Illustrator stores its private data in an element that requires an extension. No reader
        // has that extension.
        guard let allowed = SVGVocabulary.attributes[name], written["requiredExtensions"] == nil
        else { return nil }
        var element = Element(
            name,
            written.filter { allowed.contains($0.key) && !$0.value.isEmpty }.mapValues(
                Self.withValidReferences))
        let newer = written.filter { SVGVocabulary.isNewerStyle($0.key, value: $0.value) }.sorted {
            $0.key < $1.key
        }
        for (property, value) in newer {
            element[property] = nil
            element["style"] = "\(property):\(value);" + (element["style"] ?? "")
        }
        if allowed.contains("xlink:href"), let url = written["href"] ?? written["xlink:href"] {
            guard url.hasPrefix("#") || url.hasPrefix("data:") else { return nil }
            element["xlink:href"] = url.hasPrefix("#") ? "#" + Self.validID(url.dropFirst()) : url
        }
        element["id"] = written["id"].map(Self.validID).flatMap {
            ids.insert($0).inserted ? $0 : nil
        }

        // SVG 1.1 requires both. For an image, a style restores the automatic size of SVG 2.
        let needsSize = ["image", "rect", "foreignObject"].contains(name)
        for side in ["width", "height"] where needsSize && element[side] == nil {
            element[side] = name == "image" ? "100%" : "0"
            if name == "image" { element["style"] = "\(side):auto;" + (element["style"] ?? "") }
        }

        switch name {
        case "style":
            element["type"] = "text/css"
            element.children = [.text(Self.withValidReferences(node.text.withoutStyleImports))]
        case "title", "desc":
            element.children = [.text(node.text)]
        case "foreignObject":
            element.children = [.element(label(in: node))]
        default:
            let holdsText = isInText || name == "text"
            element.children = node.children.compactMap { child in
                guard child.name != nil else { return holdsText ? .text(child.text) : nil }
                return self.element(child, isInText: holdsText, depth: depth + 1).map(
                    ExportNode.element)
            }
        }
        return element
    }

    /// The HTML of a label is kept, since the plain text that draw.io offers in its place is cut
    /// short.
    private mutating func label(in foreignObject: MarkupNode) -> Element {
        let html = Element("div", nodes: HTMLReader.nodes(from: foreignObject.children, depth: 0))
            .markup
        let content = Tidier(idPrefix: "").blocks(of: html.string(html.indices))
        var label = content.first?.element ?? Element("div")
        label.update { element in
            for attribute in ["id", "href", "epub:type"] { element[attribute] = nil }
            if element.name == "img", element["src"]?.hasPrefix("data:") != true {
                element = Element("span", text: element["alt"] ?? "")
            }
        }
        label["xmlns"] = Namespace.xhtml
        return label
    }

    /// Without those in an editor's own namespace.
    private static func attributes(of node: MarkupNode) -> [String: String] {
        let pairs = node.attributesWithNamespaces.compactMap {
            namespace, name, value -> (String, String)? in
            guard let namespace else { return (name, value) }
            return prefixes[namespace].map { ($0 + name, value) }
        }
        return Dictionary(pairs) { first, _ in first }
    }

    private static func withValidReferences(_ value: String) -> String {
        guard value.utf8.contains(UInt8(ascii: "(")), value.contains("url(") else { return value }
        return value.replacing(/url\(\s*["']?(?!["']?data:)([^)"']*)["']?\s*\)/) { match in
            match.1.hasPrefix("#") ? "url(#\(validID(match.1.dropFirst())))" : "none"
        }
    }

    /// An id must be an XML name, and editors make them from a layer's title or a number.
    private static func validID(_ id: some StringProtocol) -> String {
        let spelled = id.unicodeScalars.enumerated().map { offset, scalar in
            let isLetter = scalar.isASCII && scalar.properties.isAlphabetic || scalar == "_"
            let mayFollow = offset > 0 && "0123456789-.".unicodeScalars.contains(scalar)
            return isLetter || mayFollow ? String(scalar) : "_\(String(scalar.value, radix: 16))_"
        }
        return spelled.isEmpty ? "_" : spelled.joined()
    }
}
