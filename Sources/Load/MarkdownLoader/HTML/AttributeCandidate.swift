import ByteText

/// Text that reads like `href="…"`. It may as well be in a comment, a script or a sentence.
struct AttributeCandidate {
    private static let names: Set = ["href", "src", "srcset", "poster", "data", "id", "name"]

    let name: String
    let start: Int
    /// With its quotes.
    let value: Range<Int>
    private let isQuoted: Bool

    static func all(in markup: [UInt8]) -> [AttributeCandidate] {
        var candidates: [AttributeCandidate] = []
        var offset = 0
        while let equals = markup.find(byte: "=", from: offset) {
            offset = equals + 1
            guard let candidate = AttributeCandidate(around: equals, in: markup) else { continue }
            candidates.append(candidate)
            // A quote that was only prose may seem to enclose a real attribute, but a bare word
            // cannot.
            if !candidate.isQuoted { offset = candidate.value.upperBound }
        }
        return candidates
    }

    private init?(around equals: Int, in markup: [UInt8]) {
        let nameEnd = markup.skippingBack(from: equals, while: \.isWhitespace)
        start = markup.skippingBack(from: nameEnd, while: \.isLetter)
        name = markup.string(start..<nameEnd).lowercased()
        let before = markup[at: start - 1]
        guard before.isWhitespace || before == "\"" || before == "'", Self.names.contains(name)
        else { return nil }
        let first = markup.skipping(from: equals + 1, while: \.isWhitespace)
        let quote = markup[at: first]
        isQuoted = quote == "\"" || quote == "'"
        if isQuoted {
            let close = markup.skipping(from: first + 1) { $0 != quote }
            guard close < markup.count else { return nil }
            value = first..<close + 1
        } else {
            value = first..<markup.skipping(from: first) { !$0.isWhitespace && $0 != ">" }
        }
    }
}
