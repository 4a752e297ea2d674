import ByteText

extension MarkdownExtension {
    static let kramdown = MarkdownExtension(directives: [
        Directive("{:", expand: Kramdown.expandAttributeList)
    ])
}

/// Kramdown's `{: .wide target="_blank"}`, on a line of its own or right after a link, an image,
/// code or emphasis.
private enum Kramdown {
    /// Classes and attributes only style the old site, and are dropped. An id or `{:toc}` does
    /// more, so it is reported.
    static func expandAttributeList(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard prose.line.hasInlines, let end = prose.end(ofTagAt: start, opener: "{:", closer: "}")
        else { return false }
        let isWholeLine =
            start == prose.line.content && prose.bytes.skippingSpaces(from: end) == prose.line.end
        let followsInline = ")]*_`".utf8.contains(prose.bytes[at: start - 1])
        guard isWholeLine || followsInline else { return false }
        let words = prose.bytes[start + 2..<end - 1].wordsKeepingQuotes
        let isStyle = words.allSatisfy { $0.hasPrefix(".") || $0.contains("=") }
        if isStyle, !words.isEmpty {
            prose.replace(start..<end, with: "")
        } else if isWholeLine || words.contains(where: { $0.hasPrefix("#") }) {
            prose.reportUnknown("{: }", at: start..<end)
        }
        return true
    }
}
