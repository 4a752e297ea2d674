/// Turns whatever HTML an author wrote into valid XHTML that neither runs nor loads anything but
/// images.
///
/// No text is lost: an unknown element is replaced by its content, and one that is out of place
/// becomes a plain `div` or `span`.
struct Tidier {
    /// Where a node stands.
    private struct Place {
        var parent = "div"
        var isInLine = false
        var isInLink = false
        var isInCaption = false
    }

    /// What the chapter's ids start with.
    let idPrefix: String

    func blocks(of html: String) -> [ExportNode] {
        tidied(HTMLReader.nodes(in: html), at: Place())
    }

    func line(of html: String) -> [ExportNode] {
        tidied(HTMLReader.nodes(in: html), at: Place(isInLine: true))
    }

    private func tidied(_ nodes: [ExportNode], at place: Place) -> [ExportNode] {
        nodes.flatMap { node in node.element.map { tidied($0, at: place) } ?? [node] }
    }

    private func tidied(_ written: Element, at place: Place) -> [ExportNode] {
        if let foreign = ForeignMarkup.tidied(written, idPrefix: idPrefix) {
            return [.element(foreign)]
        }
        if HTMLVocabulary.dropped.contains(written.name) { return [] }
        if HTMLVocabulary.players.contains(written.name) {
            return tidied(link(replacing: written), at: place)
        }
        var element = written
        element.name = HTMLVocabulary.substitutes[written.name] ?? written.name
        element.children.removeAll {
            $0.element.map { HTMLVocabulary.dropped.contains($0.name) } ?? false
        }
        // One `<b>` left open must not flatten the rest of the chapter into a line.
        if !place.isInLine, Self.cannotHoldBlocks(element.name), Self.holdsBlock(element) {
            element.name = "div"
        }
        let isBlock = HTMLVocabulary.blocks.contains(element.name)
        guard isBlock || HTMLVocabulary.inline.contains(element.name) else {
            let anchor =
                written["id"].map { [ExportNode.element(Element("span", ["id": $0]))] } ?? []
            return tidied(anchor + written.children, at: place)
        }
        if element.name == "input", element["type"] != "checkbox" || place.isInLink { return [] }
        if element.name == "ul" || element.name == "ol" {
            element.children = element.children.map(Self.listItem)
        }
        if !fits(element, at: place) { element.name = isBlock && !place.isInLine ? "div" : "span" }
        element.attributes = Attributes.kept(of: written, as: element.name)

        var inside = place
        inside.parent = isTermGroup(element, at: place) ? "dl" : element.name
        // A link holds whatever could stand in its place.
        inside.isInLine = element.name == "a" ? place.isInLine : !isBlock || place.isInLine
        if HTMLVocabulary.lines.contains(element.name) { inside.isInLine = true }
        if element.name == "a" { inside.isInLink = true }
        if element.name == "caption" { inside.isInCaption = true }
        element.children = tidied(element.children, at: inside)
        return [.element(element)]
    }

    private func fits(_ element: Element, at place: Place) -> Bool {
        if place.isInLine, HTMLVocabulary.blocks.contains(element.name) { return false }
        if place.isInLink, element.name == "a" || element.name == "details" { return false }
        if place.isInCaption, element.name == "table" { return false }
        return HTMLVocabulary.parents[element.name]?.contains(place.parent) != false
            && isWellShaped(element)
    }

    /// A table is judged with all of its rows, since it could not hold one that had become a `div`.
    private func isWellShaped(_ element: Element) -> Bool {
        let content = element.children.filter { !$0.isBlank }
        if element.name == "dl", content.allSatisfy({ $0.element?.name == "div" }) {
            return element.elements.allSatisfy {
                $0.contains("dt") && HTMLVocabulary.accepts($0.children, in: "dl")
            }
        }
        let holdsRows = HTMLVocabulary.parents["tr"]?.contains(element.name) == true
        return HTMLVocabulary.accepts(element.children, in: element.name)
            && (!holdsRows || element.elements.allSatisfy(isWellShaped))
    }

    private func isTermGroup(_ element: Element, at place: Place) -> Bool {
        element.name == "div" && place.parent == "dl"
    }

    private static func cannotHoldBlocks(_ name: String) -> Bool {
        name == "p" || (name != "a" && HTMLVocabulary.inline.contains(name))
    }

    private static func holdsBlock(_ element: Element) -> Bool {
        element.children.contains { node in
            node.element.map { HTMLVocabulary.blocks.contains($0.name) || holdsBlock($0) } ?? false
        }
    }

    private static func listItem(_ node: ExportNode) -> ExportNode {
        node.isBlank || node.element?.name == "li"
            ? node : .element(Element("li", ["style": "list-style: none"], nodes: [node]))
    }

    private func link(replacing player: Element) -> [ExportNode] {
        let sources =
            [player["src"], player["data"]]
            + player.elements.map { $0.name == "source" ? $0["src"] : nil }
        guard let source = sources.compactMap({ $0 }).first else { return player.children }
        return [
            .element(
                Element("a", ["href": source], text: player["title"] ?? Referent(source).label))
        ]
    }
}
