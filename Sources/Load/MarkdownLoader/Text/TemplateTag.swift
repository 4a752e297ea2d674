import ByteText

/// GitBook's `{% name arguments %}`, or Hugo's shortcode `{{< name arguments >}}`, also with `%`
/// for the angles.
struct TemplateTag {
    private static let longest = 2 << 10

    /// Without the `end` or the `/` of a closing tag.
    let name: String
    let isShortcode: Bool
    let isClosing: Bool
    let arguments: TagArguments
    let range: Range<Int>

    init?(at start: Int, to limit: Int, in bytes: [UInt8]) {
        let delimiters = [("{%", "%}"), ("{{<", ">}}"), ("{{%", "%}}")]
        guard let (opener, closer) = delimiters.first(where: { bytes.has($0.0, at: start) }) else {
            return nil
        }
        let inside = start + opener.utf8.count
        let farthest = min(limit, start + Self.longest)
        let nextTag = bytes.find(opener, from: inside, to: farthest)
        guard let end = bytes.find(closer, from: inside, to: nextTag ?? farthest) else {
            return nil
        }
        isShortcode = opener != "{%"
        var nameStart = bytes.skipping(from: inside, to: end) { $0.isWhitespace || $0 == "-" }
        let closingMark = isShortcode ? "/" : "end"
        isClosing = bytes.has(closingMark, at: nameStart)
        if isClosing { nameStart = bytes.skippingSpaces(from: nameStart + closingMark.utf8.count) }
        guard bytes[nameStart].isLetter else { return nil }
        let nameEnd = bytes.skipping(from: nameStart, to: end) { $0.isInName || $0 == "/" }
        name = bytes.string(nameStart..<nameEnd)
        let argumentsEnd = bytes.skippingBack(from: end, to: nameEnd) { $0 == "-" }
        arguments = TagArguments(nameEnd..<argumentsEnd, in: bytes)
        range = start..<end + closer.utf8.count
    }

    var closer: String { isShortcode ? "{{< /\(name) >}}" : "{% end\(name) %}" }
}
