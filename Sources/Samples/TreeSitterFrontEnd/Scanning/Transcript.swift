import ByteText

/// A session in a REPL: input after prompts, and output between them.
enum Transcript {
    /// The prompts and the lines of output, in order. What comes before the first prompt is code.
    static func sessionText(in code: [UInt8], rules: SyntaxRules) -> [Range<Int>] {
        guard let opening = rules.prompts.first, code.find(opening + " ", from: 0) != nil else {
            return []
        }
        let lines = code.lines(in: code.indices)
        func prompt(_ prompt: String, on line: Range<Int>) -> Range<Int>? {
            let start = code.skippingSpaces(from: line.lowerBound)
            let end = start + prompt.utf8.count
            guard code.has(prompt, at: start), code[at: end].isWhitespace else { return nil }
            return line.lowerBound..<(code[end] == .space ? end + 1 : end)
        }
        // A prompt in a docstring is that string's, and an indented one after code is an operator.
        let outline = Outline(code, rules: rules)
        let firstCode = outline.codeStart(from: 0)
        let first = lines.firstIndex { line in
            let start = code.skippingSpaces(from: line.lowerBound)
            return prompt(opening, on: line) != nil && outline.bytes.has(opening, at: start)
                && (start == firstCode || (start == line.lowerBound && opening.utf8.count > 1))
        }
        guard let first else { return [] }
        var isInInput = false
        return lines[first...].map { line in
            let found = (isInInput ? rules.prompts : [opening]).lazy.compactMap {
                prompt($0, on: line)
            }.first
            isInInput = found != nil
            return found ?? line.lowerBound..<code.lineEnd(from: line.lowerBound)
        }
    }
}
