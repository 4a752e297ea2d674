import BookModel

/// The phrases that a file may use: the facts, the built-in phrases, and whatever its book and the
/// file itself define.
struct PatternVocabulary: Sendable {
    /// One way to take a predicate such as `does not hold many observer`.
    struct Interpretation {
        /// The text of the phrase's wording.
        let key: String
        let isDenied: Bool
        /// Empty if the phrase takes none.
        let object: String
    }

    private struct Entry {
        let wording: Wording
        let key: String
        let isDenied: Bool
    }

    /// What is built in, and not defined.
    static let facts = {
        var vocabulary = PatternVocabulary()
        let phrases =
            Fact.allCases.map { Phrase(Wording($0.rawValue), .fact($0)) }
            + Measure.allCases.map { Phrase(Wording($0.rawValue), .measure($0, [])) }
            + Quality.allCases.map { Phrase(Wording("is " + $0.rawValue), .quality($0)) }
        for phrase in phrases {
            vocabulary.announce(phrase.wording)
            vocabulary[phrase.wording.text] = phrase
        }
        return vocabulary
    }()

    private var phrases: [String: Phrase] = [:]
    /// The text of each wording, in the order of their definitions.
    private(set) var keys: [String] = []
    /// By their first word.
    private var entries: [Substring: [Entry]] = [:]

    subscript(key: String) -> Phrase? {
        get { phrases[key] }
        set { phrases[key] = newValue }
    }

    /// Those that it has added to `base`, or put in the place of one there.
    func phrases(notIn base: PatternVocabulary) -> [Phrase] {
        keys.compactMap { self[$0] === base[$0] ? nil : self[$0] }
    }

    /// Makes sentences with these words readable, before the phrase that they belong to is
    /// complete.
    mutating func announce(_ wording: Wording) {
        guard phrases[wording.text] == nil else { return }
        keys.append(wording.text)
        // A sort is read as the object of `is`.
        guard !wording.isSort else { return }
        for (form, isDenied) in [(wording, false), (wording.denial, true)] {
            entries[form.verb, default: []].append(
                Entry(wording: form, key: wording.text, isDenied: isDenied))
        }
    }

    /// Longest first, which is most likely what the author meant.
    func interpretations(of predicate: String) -> [Interpretation] {
        entries[predicate.prefix { $0 != " " }, default: []]
            .compactMap { entry in
                entry.wording.object(in: predicate).map { (entry: entry, object: $0) }
            }
            .sorted { $0.entry.wording.length > $1.entry.wording.length }
            .map {
                Interpretation(key: $0.entry.key, isDenied: $0.entry.isDenied, object: $0.object)
            }
    }

    /// For a predicate that has no interpretation.
    func fault(in predicate: String, at span: SourceSpan) -> Diagnostic {
        let verb = String(predicate.prefix { $0 != " " }).nearest(
            in: entries.keys.map(String.init).sorted())
        let alike = keys.filter { $0.prefix { $0 != " " } == verb ?? "" }
            .sorted { $0.editDistance(to: predicate) < $1.editDistance(to: predicate) }
            .prefix(4).map { "'\(Wording($0).filled(with: "X"))'" }
        let advice =
            alike.isEmpty ? "a relation such as 'holds X' or 'calls X'" : alike.listed("or")
        return Diagnostic(
            .patternDefinition, "'\(predicate)' is not a relation", at: span,
            fix: Fix("write \(advice); 'patternbook explain phrases' lists them all"))
    }
}
