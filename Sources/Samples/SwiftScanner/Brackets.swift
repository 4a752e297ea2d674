import ByteText

/// How the brackets of some code pair up. Braces outrank the others: a forgotten `)` does not upset
/// the blocks.
package struct Brackets {
    /// All of these are indices into the lexemes.
    package private(set) var unclosed: [Int] = []
    /// Closers of something that was opened before this code.
    package private(set) var unopened: [Int] = []
    /// Brackets that neither earlier nor later code could pair.
    package private(set) var mismatched: [Int] = []
    /// In the order in which they close.
    package private(set) var pairs: [(opener: Int, closer: Int)] = []

    package init(_ code: [Lexeme]) {
        for (index, lexeme) in code.enumerated() {
            if lexeme.kind == .opener { unclosed.append(index) }
            guard lexeme.kind == .closer else { continue }
            while lexeme.text == "}", let last = unclosed.last, code[last].text != "{" {
                mismatched.append(unclosed.removeLast())
            }
            if let last = unclosed.last, code[last].partner == lexeme.text {
                pairs.append((unclosed.removeLast(), index))
            } else if unclosed.isEmpty {
                unopened.append(index)
            } else {
                mismatched.append(index)
            }
        }
    }

    /// A far quicker look than a `Scan`, for what nearly every sample passes. A bracket in a regex
    /// may fail it.
    package static func areBalanced(in bytes: [UInt8]) -> Bool {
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

    /// Whether the code needs no other code to open or close anything for it.
    package var isSelfContained: Bool { unclosed.isEmpty && unopened.isEmpty }
}

extension Lexeme {
    /// The other half of a bracket.
    package var partner: String {
        switch text {
        case "(": ")"
        case "[": "]"
        case "{": "}"
        case ")": "("
        case "]": "["
        default: "{"
        }
    }

    package var isBrace: Bool { text == "{" || text == "}" }
}
