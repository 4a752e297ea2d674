import ByteText

/// How the brackets of some code pair up. Each bracket is identified by its offset.
package struct Brackets {
    /// The code, with its strings and comments masked so that they have no brackets.
    package let bytes: [UInt8]
    /// In the order in which they close.
    package private(set) var pairs: [(opener: Int, closer: Int)] = []
    /// Still open at the end, the outermost first.
    package private(set) var unclosed: [Int] = []
    /// Closers that came when nothing was open.
    package private(set) var unopened: [Int] = []
    /// Brackets that neither earlier nor later code could pair.
    package private(set) var mismatched: [Int] = []
    /// The most brackets that were open at one time.
    package private(set) var depth = 0

    package init(masked bytes: [UInt8]) {
        self.bytes = bytes
        var lineStart = 0
        for (offset, byte) in bytes.enumerated() {
            if byte == .lineFeed {
                lineStart = offset
            } else if byte.closer != nil {
                unclosed.append(offset)
                depth = max(depth, unclosed.count)
            } else if byte.opener != nil {
                close(offset, lineStart: lineStart)
            }
        }
    }

    /// Whether the code needs no other code to open or close anything for it.
    package var isSelfContained: Bool { unclosed.isEmpty && unopened.isEmpty }

    /// A brace closes whatever was left open inside it, so a forgotten `)` does not affect the
    /// blocks. Another closer may skip one bracket that was left open on an earlier line.
    private mutating func close(_ closer: Int, lineStart: Int) {
        while bytes[closer] == "}", let last = unclosed.last, bytes[last] != "{" {
            mismatched.append(unclosed.removeLast())
        }
        guard let innermost = unclosed.last else { return unopened.append(closer) }
        let candidates = unclosed.suffix(innermost < lineStart ? 2 : 1)
        guard let position = candidates.lastIndex(where: { bytes[$0].closer == bytes[closer] })
        else { return mismatched.append(closer) }
        pairs.append((unclosed[position], closer))
        mismatched += unclosed[(position + 1)...]
        unclosed.removeSubrange(position...)
    }
}

extension UInt8 {
    /// The bracket that closes this one, if it is an opening bracket.
    package var closer: UInt8? {
        self == "(" ? self + 1 : self == "[" || self == "{" ? self + 2 : nil
    }

    /// The bracket that opens this one, if it is a closing bracket.
    package var opener: UInt8? {
        self == ")" ? self - 1 : self == "]" || self == "}" ? self - 2 : nil
    }

    package var character: String { String(UnicodeScalar(self)) }
}

extension [UInt8] {
    /// In columns, with a tab stop at every eighth.
    package func indentation(ofLineAt start: Int) -> Int {
        self[start..<skippingSpaces(from: start)].reduce(0) {
            $1 == .space ? $0 + 1 : $0 / 8 * 8 + 8
        }
    }
}
