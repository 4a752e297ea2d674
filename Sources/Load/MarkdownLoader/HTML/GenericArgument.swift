import ByteText
import XML

/// The `<Element>` of `Array<Element>` in prose, or a word in angle brackets. CommonMark takes it
/// for a tag, which a browser would not show, or which would change or hide all that follows.
struct GenericArgument {
    /// These elements have no closing tag.
    private static let breaks = ["br", "hr", "wbr"]
    private static let selfEnding = ["p", "li", "dt", "dd", "tr", "td", "th"]
    /// Left open, these hide all that follows. A closing tag outside the paragraph does not count
    /// for them, because it may be part of a sample.
    private static let hiding = [
        "script", "style", "title", "textarea", "select", "iframe", "template", "noscript",
    ]
    private static let sinceHTML4 = [
        "details", "summary", "figure", "figcaption", "section", "picture", "video", "audio",
    ]

    private let bytes: [UInt8]
    private var paragraph = 0..<0
    private var closedInParagraph: Set<String>?
    private var closedInChapter: Set<String>?

    init(in bytes: [UInt8]) {
        self.bytes = bytes
    }

    /// `vector<std::string>`, which CommonMark takes for a link.
    static func isNotURL(_ angled: Range<Int>, in bytes: [UInt8]) -> Bool {
        guard let colon = bytes.find(byte: ":", from: angled.lowerBound, to: angled.upperBound)
        else { return false }
        let followsWord = bytes[at: angled.lowerBound - 1].isAlphanumeric
        return bytes[colon + 1] == ":"
            || (followsWord && bytes[angled.lowerBound + 1].isUppercase
                && bytes[colon + 1].isLetter)
    }

    /// An opening tag that nothing closes, and whose attributes have no values unless it would hide
    /// what follows.
    mutating func isNeverClosed(_ tag: Range<Int>, in paragraph: Range<Int>) -> Bool {
        let (before, after) = (bytes[at: tag.lowerBound - 1], bytes[at: tag.upperBound])
        let followsWord = before.isAlphanumeric
        // Java's `List<?>` starts a processing instruction.
        guard bytes[at: tag.lowerBound + 1].isLetter else {
            return followsWord && bytes[at: tag.lowerBound + 1] == "?"
        }
        let name = name(at: tag.lowerBound + 1)
        let isHiding = Self.hiding.contains(name.lowercased())
        let isBare = !bytes[tag].contains { $0.isOne(of: "=/\n") }
        // A word in brackets stands apart. This touches its content or other tags, or is a link
        // definition's URL.
        let standsAsMarkup =
            before == ">" || after == "<" || after.isAlphanumeric
            || bytes.has("]: ", at: tag.lowerBound - 3)
        guard isHiding || (isBare && (followsWord || !standsAsMarkup)),
            !Self.breaks.contains(name.lowercased()),
            !Self.selfEnding.contains(name)
        else { return false }
        if paragraph != self.paragraph { (self.paragraph, closedInParagraph) = (paragraph, nil) }
        let closedNearby = closedInParagraph ?? closingTags(in: paragraph)
        closedInParagraph = closedNearby
        guard !closedNearby.contains(name) else { return false }
        let isElement =
            MarkupNode.isHTMLElement(name) || Self.sinceHTML4.contains(name) || name.contains("-")
        guard !followsWord, isElement, !isHiding else { return true }
        let closed = closedInChapter ?? closingTags(in: bytes.indices)
        closedInChapter = closed
        return !closed.contains(name)
    }

    private func name(at start: Int) -> String {
        bytes.string(start..<bytes.skipping(from: start, while: \.isInName))
    }

    private func closingTags(in range: Range<Int>) -> Set<String> {
        var names: Set<String> = []
        var offset = range.lowerBound
        while let tag = bytes.find("</", from: offset, to: range.upperBound) {
            offset = tag + 2
            // The source of a code span is not told from the rest, but for the backtick that it
            // nearly always ends in.
            let name = name(at: offset)
            if !bytes.has(">`", at: offset + name.utf8.count) { names.insert(name) }
        }
        return names
    }
}
