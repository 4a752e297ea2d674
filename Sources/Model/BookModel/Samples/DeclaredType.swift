/// A type's declaration in a sample, which code, diagrams and the index of types link to.
package struct DeclaredType: Hashable, Sendable {
    package var name: String
    package var language: String
    package var sample: Int
    /// Where the name starts in the sample's code.
    package var offset: Int
    /// Its id on the page.
    package var anchor: String

    /// The declarations that a reader of the chapter can see, in order.
    package static func all(in samples: [CodeSample], tokens: [[Token]]) -> [DeclaredType] {
        var declarations: [DeclaredType] = []
        var timesDeclared: [String: Int] = [:]
        for (index, (sample, tokens)) in zip(samples, tokens).enumerated() {
            let lines = sample.hiddenLines.isEmpty ? [] : sample.code.lineRanges
            var line = 0
            for token in tokens where token.kind == .typeDeclaration {
                while line < lines.count, lines[line].upperBound <= token.range.lowerBound {
                    line += 1
                }
                if sample.hiddenLines.contains(line) { continue }
                let name = sample.code[token.range].text
                let earlier = timesDeclared[name, default: 0]
                timesDeclared[name] = earlier + 1
                let anchor = "pb-type-" + String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
                declarations.append(
                    DeclaredType(
                        name: name, language: sample.languageName, sample: index,
                        offset: token.range.lowerBound,
                        anchor: earlier == 0 ? anchor : "\(anchor)-\(earlier)"))
            }
        }
        return declarations
    }
}

extension [DeclaredType] {
    /// The declaration that `name` means in a sample: the latest one up to there, or else the next
    /// one.
    package func declaration(of name: String, in language: String, seenFrom sample: Int)
        -> DeclaredType?
    {
        let namesakes = lazy.filter { $0.name == name && $0.language == language }
        return namesakes.last { $0.sample <= sample } ?? namesakes.first
    }
}
