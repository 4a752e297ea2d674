/// The languages that can be read, by the labels that fences give them.
package struct FrontEnds: Sendable {
    package let all: [any FrontEnd]
    package let guess: any LanguageGuess
    private let places: [String: Int]

    package init(_ all: [any FrontEnd], guess: any LanguageGuess) {
        self.all = all
        self.guess = guess
        let labels = all.enumerated().flatMap { place, frontEnd in
            ([frontEnd.language.name] + frontEnd.language.aliases).map { ($0, place) }
        }
        places = Dictionary(labels) { first, _ in first }
    }

    /// The language that is always checked. Its fences have only our attributes, so an unknown one
    /// is reported.
    package var primary: Language { .swift }

    package subscript(label: String) -> (any FrontEnd)? { places[label].map { all[$0] } }

    /// The names of the languages whose samples are checked without an attribute that asks for it.
    package func checked(under settings: CheckSettings) -> Set<String> {
        let labels = settings.languages?.map(\.value) ?? []
        let chosen =
            labels.contains(CheckSettings.allLanguages) ? all : labels.compactMap { self[$0] }
        return Set(chosen.map(\.language.name) + [primary.name])
    }

    /// A finding for each language of `checked-languages`, `editions` or `prelude` that is not one
    /// of these.
    package func faults(in settings: CheckSettings, rule: Rule) -> [Diagnostic] {
        let names = all.map(\.language.name)
        let labels = (settings.languages ?? []).filter { $0.value != CheckSettings.allLanguages }
        return (labels + settings.editions.map(\.language) + settings.preludes.map(\.language))
            .filter { self[$0.value] == nil }
            .map { label in
                let fix = label.value.suggestion(among: names)
                return Diagnostic(
                    rule, "'\(label.value)' is not a language that can be checked", at: label.span,
                    fix: Fix(fix ?? "use one of: " + names.joined(separator: ", ")))
            }
    }
}

/// Guesses the language of one chapter's unlabelled fences, in order.
package protocol LanguageGuess: Sendable {
    /// Nil for plain text.
    mutating func label(for code: String) -> String?

    /// Is called with each sample as it is read, since a later one may continue it.
    mutating func follow(_ sample: CodeSample)
}

extension Language {
    package static let swift = {
        var swift = Language(
            name: "swift", title: "Swift", hidesLinesWithHash: true, isRunnable: true)
        swift.placeholderStart = "<#"
        return swift
    }()
}
