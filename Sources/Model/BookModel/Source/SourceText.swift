import SequenceAlgorithms

extension String {
    /// A file's text as every stage expects it: no byte-order mark, and a line feed at the end of
    /// each line.
    package init(source bytes: [UInt8], file: String) throws(Diagnostic) {
        let body = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes.dropFirst(3)) : bytes
        let normalised = body.contains(UInt8(ascii: "\r")) ? Self.withLineFeeds(body) : body
        guard let text = String(validating: normalised, as: UTF8.self) else {
            let repaired = String(decoding: normalised, as: UTF8.self)
            let offset = normalised.sharedPrefixCount(with: repaired.utf8)
            throw Diagnostic(
                .encoding, "this file is not UTF-8",
                at: MappedText(repaired, file: file).span(at: offset),
                fix: Fix("save it again with the UTF-8 encoding"))
        }
        self = text
    }

    private static func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count)
        var followsReturn = false
        for byte in bytes {
            let isReturn = byte == UInt8(ascii: "\r")
            if !(followsReturn && byte == UInt8(ascii: "\n")) {
                result.append(isReturn ? UInt8(ascii: "\n") : byte)
            }
            followsReturn = isReturn
        }
        return result
    }
}
