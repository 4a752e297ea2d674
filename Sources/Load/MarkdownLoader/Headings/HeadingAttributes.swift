import BookModel
import ByteText

/// `{#id .class}` at the end of a heading. In MDX the braces may be escaped.
enum HeadingAttributes {
    /// Takes the braces off the heading and off `words`, which its id is made from. Gives the
    /// heading their classes, and returns their id.
    static func take(
        from heading: inout Heading, words: inout String, source: Range<Int>, in bytes: [UInt8],
        isMDX: Bool
    ) -> String? {
        var content = heading.content
        guard case .text(let last) = content.last?.kind, last.utf8.last == UInt8(ascii: "}"),
            isMDX || bytes.find("\\{", from: source.lowerBound, to: source.upperBound) == nil
        else { return nil }
        let text = Array(last.utf8)
        guard let brace = text.lastIndex(where: { $0 == "{" }) else { return nil }
        // Kramdown writes `{: #id}`.
        let attributes = text[brace + 1..<text.count - 1].drop { $0 == ":" }.wordsKeepingQuotes.map
        { Array($0.utf8) }
        let id = attributes.first { $0[0] == "#" && $0.count > 1 }
        let hasStyle = attributes.contains {
            ($0[0] == "." && $0[at: 1].isLetter) || $0.has("data-", at: 0)
        }
        guard id != nil || hasStyle,
            attributes.allSatisfy({ $0[0] == "#" || $0[0] == "." || $0.contains { $0 == "=" } })
        else { return nil }
        let kept = text.skippingBack(from: brace) { $0.isBlank }
        if kept == 0 {
            content.removeLast()
        } else {
            content[content.count - 1].kind = .text(text.string(0..<kept))
        }
        heading.content = content
        let typed = Array(words.utf8)
        let typedBrace = typed.lastIndex { $0 == "{" } ?? typed.count
        words = typed.string(0..<typed.skippingBack(from: typedBrace, while: \.isBlank))
        let classes = InlineAttributes.classes(among: attributes.map { $0.string($0.indices) })
        if !classes.isEmpty { heading.attributes = " class=\"\(classes.joined(separator: " "))\"" }
        return id.map { $0.string(1..<$0.count) }
    }
}
