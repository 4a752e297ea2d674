import BookModel
import ByteText

/// `<h2 align="center">Words</h2>` in a block of HTML, which is a heading like any other.
struct HTMLHeading {
    /// What they hold is not markup, or not part of the page.
    private static let literals = [
        ("<!--", "-->"), ("<script", "</script"), ("<style", "</style"),
        ("<textarea", "</textarea"),
        ("<template", "</template"), ("<svg", "</svg"), ("<summary", "</summary"),
    ]

    let level: Int
    let id: String?
    /// All but the id, with a space before each.
    let attributes: String
    let range: Range<Int>
    /// Each is one tag, or the text between two.
    let parts: [Range<Int>]

    static func all(in markup: [UInt8]) -> [HTMLHeading] {
        var headings: [HTMLHeading] = []
        var offset = 0
        while let start = markup.find(byte: "<", from: offset) {
            offset = start + 1
            if let (_, closer) = literals.first(where: { markup.has(anyCase: $0.0, at: start) }) {
                offset = markup.find(closer, from: start) ?? markup.count
            } else if let heading = HTMLHeading(at: start, in: markup) {
                headings.append(heading)
                offset = heading.range.upperBound
            }
        }
        return headings
    }

    /// What a part that is text says, without its entities and line ends.
    static func text(_ part: ArraySlice<UInt8>) -> String {
        let kept =
            [UInt8(ascii: "x")] + part.map { $0.isWhitespace ? .space : $0 } + [UInt8(ascii: "x")]
        let text = HTMLFragment(kept).text.trimmed.utf8.dropFirst().dropLast()
        return String(Substring(text))
    }

    private init?(at start: Int, in markup: [UInt8]) {
        guard Self.isHeadingName(at: start + 1, in: markup),
            let opening = ElementTag(at: start, in: markup),
            opening.form == .opening, opening.name.utf8.count == 2
        else { return nil }
        var (parts, offset) = (
            [Range<Int>](), markup.skipping(from: opening.range.upperBound, while: \.isWhitespace)
        )
        while true {
            guard let next = markup.find(byte: "<", from: offset),
                let tag = ElementTag(at: next, in: markup)
            else {
                return nil
            }
            let isLast =
                tag.name.utf8.count == 2
                && Self.isHeadingName(at: next + (tag.form == .closing ? 2 : 1), in: markup)
            let textEnd =
                isLast ? markup.skippingBack(from: next, to: offset, while: \.isWhitespace) : next
            if offset < textEnd { parts.append(offset..<textEnd) }
            offset = tag.range.upperBound
            guard isLast else {
                parts.append(tag.range)
                continue
            }
            guard tag.form == .closing else { return nil }
            break
        }
        level = Int(markup[start + 2] - UInt8(ascii: "0"))
        id = opening.arguments["id"].map { Self.text(ArraySlice($0.utf8)) }
        // The theme's ids are not given to headings, so this one stays as the author has it.
        guard id?.hasPrefix("pb-") != true, id != "" else { return nil }
        attributes = opening.arguments.all.filter { $0.name != "id" }.map(\.asHTML).joined()
        range = start..<offset
        self.parts = parts
    }

    private static func isHeadingName(at start: Int, in markup: [UInt8]) -> Bool {
        markup[at: start].lowercased == "h" && markup[at: start + 1].isOne(of: "123456")
    }
}

extension TagArguments.Argument {
    /// As an attribute, with a space before it.
    var asHTML: String {
        name.map {
            " \($0)=\"\(value.replacing("\"", with: "&quot;").replacing("\n", with: " "))\""
        } ?? " " + value
    }
}
