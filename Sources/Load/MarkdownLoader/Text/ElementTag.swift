import ByteText

/// A tag of HTML or of JSX, whose attributes may be expressions in braces.
struct ElementTag {
    enum Form {
        case opening, closing, selfClosing
    }

    /// So that many tags that never end take little time.
    private static let longest = 8 << 10

    let name: String
    let form: Form
    let arguments: TagArguments
    let range: Range<Int>

    init?(at start: Int, in bytes: [UInt8]) {
        let nameStart = start + (bytes[at: start + 1] == "/" ? 2 : 1)
        let nameEnd = bytes.skipping(from: nameStart) {
            $0.isAlphanumeric || $0 == "." || $0 == "-"
        }
        guard bytes[at: nameStart].isLetter, bytes[at: nameEnd].isOne(of: " \t\n/>") else {
            return nil
        }
        let limit = min(bytes.count, start + Self.longest)
        var end = nameEnd
        while bytes[at: end] != ">" {
            guard end < limit, bytes[end] != "<", !bytes.has("\n\n", at: end) else { return nil }
            if bytes[end].isOne(of: "\"'{") {
                guard let close = TagArguments.enclosureEnd(from: end, to: limit, in: bytes) else {
                    return nil
                }
                end = close
            } else {
                end += 1
            }
        }
        form = nameStart > start + 1 ? .closing : bytes[end - 1] == "/" ? .selfClosing : .opening
        name = bytes.string(nameStart..<nameEnd)
        arguments = TagArguments(nameEnd..<(form == .selfClosing ? end - 1 : end), in: bytes)
        range = start..<end + 1
    }
}
