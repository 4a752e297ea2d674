import ByteText

extension Scan {
    /// The bytes with spaces in place of comments, and `_` in place of literals and placeholders.
    package var masked: [UInt8] {
        var masked = bytes
        for lexeme in comments + code.filter({ $0.kind == .literal || $0.kind == .placeholder }) {
            let filler = lexeme.kind == .comment ? .space : UInt8(ascii: "_")
            for offset in lexeme.range { masked[offset] = filler }
        }
        return masked
    }

    /// A test that is far quicker than a scan, and that nearly every sample passes. A bracket in a
    /// regex may fail it.
    package static func hasBalancedBrackets(_ bytes: [UInt8]) -> Bool {
        var (open, flaws, offset) = ([UInt8](), [Flaw](), 0)
        while offset < bytes.count {
            var next = offset + 1
            switch bytes[offset] {
            case "(": open.append(UInt8(ascii: ")"))
            case "[": open.append(UInt8(ascii: "]"))
            case "{": open.append(UInt8(ascii: "}"))
            case ")", "]", "}": if open.popLast() != bytes[offset] { return false }
            case "/": next = bytes.endOfComment(at: offset) ?? next
            case "\"", "#":
                next =
                    StringScanner(bytes: bytes).endOfString(at: offset, flaws: &flaws)
                    ?? bytes.runEnd(from: offset)
            default: break
            }
            offset = next
        }
        return open.isEmpty && flaws.isEmpty
    }
}
