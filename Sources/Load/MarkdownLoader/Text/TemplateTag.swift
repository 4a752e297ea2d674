import BookModel
import ByteText

/// A tag of Liquid or GitBook, `{% name arguments %}`, or a shortcode of Hugo,
/// `{{< name arguments >}}` or `{{% name arguments %}}`.
struct TemplateTag {
    private static let longest = 2 << 10

    /// Without the `end` or the `/` of a closing tag.
    let name: String
    let isShortcode: Bool
    let isClosing: Bool
    let arguments: TagArguments
    let argumentRange: Range<Int>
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
        let afterMark = bytes.skippingSpaces(from: nameStart + closingMark.utf8.count)
        isClosing = bytes.has(closingMark, at: nameStart) && bytes[at: afterMark].isLetter
        if isClosing { nameStart = afterMark }
        guard bytes[nameStart].isLetter else { return nil }
        let nameEnd = bytes.skipping(from: nameStart, to: end) { $0.isInName || $0 == "/" }
        name = bytes.string(nameStart..<nameEnd)
        let argumentsEnd = bytes.skippingBack(from: end, to: nameEnd) { $0 == "-" }
        arguments = TagArguments(nameEnd..<argumentsEnd, in: bytes)
        argumentRange = bytes.trimming(nameEnd..<argumentsEnd)
        range = start..<end + closer.utf8.count
    }

    var closer: String { isShortcode ? "{{< /\(name) >}}" : "{% end\(name) %}" }

    /// The first tag from `start` on that passes.
    static func first(in bytes: [UInt8], from start: Int, where passes: (TemplateTag) -> Bool)
        -> TemplateTag?
    {
        var offset = start
        while let brace = bytes.find(byte: "{", from: offset) {
            offset = brace + 1
            guard bytes[at: offset].isOne(of: "{%") else { continue }
            if let tag = TemplateTag(at: brace, to: .max, in: bytes), passes(tag) { return tag }
        }
        return nil
    }
}

extension ProseWalker {
    /// The tag that closes `tag`, wherever it stands. If there is none, that is reported.
    mutating func closingTag(of tag: TemplateTag) -> Range<Int>? {
        if !unclosedTags.contains(tag.closer),
            let closing = TemplateTag.first(
                in: bytes, from: tag.range.upperBound,
                where: { $0.isClosing && $0.closer == tag.closer })
        {
            return closing.range
        }
        unclosedTags.insert(tag.closer)
        let name = tag.isShortcode ? "{{< \(tag.name) >}}" : "{% \(tag.name) %}"
        report(
            Diagnostic(
                .fenceUnclosed, "'\(name)' is never closed, so it is shown as text",
                at: mapped.span(of: tag.range), fix: Fix("end it with \(tag.closer)")))
        return nil
    }
}
