import BookModel
import ByteText

extension MarkdownExtension {
    static let inlineAttributes = MarkdownExtension(
        inlineRule: InlineRule(triggers: Array("{".utf8), apply: InlineAttributes.apply))
}

/// `{ .class width=300 }` right after an image, a link, code or emphasis, or on the last line of a
/// paragraph.
///
/// An image keeps its size and classes, a link its classes, and an id can be linked to. The rest is
/// dropped.
enum InlineAttributes {
    static func apply(to pieces: [InlinePiece], in converter: inout InlineConverter)
        -> [InlinePiece]
    {
        guard !converter.isInHeadingWithBraces else { return pieces }
        var result: [InlinePiece] = []
        for (index, piece) in pieces.enumerated() {
            guard let text = piece.plainBytes, case let open = text.skippingSpaces(from: 0),
                text[at: open] == "{",
                let close = text.find(byte: "}", from: open),
                case let attributes = TagArguments(open + 1..<close, in: text), isList(attributes),
                var target = result.last, open == 0 || takesAcrossSpace(attributes, target.kind),
                takes(
                    attributes, target.kind,
                    isLast: index == pieces.count - 1 && close == text.count - 1)
            else {
                result.append(piece)
                continue
            }
            result.removeLast()
            if case .image(var image) = target.kind {
                (image.width, image.height) = (
                    length(attributes["width"]), length(attributes["height"])
                )
                image.classes = classes(among: attributes.unnamed)
                target.kind = .image(image)
            } else if case .link(var link) = target.kind {
                link.classes = classes(among: attributes.unnamed)
                target.kind = .link(link)
            }
            if let id = attributes.unnamed.first(where: { $0.hasPrefix("#") }).map({
                String($0.dropFirst())
            }) {
                converter.anchors.addRaw(id)
                let anchor = RawHTML(parts: [
                    .markup("<span id=\""), .anchor(id), .markup("\"></span>"),
                ])
                result.append(InlinePiece(.html(anchor), at: piece.place(of: 0..<close + 1)))
            }
            if target.kind != .softBreak { result.append(target) }
            let rest = close + 1..<text.count
            if !rest.isEmpty {
                result.append(InlinePiece(.text(text.string(rest)), at: piece.place(of: rest)))
            }
        }
        return result
    }

    /// The `.name`s among an attribute list's words, without their dots. They need no escaping.
    static func classes(among words: [String]) -> [String] {
        words.filter { $0.hasPrefix(".") }.flatMap { $0.split(separator: ".") }
            .filter { $0.utf8.allSatisfy(\.isInName) && !$0.hasPrefix("pb-") }.map(String.init)
    }

    private static func takesAcrossSpace(_ attributes: TagArguments, _ target: Inline.Kind) -> Bool
    {
        if case .image = target { !classes(among: attributes.unnamed).isEmpty } else { false }
    }

    private static func isList(_ attributes: TagArguments) -> Bool {
        !attributes.all.isEmpty
            && attributes.all.allSatisfy { attribute in
                let word = Array(attribute.value.utf8)
                let isSelector =
                    word[at: 0].isOne(of: ".#") && word[at: 1].isLetter
                    && word.dropFirst().allSatisfy(\.isInName)
                return attribute.name != nil || isSelector
            }
    }

    /// After anything but a link or an image, `{x=1}` is more likely the author's own text.
    private static func takes(_ attributes: TagArguments, _ target: Inline.Kind, isLast: Bool)
        -> Bool
    {
        switch target {
        case .image, .link: true
        case .code, .emphasis, .strong: !attributes.unnamed.isEmpty
        case .softBreak: isLast && !attributes.unnamed.isEmpty
        default: false
        }
    }

    /// A number, with one of CSS's common units or as pixels.
    private static func length(_ written: String?) -> String? {
        guard let written else { return nil }
        let number = written.prefix { $0.isASCII && ($0.isNumber || $0 == ".") }
        let unit = written.dropFirst(number.count)
        guard Double(number) != nil,
            ["", "px", "%", "em", "rem", "cm", "mm", "in", "pt"].contains(unit)
        else {
            return nil
        }
        return unit.isEmpty ? written + "px" : written
    }
}
