import BookModel
import Foundation

/// Writes a new picture from the parts of a tool's that it knows to be harmless. All else is left
/// out.
struct DrawingBuilder {
    enum Origin: Equatable {
        case dot
        /// The DOT is ours rather than an author's, so it may use the theme's own classes.
        case classDiagram
        /// One that is not in the theme's colours has Mermaid's, which are made for a white page.
        case mermaid(isThemed: Bool)
    }

    /// Descriptions that editors fill in, and that tell a reader nothing.
    private static let placeholders: Set = ["", "alt", "alt text", "image", "diagram"]

    private let origin: Origin
    private var palette: Palette
    private var markup = SVGWriter()
    /// Graphviz's ids depend on the other graphs of a run, so the few that are needed are numbered
    /// afresh.
    private var idNumbers: [String: Int] = [:]
    private var idCount = 0
    private var isInLink = false

    static func drawing(of root: SVGElement, from origin: Origin, description: String?) -> Drawing?
    {
        let box = root["viewBox"]?.split(separator: " ").compactMap { Double($0) } ?? []
        guard box.count == 4, box.allSatisfy({ abs($0) < 1e9 }) else { return nil }
        var builder = DrawingBuilder(origin: origin, palette: Palette(for: root, from: origin))
        builder.write(
            root: root, box: box.map { String(Int($0.rounded(.up))) }, description: description)
        return builder.markup.drawing
    }

    private init(origin: Origin, palette: Palette) {
        self.origin = origin
        self.palette = palette
    }

    private mutating func write(root: SVGElement, box: [String], description: String?) {
        let given = description?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
        let label =
            Self.placeholders.contains(given.lowercased()) ? TextAlternative(of: root).text : given
        let size: [SVGWriter.Attribute] = [.text("width", box[2]), .text("height", box[3])]
        var attributes = size
        // An image's children are hidden from screen readers, and links must not be.
        if !root.holdsLink { attributes.append(.text("role", "img")) }
        attributes += [
            .text("viewBox", box.joined(separator: " ")),
            .text("xmlns", "http://www.w3.org/2000/svg"),
            .text(
                "class", origin == .mermaid(isThemed: true) ? "pb-drawing pb-mermaid" : "pb-drawing"
            ),
            .text("style", "max-width:100%;height:auto;--pb-ems:\(root.widthInEms(box[2]))"),
            .text("aria-label", label),
        ]
        if case .mermaid = origin {
            attributes.append(.text("font-family", "Arial,Helvetica,sans-serif"))
        }
        markup.open("svg", attributes)
        if palette.needsWhiteBackground {
            markup.open(
                "rect", size + [.text("x", box[0]), .text("y", box[1]), .text("fill", "white")],
                isEmpty: true)
        }
        writeChildren(of: root)
        markup.close("svg")
    }

    private mutating func writeChildren(of parent: SVGElement) {
        for element in parent.children {
            switch element.name {
            case "g": write(group: element)
            case "a": write(link: element)
            case "text": write(text: element)
            case "defs": writeChildren(of: element)
            case "linearGradient", "radialGradient": write(gradient: element)
            case "marker": write(marker: element)
            case _ where element.isShape: write(shape: element)
            default: break
            }
        }
    }

    private mutating func write(group: SVGElement) {
        palette.enter(group)
        let classes = group.classes.filter {
            AllowedAttributes.isWord($0) && (origin == .classDiagram || !$0.hasPrefix("pb-"))
        }
        markup.open("g", classAttribute(classes) + AllowedAttributes.of(group))
        writeChildren(of: group)
        markup.close("g")
    }

    /// Graphviz makes an `<a>` for a tooltip too.
    private mutating func write(link: SVGElement) {
        let destination = isInLink ? nil : link.destination
        let name = destination == nil ? "g" : "a"
        markup.open(name, destination.map { [$0] } ?? [])
        let tooltip = link["title"].flatMap { $0 == "<TABLE>" || $0.isEmpty ? nil : $0 }
        // EPUB wants every link to have a title, and one around an edge has no text to make it
        // from.
        var linkTitle: String? { link.label.isEmpty ? link["href"] : link.label }
        if let title = tooltip ?? (destination == nil ? nil : linkTitle) {
            markup.element("title", text: title)
        }
        let wasInLink = isInLink
        isInLink = wasInLink || destination != nil
        writeChildren(of: link)
        isInLink = wasInLink
        markup.close(name)
    }

    private mutating func write(shape: SVGElement) {
        let id = shape["id"].map { [newID(for: $0)] } ?? []
        let markers = ["marker-start", "marker-end"].compactMap { name in
            shape[name].flatMap { reference(name, to: $0) }
        }
        markup.open(
            shape.name, id + markers + paint(shape) + AllowedAttributes.of(shape), isEmpty: true)
    }

