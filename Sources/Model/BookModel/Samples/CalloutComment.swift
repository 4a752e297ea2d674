import ByteText

/// The numbered callouts at the end of a line of code, written as `// <1>` or `# (1)!`.
package struct CalloutComment: Equatable, Sendable {
    private static let openers = ["//", "#", "--", "/*", "<!--", "(*", ";;", ";", "%"]
    private static let closers = ["*/", "-->", "*)"]
    /// A sample in one of these may show how callouts are written.
    private static let markupLanguages = Set(words: "adoc asciidoc markdown md mdx")

    package let numbers: [Int]
    /// What a page leaves out: the callouts, and the comment too if it has nothing else.
    package let range: Range<Int>
    package let isWholeComment: Bool

    /// Those on the sample's visible lines, in order.
    package static func all(in sample: CodeSample) -> [CalloutComment] {
        guard sample.isCode, !markupLanguages.contains(sample.language),
            sample.code.text.hasBytes(">") || sample.code.text.hasBytes(")!")
        else { return [] }
        let code = Array(sample.code.text.utf8)
        return code.lines(in: code.indices).enumerated().compactMap { number, line in
            CalloutComment(in: code.trimming(line), of: code).flatMap {
                sample.hiddenLines.contains(number) ? nil : $0
            }
        }
    }

    private init?(in line: Range<Int>, of code: [UInt8]) {
        guard line.count > 3, code[line.upperBound - 1].isOne(of: ">!/)") else { return nil }
        /// The offset before `text` and the blanks before it, if `text` ends at `end`.
        func dropping(_ text: String, before end: Int) -> Int? {
            let start = end - text.utf8.count
            guard start >= line.lowerBound, code.has(text, at: start) else { return nil }
            return code.skippingBack(from: start, to: line.lowerBound, while: \.isBlank)
        }
        let end =
            Self.closers.lazy.compactMap { dropping($0, before: line.upperBound) }.first
            ?? line.upperBound
        var (numbers, start) = ([Int](), end)
        while let (number, first) = Self.callout(endingAt: start, in: code) {
            numbers.insert(number, at: 0)
            start = code.skippingBack(from: first, to: line.lowerBound, while: \.isBlank)
        }
        guard !numbers.isEmpty else { return nil }
        self.numbers = numbers

        // The `;` of `stop(); <1>` ends a statement, and the `--` of `i-- <1>` is an operator.
        let commentStart = Self.openers.lazy.compactMap { opener in
            dropping(opener, before: start).flatMap {
                opener == "//" || $0 == line.lowerBound || code[$0].isBlank ? $0 : nil
            }
        }.first
        isWholeComment = commentStart != nil
        if let commentStart {
            range = commentStart..<line.upperBound
            return
        }
        let followsCommentText = ["// ", "# ", "-- ", "/* "].contains {
            code.find($0, from: line.lowerBound, to: start) != nil
        }
        guard followsCommentText, code[start].isBlank else { return nil }
        range = start..<end
    }

    private static func callout(endingAt end: Int, in code: [UInt8]) -> (number: Int, start: Int)? {
        for (opening, closing) in [("<", ">"), ("(", ")!")] {
            let digitsEnd = end - closing.utf8.count
            guard code.has(closing, at: digitsEnd) else { continue }
            let start = code.skippingBack(from: digitsEnd, while: \.isDigit)
            if digitsEnd - start <= 2, code.has(opening, at: start - 1),
                let number = Int(code.string(start..<digitsEnd))
            {
                return (number, start - 1)
            }
        }
        return nil
    }
}
