/// Reads what follows a sentence's subject. Rules and definitions differ only in what else may be
/// its object.
struct PredicateParser {
    struct Predicate<Object> {
        let phrase: Phrase
        let isDenied: Bool
        /// Nil for a phrase that takes none.
        let object: Object?
        let objectText: String
    }

    let vocabulary: PatternVocabulary
    /// By the text of its wording. While definitions are read, this completes those that are needed
    /// first.
    let phrase: (String) -> Phrase?

    /// Takes the longest wording whose object `parse` can read.
    func predicate<Object>(_ text: String, parsingObject parse: (String) -> Object?) -> Predicate<
        Object
    >? {
        for interpretation in vocabulary.interpretations(of: text) {
            func predicate(_ phrase: Phrase, _ object: Object?) -> Predicate<Object> {
                Predicate(
                    phrase: phrase, isDenied: interpretation.isDenied, object: object,
                    objectText: interpretation.object
                )
            }
            if let measure = Measure(rawValue: interpretation.key) {
                let arguments = interpretation.object.split { $0 == "," || $0 == " " }.map(
                    String.init)
                guard measure.accepts(arguments) else { continue }
                return predicate(
                    Phrase(
                        Wording(interpretation.key),
                        .measure(measure, arguments.map(NamePattern.init))), nil)
            }
            let object =
                interpretation.object.isEmpty
                ? nil : parse(Self.withoutFiller(interpretation.object))
            guard interpretation.object.isEmpty || object != nil,
                let phrase = phrase(interpretation.key)
            else {
                continue
            }
            return predicate(phrase, object)
        }
        return nil
    }

    /// Also reads the bare forms that follow `one` and `many`: `closure` and `closures`.
    func noun(_ text: String) -> Noun? {
        switch text {
        case "anything": return .anything
        case "itself": return .itself
        case "its own kind": return .ownKind
        default:
            if NamePattern.isName(text) { return .name(NamePattern(text)) }
            let bare = text.hasSuffix("s") && !text.hasSuffix("ss") ? String(text.dropLast()) : text
            let keys = ["is " + text, "is a " + bare, "is an " + bare].filter { Wording($0).isSort }
            for key in keys {
                if let sort = phrase(key) { return .sort(sort) }
            }
            return nil
        }
    }

    /// `holds many of its own kind` needs its `of` only to read well.
    private static func withoutFiller(_ text: String) -> String {
        ["of ", "one of "].first { text.hasPrefix($0) }.map { String(text.dropFirst($0.count)) }
            ?? text
    }
}

extension PredicateParser {
    /// For a vocabulary that is complete.
    init(_ vocabulary: PatternVocabulary) {
        self.init(vocabulary: vocabulary) { vocabulary[$0] }
    }
}