    private mutating func write(text: SVGElement) {
        let attributes = paint(text) + AllowedAttributes.of(text)
        if text.children.first?.name == "tspan" {
            return write(runs: text.children, with: attributes)
        }
        // With `labelaligned`, a label has no place of its own but follows its edge.
        guard let path = text.children.first?["href"],
            let number = idNumbers[String(path.dropFirst())]
        else {
            return markup.element("text", attributes, text: text.text)
        }
        markup.open("text", attributes)
        markup.element(
            "textPath", [.id("href", before: "#", number: number), .text("startOffset", "50%")],
            text: text.text)
        markup.close("text")
    }

    /// A line of text in several fonts.
    private mutating func write(runs: [SVGElement], with attributes: [SVGWriter.Attribute]) {
        markup.open("text", attributes)
        for run in runs where run.name == "tspan" {
            markup.element("tspan", AllowedAttributes.of(run), text: run.text)
        }
        markup.close("text")
    }

    private mutating func write(marker: SVGElement) {
        guard let id = marker["id"] else { return }
        markup.open("marker", [newID(for: id)] + AllowedAttributes.of(marker))
        writeChildren(of: marker)
        markup.close("marker")
    }

    private mutating func write(gradient: SVGElement) {
        guard let id = gradient["id"] else { return }
        markup.open(gradient.name, [newID(for: id)] + AllowedAttributes.of(gradient))
        for stop in gradient.children where stop.name == "stop" {
            let declarations = stop["style"]?.split(separator: ";").map {
                $0.split(separator: ":").map(String.init)
            }
            let paint = ["stop-color", "stop-opacity"].compactMap { name -> SVGWriter.Attribute? in
                guard let value = declarations?.first(where: { $0.first == name })?.last else {
                    return nil
                }
                return AllowedAttributes.isPaint(value)
                    ? .text(name, Double(value)?.description ?? value) : nil
            }
            markup.open("stop", AllowedAttributes.of(stop) + paint, isEmpty: true)
        }
        markup.close(gradient.name)
    }

    private mutating func paint(_ element: SVGElement) -> [SVGWriter.Attribute] {
        let colours = palette.colours(of: element)
        let paints = [("fill", colours.fill), ("stroke", colours.stroke)]
        var attributes = paints.compactMap { name, value -> SVGWriter.Attribute? in
            if let gradient = reference(name, to: value) { return gradient }
            return AllowedAttributes.isPaint(value) && (name, value) != ("stroke", "none")
                ? .text(name, value) : nil
        }
        if let tint = colours.tint, AllowedAttributes.isPaint(tint) {
            attributes +=
                [.text("color", tint)]
                + classAttribute(paints.filter { $1 == tint }.map { "pb-tint-" + $0.0 })
        }
        return attributes
    }

    /// Nil unless the value is `url(#…)` around an id that has been written.
    private func reference(_ name: String, to value: String) -> SVGWriter.Attribute? {
        guard value.hasPrefix("url(#"),
            let number = idNumbers[String(value.dropFirst(5).dropLast())]
        else {
            return nil
        }
        return .id(name, before: "url(#", number: number, after: ")")
    }

    private mutating func newID(for original: String) -> SVGWriter.Attribute {
        idCount += 1
        idNumbers[original] = idCount
        return .id("id", number: idCount)
    }

    private func classAttribute(_ names: [some StringProtocol]) -> [SVGWriter.Attribute] {
        names.isEmpty ? [] : [.text("class", names.joined(separator: " "))]
    }
}

extension SVGElement {
    /// The drawing's width in units of its smallest font size. With it, the theme can stop
    /// shrinking the drawing when the text reaches a certain size.
    fileprivate func widthInEms(_ width: String) -> Double {
        // Text that an author made smaller than this is not meant to be read in the page.
        let size = max(smallestFontSize ?? .infinity, 9)
        return ((Double(width) ?? 0) / size * 10).rounded(.up) / 10
    }

    private var smallestFontSize: Double? {
        name == "text"
            ? self["font-size"].flatMap(Double.init) : children.compactMap(\.smallestFontSize).min()
    }

    /// Only a place in the chapter or on the web, since only those work from every page and export.
    fileprivate var destination: SVGWriter.Attribute? {
        guard name == "a", let url = self["href"] else { return nil }
        if url.hasPrefix("#"), case let anchor = String(url.dropFirst()), !anchor.isEmpty {
            return .anchorLink(anchor.removingPercentEncoding ?? anchor)
        }
        guard let parsed = URL(string: url),
            ["http", "https", "mailto"].contains(parsed.scheme?.lowercased())
        else {
            return nil
        }
        return .text("href", parsed.absoluteString)
    }

    fileprivate var holdsLink: Bool { destination != nil || children.contains(where: \.holdsLink) }
}
