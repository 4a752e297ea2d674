import ByteText

/// The arguments of another tool's tag: `title="A"`, `values={[1, 2]}`, `source: "a"`, `"a value"`
/// or `open`.
struct TagArguments {
    struct Argument {
        var name: String?
        /// Without its quotes or braces.
        var value: String
        /// It stood in braces and is more than a string.
        var isExpression = false
    }

    private(set) var all: [Argument] = []

    init(_ range: Range<Int>, in bytes: [UInt8], separator: Unicode.Scalar = "=") {
        let end = range.upperBound
        func isGap(_ byte: UInt8) -> Bool { byte.isWhitespace || (byte == "," && separator == ":") }
        var offset = bytes.skipping(from: range.lowerBound, to: end, while: isGap)
        while offset < end {
            var name: String?
            let nameEnd = bytes.skipping(from: offset, to: end, while: \.isInName)
            let mark = bytes.skipping(from: nameEnd, to: end, while: \.isWhitespace)
            if nameEnd > offset, mark < end, bytes[mark] == separator {
                name = bytes.string(offset..<nameEnd)
                offset = bytes.skipping(from: mark + 1, to: end, while: \.isWhitespace)
            }
            if let close = Self.enclosureEnd(from: offset, to: end, in: bytes) {
                all.append(Self.argument(name, enclosed: offset..<close, in: bytes))
                offset = close
            } else {
                let wordEnd = bytes.skipping(from: offset, to: end) { !isGap($0) }
                all.append(Argument(name: name, value: bytes.string(offset..<wordEnd)))
                offset = wordEnd
            }
            offset = bytes.skipping(from: offset, to: end, while: isGap)
        }
    }

    /// The value of the first of these names that is given.
    subscript(names: String...) -> String? {
        names.lazy.compactMap { name in all.first { $0.name == name }?.value }.first
    }

    var unnamed: [String] { all.filter { $0.name == nil }.map(\.value) }

    func has(_ flag: String) -> Bool {
        all.contains { $0.name == nil ? $0.value == flag : $0.name == flag && $0.value != "false" }
    }

    /// The offset after the string or the braces that open at `start`, if any do and they close
    /// before `limit`.
    static func enclosureEnd(from start: Int, to limit: Int, in bytes: [UInt8]) -> Int? {
        guard start < limit else { return nil }
        if bytes[start].isOne(of: "\"'`") {
            return bytes.find(byte: Unicode.Scalar(bytes[start]), from: start + 1, to: limit).map {
                $0 + 1
            }
        }
        guard bytes[start] == "{" else { return nil }
        let deepest = 16
        var (offset, depth) = (start, 0)
        while offset < limit, depth < deepest {
            let byte = bytes[offset]
            offset += 1
            if byte == "{" { depth += 1 } else if byte == "}" { depth -= 1 }
            if depth == 0 { return offset }
            // A quote that does not close on its line is an apostrophe.
            guard byte.isOne(of: "\"'`") else { continue }
            let close = bytes.skipping(from: offset, to: limit) { $0 != byte && $0 != "\n" }
            if close < limit, bytes[close] == byte { offset = close + 1 }
        }
        return nil
    }

    private static func argument(_ name: String?, enclosed: Range<Int>, in bytes: [UInt8])
        -> Argument
    {
        let inside = enclosed.dropFirst().dropLast()
        guard bytes[enclosed.lowerBound] == "{" else {
            return Argument(name: name, value: bytes.string(inside))
        }
        let code = bytes.trimming(inside)
        let isString =
            bytes[code.lowerBound] != "{"
            && enclosureEnd(from: code.lowerBound, to: code.upperBound, in: bytes)
                == code.upperBound
        return Argument(
            name: name, value: bytes.string(isString ? code.dropFirst().dropLast() : code),
            isExpression: !isString)
    }
}

extension ArraySlice<UInt8> {
    /// Split at the whitespace outside double quotes.
    var wordsKeepingQuotes: [String] {
        var isQuoted = false
        let words = split { byte in
            if byte == "\"" { isQuoted.toggle() }
            return byte.isWhitespace && !isQuoted
        }
        return words.map { String(decoding: $0, as: UTF8.self) }
    }
}
