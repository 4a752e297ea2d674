import ByteText

/// A place in an included file that reads as the start or the end of a named part, in any language.
struct PartMarker {
    /// What else is on the line.
    enum Standing {
        /// The line is a comment that has nothing before the keyword.
        case ownComment
        /// The line has code or words as well, which a reader should still see.
        case sharedLine
        /// No word and no sign of a comment comes before it: plain text, the inside of a block
        /// comment, or a key.
        case bare
    }

    let line: Int
    let name: String
    let standing: Standing

    private static let commentWords = ["rem", "@rem", "dnl"]

    /// Each `keyword` that a name follows, but for those in a string or in code.
    static func all(_ keyword: String, in source: SourceFile) -> [PartMarker] {
        let bytes = source.bytes
        var markers: [PartMarker] = []
        var offset = 0
        while let found = bytes.find(keyword, from: offset) {
            let line = bytes.line(at: found)
            offset = line.upperBound
            let start = bytes.skippingSpaces(from: found + keyword.utf8.count)
            var end = bytes.skipping(from: start, while: \.isInName)
            if bytes.has("-->", at: end - 2) { end = max(start, end - 2) }
            // A keyword may begin with its own comment sign.
            let lead = bytes.trimming(
                line.lowerBound..<bytes.skipping(from: found, while: \.isPunctuation))
            guard end > start, !bytes[at: found - 1].isAlphanumeric, bytes[at: found - 1] != "_",
                let standing = standing(
                    after: Array(bytes[lead]), before: bytes[end..<line.upperBound])
            else { continue }
            markers.append(
                PartMarker(
                    line: source.lines.line(at: found), name: bytes.string(start..<end),
                    standing: standing))
        }
        return markers
    }

    private static func standing(after lead: [UInt8], before rest: ArraySlice<UInt8>) -> Standing? {
        let isInString = "\"'`".utf8.contains { quote in
            rest.contains(quote) && !lead.count(where: { $0 == quote }).isMultiple(of: 2)
        }
        guard !isInString else { return nil }
        if commentWords.contains(lead.string(lead.indices).lowercased()) { return .ownComment }
        let hasCommentSign =
            lead.contains { $0.isOne(of: "/#*;%!'\"") } || lead.find("--", from: 0) != nil
        if lead.contains(where: \.isAlphanumeric) { return hasCommentSign ? .sharedLine : nil }
        if hasCommentSign { return .ownComment }
        return rest.contains { $0.isAlphanumeric || $0.isOne(of: "=,;") } ? nil : .bare
    }
}
