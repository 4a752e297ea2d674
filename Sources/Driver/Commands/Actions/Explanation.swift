import BookBuilder
import BookModel
import PatternChecker

/// `patternbook explain`.
struct Explanation {
    private static let phrasesName = "phrases"

    static var builtInNames: [String] {
        Rule.allCases.map(\.rawValue) + PatternLibrary.load(bookFiles: []).library.names + [
            phrasesName
        ]
    }

    private let subject: String?
    private let patterns: PatternLibrary
    private let console: Console

    init(_ invocation: Invocation, console: Console) throws {
        subject = invocation.operands.first
        patterns = try BookPatterns(in: invocation.bookLocation(from: console)).library
        self.console = console
    }

    func write() throws -> ExitStatus {
        let text = try subject.map(explanation) ?? index
        console.write(text.printableLines.joined(separator: "\n"))
        return .success
    }

    private var rules: [Rule] {
        Rule.allCases + patterns.smellNames.map(Rule.init(smell:)).filter { !$0.isBuiltIn }
    }

    private func explanation(of subject: String) throws -> String {
        if let place = PlaceExplanation(subject, console: console) { return try place.text() }
        let name = subject.lowercased().split { " _".contains($0) }.joined(separator: "-")
        if let pattern = patterns.explanation(of: name) { return pattern }
        if let rule = rules.first(where: { $0.rawValue == name || $0.smell == name }) {
            return explanation(of: rule)
        }
        if name == Self.phrasesName { return patterns.phraseReference }
        if let phrases = patterns.explanation(ofPhrase: subject) { return phrases }
        let known =
            rules.map(\.rawValue) + patterns.smellNames + patterns.names + [Self.phrasesName]
        throw UsageError(
            message: "'\(name)' is not a rule, a pattern, a smell or a phrase"
                + ArgumentParser.suggestion(for: name, in: known),
            command: .explain)
    }

    private func explanation(of rule: Rule) -> String {
        let heading = "\(rule.rawValue) (\(rule.defaultSeverity.rawValue)): \(summary(of: rule))"
        let definition = rule.smell.flatMap(patterns.smell(named:)).map {
            "Its definition:\n" + $0.source
        }
        let guide = rule.isBuiltIn ? RuleGuide(for: rule).body : nil
        let text = [heading, guide, definition].compactMap { $0 }.joined(separator: "\n\n")
        return text.hasSuffix("\n") ? text : text + "\n"
    }

    private func summary(of rule: Rule) -> String {
        rule.isBuiltIn
            ? RuleGuide(for: rule).summary : rule.smell.flatMap(patterns.smell(named:))?.sign ?? ""
    }

    private var index: String {
        let summaries = rules.map { ($0.rawValue, summary(of: $0)) }
        let described = patterns.names.compactMap(patterns.description).map { ($0.name, $0.intent) }
        let phrases = [
            (
                Self.phrasesName,
                """
                Everything that a pattern or a smell can say. Give a word, such as 'holds', for \
                some.
                """
            )
        ]
        return
            "Rules and smells:\n\(Help.columns(summaries))\nPatterns:\n\(Help.columns(described))"
            + "\nThe pattern language:\n\(Help.columns(phrases))"
    }
}
