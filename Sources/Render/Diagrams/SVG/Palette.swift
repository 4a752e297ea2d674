/// Chooses colours that read well on a light page and on a dark one.
///
/// What is drawn straight on the page follows the page: black is the text's colour, white is
/// nothing, and other lines and text are marked for the style sheet to lighten. What is drawn on an
/// author's fill keeps its colours.
struct Palette {
    struct Colours {
        var fill: String
        var stroke: String
        /// The colour of a line or a text that is drawn directly on the page. A dark page lightens
        /// it.
        var tint: String?
    }

    private static let textColour = "currentColor"
    private static let black: Set = ["black", "#000000"]
    private static let white: Set = ["white", "#ffffff"]
    /// Through a fainter fill, the page decides the contrast.
    private static let solidOpacity = 0.6

    /// Edges cross in and out of a filled cluster, and no one colour suits both sides on a dark
    /// page. Such a drawing keeps all of its colours, on a white background.
    let needsWhiteBackground: Bool
    private let origin: DrawingBuilder.Origin
    /// The filled areas of the node or edge being drawn. Other nodes do not overlap it.
    private var fills: [Bounds] = []
    /// Arrowheads and points are filled, but are coloured like the lines beside them.
    private var mayHoldMarks = false

    init(for root: SVGElement, from origin: DrawingBuilder.Origin) {
        func hasBackdrop(_ element: SVGElement) -> Bool {
            if element.role == "node" || element.role == "edge" { return false }
            return element.isShape
                ? Self.isSolid(element) : element.children.contains(where: hasBackdrop)
        }
        self.origin = origin
        needsWhiteBackground =
            origin == .dot ? hasBackdrop(root) : origin == .mermaid(isThemed: false)
    }

    mutating func enter(_ group: SVGElement) {
        guard let role = group.role else { return }
        fills = []
        mayHoldMarks = role == "edge" || (role == "node" && group.labels.isEmpty)
    }

    /// For the shapes and texts of a drawing, in their order.
    mutating func colours(of element: SVGElement) -> Colours {
        let (fill, stroke) = (Self.fill(of: element), Self.paint(element["stroke"] ?? "none"))
        // The style sheet has its own dark colours for these two, and Mermaid's tints have been
        // chosen already.
        if case .mermaid = origin {
            return Colours(fill: fill, stroke: stroke, tint: element["color"])
        }
        if origin == .classDiagram {
            return Colours(fill: Self.onPage(fill), stroke: Self.onPage(stroke))
        }
        if needsWhiteBackground || isOnFill(element) { return Colours(fill: fill, stroke: stroke) }
        if !element.isShape {
            let text = Self.white.contains(fill) ? Self.textColour : Self.onPage(fill)
            return Colours(fill: text, stroke: "none", tint: Self.tint(fill))
        }
        if Self.isSolid(element), !(mayHoldMarks && fill == stroke) {
            if let bounds = Bounds(of: element) { fills.append(bounds) }
            return Colours(fill: fill, stroke: stroke)
        }
        return Colours(
            fill: Self.onPage(fill), stroke: Self.onPage(stroke), tint: Self.tint(stroke))
    }

    private func isOnFill(_ element: SVGElement) -> Bool {
        guard !fills.isEmpty, let bounds = Bounds(of: element) else { return false }
        return fills.reversed().contains { $0.contains(bounds) }
    }

    private static func isSolid(_ shape: SVGElement) -> Bool {
        onPage(fill(of: shape)) != "none"
            && shape["fill-opacity"].flatMap(Double.init) ?? 1 >= solidOpacity
    }

    private static func fill(of element: SVGElement) -> String {
        paint(element["fill"] ?? "black")
    }

    private static func paint(_ value: String) -> String {
        value == "transparent" ? "none" : value
    }

    private static func onPage(_ colour: String) -> String {
        black.contains(colour) ? textColour : white.contains(colour) ? "none" : colour
    }

    private static func tint(_ colour: String) -> String? {
        [textColour, "none"].contains(onPage(colour)) ? nil : colour
    }
}
