import BookModel

/// One entry under `define:`, as it is written.
struct WrittenPhrase {
    /// As in `T holds X weakly`.
    let head: Located<String>
    let alternatives: [Located<String>]
    /// The comment above it.
    let remark: [String]
}

/// Adds definitions to a vocabulary. They may use each other in any order, but none may come back
/// to itself.
final class PhraseCompiler {
    private struct Head {
        let wording: Wording
        /// The subject's, and then any object's.
        let variables: [String]
        let written: WrittenPhrase
    }

    private var vocabulary: PatternVocabulary
    /// The vocabulary after all the new wordings have been added, and before their definitions. To
    /// hand the parser the growing vocabulary would copy it each time.
    private lazy var wordings = vocabulary
    private var faults: [Diagnostic] = []
    private var waiting: [String: Head] = [:]
    /// Those being compiled, where each one is needed by the one before it.
    private var open: [Head] = []

    private init(_ vocabulary: PatternVocabulary) {
        self.vocabulary = vocabulary
    }

    /// A new phrase takes the place of one with its wording, except inside the phrases that `base`
    /// has already.
    static func compile(_ written: [WrittenPhrase], onto base: PatternVocabulary) -> (
        PatternVocabulary, faults: [Diagnostic]
    ) {
        let compiler = PhraseCompiler(base)
        for key in written.compactMap(compiler.announce) { _ = compiler.phrase(key) }
        return (compiler.vocabulary, compiler.faults)
    }

    private func announce(_ written: WrittenPhrase) -> String? {
        let words = written.head.value.split(whereSeparator: \.isWhitespace).map(String.init)
        let variables = words.filter(\.isVariable)
        let wording = Wording(
            words.dropFirst().map { $0.isVariable ? "_" : $0 }.joined(separator: " "))
        let isPlain = !written.head.value.contains { "_…,".contains($0) } && !words.contains("or")
        guard isPlain, words.first?.isVariable == true, wording.verb.hasSuffix("s"),
            variables.count <= 2,
            Set(variables).count == variables.count
        else {
            let fix = Fix(
                "write a variable, a verb that ends in s, and at most one more variable: 'T holds X weakly'"
            )
            fault("'\(written.head.value)' cannot be a phrase", at: written.head.span, fix)
            return nil
        }
        guard waiting[wording.text] == nil else {
            fault(
                "'\(written.head.value)' is defined twice", at: written.head.span,
                Fix("list both as its alternatives"))
            return nil
        }
        waiting[wording.text] = Head(wording: wording, variables: variables, written: written)
        vocabulary.announce(wording)
        return wording.text
    }

    /// After a fault it gives a phrase that never holds, so that one mistake is one finding.
    private func phrase(_ key: String) -> Phrase? {
        guard let head = waiting[key] else { return vocabulary[key] }
        let circle = open.drop { $0.wording.text != key }.map { "'\($0.written.head.value)'" }
        guard circle.isEmpty, open.count < Limits.nesting else {
            let way = circle.count > 1 ? ", by way of " + Array(circle.dropFirst()).listed() : ""
            let problem =
                circle.isEmpty
                ? "rests on too many other definitions" : "is defined by itself" + way
            fault("'\(head.written.head.value)' \(problem)", at: head.written.head.span, nil)
            return Phrase(head.wording, .alternatives([]))
        }
        open.append(head)
        let queries = head.written.alternatives.compactMap { query($0, of: head) }
        open.removeLast()
        waiting[key] = nil
        vocabulary[key] = Phrase(head.wording, .alternatives(queries), source: head.written.source)
        return vocabulary[key]
    }

    private func query(_ text: Located<String>, of head: Head) -> FactQuery? {
        do {
            let predicates = PredicateParser(vocabulary: wordings) { self.phrase($0) }
            return try FactQueryParser.query(text, head: head.variables, with: predicates)
        } catch {
            faults.append(error)
            return nil
        }
    }

    private func fault(_ message: String, at span: SourceSpan, _ fix: Fix?) {
        let fault = Diagnostic(.patternDefinition, message, at: span, fix: fix)
        if !faults.contains(fault) { faults.append(fault) }
    }
}

extension WrittenPhrase {
    fileprivate var source: String {
        (remark + [head.value + ":"] + alternatives.map { "  - " + $0.value }).joined(
            separator: "\n")
    }
}
