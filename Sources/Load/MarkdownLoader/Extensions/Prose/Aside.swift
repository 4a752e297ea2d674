import BookModel
import ByteText

extension MarkdownExtension {
    static let asides = MarkdownExtension(quote: Aside.read)
}

/// A quote that opens with GitHub's `[!NOTE]` or DocC's `Note:`.
private enum Aside {
    static func read(_ blocks: [Block], opening: UInt8, at span: SourceSpan) -> ContainerBuilder
        .Filled?
    {
        guard let text = blocks.openingText else { return nil }
        let isAlert = opening == "[" && text.has("[!", at: 0)
        let start = isAlert ? 2 : 0
        let end = text.skipping(from: start) { $0.isLetter }
        let name = text.string(start..<end).lowercased()
        guard text[at: end] == (isAlert ? "]" : ":"),
            let kind = isAlert ? AsideKind(anyToolsName: name) : AsideKind(rawValue: name)
        else { return nil }
        // Obsidian folds it with a sign.
        let sign = isAlert && text[at: end + 1].isOne(of: "+-") ? text[end + 1] : nil
        let length = end + (sign == nil ? 1 : 2)
        var aside = ContainerBuilder.Filled(
            kind: sign.map { .fold(kind, isOpen: $0 == "+") } ?? .aside(kind),
            title: name == kind.rawValue ? [] : [Inline(.text(name.capitalisingFirst), at: span)],
            blocks: blocks.droppingOpeningText(length), span: span)
        let hasWordsOnItsLine =
            text.skippingSpaces(from: length) < text.count
            || !endsLine(blocks.openingInlines?.dropFirst().first)
        if isAlert, hasWordsOnItsLine { takeTitle(of: &aside) }
        return aside
    }

    /// The words on the first line, unless they are all that the aside says, or a sentence that
    /// runs on.
    private static func takeTitle(of aside: inout ContainerBuilder.Filled) {
        guard let content = aside.blocks.openingInlines else { return }
        let title = content.prefix { !endsLine($0) }
        let rest = Array(content.dropFirst(title.count + 1))
        guard !rest.isEmpty || aside.blocks.count > 1, rest.plainText.first?.isLowercase != true,
            ![".", ",", "。"].contains(Array(title).plainText.last)
        else { return }
        (aside.title, aside.blocks) = (Array(title), aside.blocks.opening(with: rest))
    }

    private static func endsLine(_ inline: Inline?) -> Bool {
        inline == nil || inline?.kind == .softBreak || inline?.kind == .lineBreak
    }
}
