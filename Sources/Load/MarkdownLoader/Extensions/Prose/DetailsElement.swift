import BookModel
import ByteText

extension MarkdownExtension {
    static let details = MarkdownExtension(
        directives: [
            Directive(
                "</", expand: DetailsElement.moveCloser,
                isLikely: { $1[at: $0 + 2].isUppercase || $1.has("</details>", at: $0) })
        ],
        container: DetailsElement.self)
}

/// `<details>` with its `<summary>`. One with a class, a style or an id stays the author's own
/// HTML.
private enum DetailsElement: ContainerSpelling {
    static let triggers = "<"
    private static let closer = "</details>"
    private static let longestSummary = 4 << 10

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        guard let details = plainTag("details", at: line.lowerBound, in: bytes) else { return nil }
        var container = Container(
            kind: .fold(nil, isOpen: details.arguments.has("open")), opening: details.range,
            closer: closer,
            mayStartWithCode: true)
        let next = bytes.skipping(from: details.range.upperBound) { $0.isWhitespace || $0 == ">" }
        guard bytes.has(anyCase: "<summary", at: next) else { return container }
        guard let summary = plainTag("summary", at: next, in: bytes),
            let word = bytes.find(
                "summary>", from: summary.range.upperBound, to: next + longestSummary),
            bytes.has("</", at: word - 2)
        else { return nil }
        container.title = .markdown(bytes.trimming(summary.range.upperBound..<word - 2))
        container.opening = line.lowerBound..<word + "summary>".utf8.count
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        bytes.has(anyCase: closer, at: line.lowerBound)
            ? (closer, line.lowerBound + closer.utf8.count) : nil
    }

    /// Also for the closing tags of components. One that closes a tag of its own line stays there.
    static func moveCloser(at start: Int, in prose: inout ProseWalker) throws(Diagnostic) -> Bool {
        let bytes = prose.bytes
        let name = bytes.string(
            start + 2..<bytes.skipping(from: start + 2, while: \.isAlphanumeric))
        guard prose.scanner.closing(start..<prose.line.end, matched: prose.scanner.depth) != nil,
            bytes.find("<" + name, from: prose.line.content, to: start) == nil
        else { return false }
        return try prose.breakLine(beforeCloserAt: start)
    }

    private static func plainTag(_ name: String, at start: Int, in bytes: [UInt8]) -> ElementTag? {
        guard bytes.has(anyCase: name, at: start + 1), let tag = ElementTag(at: start, in: bytes),
            tag.form == .opening,
            tag.name.utf8.count == name.utf8.count,
            tag.arguments.all.allSatisfy({ ["open", "markdown"].contains($0.name ?? $0.value) })
        else { return nil }
        return tag
    }
}
