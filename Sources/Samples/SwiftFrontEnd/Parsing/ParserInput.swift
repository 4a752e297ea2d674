import BookModel
import ByteText
import SwiftScanner

/// A sample as the parser gets it: elisions blanked, and damaged strings repaired. No byte changes
/// its offset.
struct ParserInput {
    /// Among the chapter's samples.
    let index: Int
    let sample: CodeSample
    private(set) var bytes: [UInt8]
    /// The curly quotes and wrapped strings that were repaired, in order.
    private(set) var repairs: [Flaw] = []

    init(_ sample: CodeSample, at index: Int) {
        self.index = index
        self.sample = sample
        bytes = Array(sample.code.text.utf8)
        for elision in sample.elisions {
            switch elision.role {
            case .gap, .body, .cases: bytes.overwrite(elision.range)
            case .separator: bytes.overwrite(elision.range, with: ",")
            case .block: bytes.overwrite(elision.range, with: "{}")
            case .value: bytes.overwrite(elision.range, with: "__")
            }
        }
    }

    /// The sample in the form that suits the parser best, and its parse if it had that form.
    static func parsing(_ sample: CodeSample, at index: Int) -> (input: ParserInput, parse: Parse?)
    {
        let input = ParserInput(sample, at: index)
        let parse = Parse(input.bytes)
        if parse.isClean { return (input, parse) }
        if !sample.elisions.isEmpty {
            // What looked like an elision may have been an operator after all.
            var literal = sample
            literal.elisions = []
            let asWritten = ParserInput(literal, at: index)
            let second = Parse(asWritten.bytes)
            if second.isClean { return (asWritten, second) }
        }
        let repaired = input.repaired()
        return (repaired, repaired.repairs.isEmpty ? parse : nil)
    }

    /// Only for a sample that failed to parse: finding the damage takes a scan.
    private func repaired() -> ParserInput {
        var input = self
        for flaw in Scan(bytes).flaws {
            switch flaw.kind {
            case .curlyQuote(let opens, let count):
                // The spare bytes go inside a string of one line, and outside the quotes of a
                // longer one.
                let (quotes, spare) = (
                    String(repeating: "\"", count: count), flaw.range.count - count
                )
                let padding = opens == (count == 1) ? "" : String(repeating: " ", count: spare)
                input.bytes.overwrite(flaw.range, with: padding + quotes)
            case .wrappedString: input.bytes.overwrite(flaw.range)
            case .unclosedString, .unclosedComment, .unclosedPlaceholder: continue
            }
            input.repairs.append(flaw)
        }
        return input
    }

    /// The tokens of a parse of `bytes`, with what was overwritten in its true colour.
    func restoring(_ tokens: [Token]) -> [Token] {
        guard !sample.elisions.isEmpty || !repairs.isEmpty else { return tokens }
        var kinds = [Token.Kind?](repeating: nil, count: bytes.count)
        let overwritten =
            sample.elisions.map { Token(.comment, $0.range) }
            + repairs.map { Token(.string, $0.range) }
        for token in tokens + overwritten {
            for offset in token.range { kinds[offset] = token.kind }
        }
        var restored: [Token] = []
        var start = 0
        while start < kinds.count {
            let end = kinds[start...].firstIndex { $0 != kinds[start] } ?? kinds.count
            if let kind = kinds[start] { restored.append(Token(kind, start..<end)) }
            start = end
        }
        return restored
    }
}

extension [UInt8] {
    /// Writes `text` over the start of `range` and spaces over the rest, so that no offset moves.
    mutating func overwrite(_ range: Range<Int>, with text: String = "") {
        replaceSubrange(
            range,
            with: (Array(text.utf8) + repeatElement(.space, count: range.count)).prefix(range.count)
        )
    }
}
