import BookModel
import ByteText

/// libxml2 compares each attribute of a tag with all those before it, so their number is limited
/// before it sees them.
enum AttributeLimit {
    private static let mostAttributes = 1_000

    static func check(_ markup: [UInt8], at span: SourceSpan) throws(Diagnostic) {
        var offset = 0
        while let open = markup.find(byte: "<", from: offset) {
            offset = open + 1
            // An attribute as people write it is two words: its name and its quoted value.
            if markup[at: offset].isLetter,
                countWords(ofTagAt: &offset, in: markup) > 2 * mostAttributes
            {
                throw Diagnostic(
                    .limit, "a tag has more than \(mostAttributes) attributes", at: span)
            }
        }
    }

    private static func countWords(ofTagAt offset: inout Int, in markup: [UInt8]) -> Int {
        var words = 0
        while offset < markup.count, markup[offset] != ">" {
            let byte = markup[offset]
            let opensValue = (byte == "\"" || byte == "'") && markup[offset - 1] == "="
            if opensValue { offset = markup.skipping(from: offset + 1) { $0 != byte } }
            if opensValue || (byte.isWhitespace && !markup[at: offset + 1].isWhitespace) {
                words += 1
            }
            offset += 1
        }
        return words
    }
}
