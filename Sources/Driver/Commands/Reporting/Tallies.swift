import BookBuilder
import BookModel

extension Report {
    private static let mostLanguagesNamed = 8

    /// Such as "5 chapters with 58 samples".
    var extent: String {
        "\(counted(chapterCount, "chapter")) with \(counted(sampleCount, "sample"))"
    }

    /// Such as "Samples checked: 40 Swift. Only highlighted: 2 haskell, 1 sh." Nil for a book
    /// without code.
    var coverage: String? {
        let sentences = [
            ("Samples checked", \LanguageTally.checked), ("Only highlighted", \.highlighted),
        ]
        .compactMap { title, count in list(count).map { "\(title): \($0)." } }
        guard !sentences.isEmpty else { return nil }
        return (list(\.checked) == nil ? "No sample was checked. " : "")
            + sentences.joined(separator: " ")
    }

    /// Such as "5 claims of a pattern: 3 hold, 1 flawed, 1 mismatched." Nil for a book without any.
    var verdictTally: String? {
        let parts = ClaimVerdict.Kind.allCases.compactMap { kind in
            let count = claims.count { $0.kind == kind }
            let word =
                kind == .holds && count > 1
                ? "hold" : kind == .mismatch ? "mismatched" : kind.rawValue
            return count == 0 ? nil : "\(count) \(word)"
        }
        return parts.isEmpty
            ? nil
            : "\(counted(claims.count, "claim")) of a pattern: \(parts.joined(separator: ", "))."
    }

    /// The commonest first.
    private func list(_ count: KeyPath<LanguageTally, Int>) -> String? {
        let tallies = languages.filter { $0[keyPath: count] > 0 }.sorted {
            $0[keyPath: count] > $1[keyPath: count]
        }
        let named = tallies.prefix(Self.mostLanguagesNamed).map { tally in
            let title = FrontEnds.installed[tally.language]?.language.title ?? tally.language
            return "\(tally[keyPath: count]) \(title)"
        }
        let rest = tallies.dropFirst(Self.mostLanguagesNamed).reduce(0) { $0 + $1[keyPath: count] }
        return named.isEmpty
            ? nil : (named + (rest > 0 ? ["\(rest) others"] : [])).joined(separator: ", ")
    }
}

extension TranslationTally {
    /// Such as "de: 12 of 40 chapters translated (30%), 2 with stale samples."
    var line: String {
        var parts = [
            """
            \(translated) of \(counted(chapters, "chapter")) translated \
            (\(translated * 100 / max(1, chapters))%)
            """
        ]
        if stale > 0 { parts.append("\(stale) with stale samples") }
        if let first = withoutOriginal.first {
            parts.append(
                """
                \(withoutOriginal.count) without an original \
                (\(first)\(withoutOriginal.count > 1 ? ", …" : ""))
                """
            )
        }
        return "\(language): \(parts.joined(separator: ", "))."
    }
}

/// `1 error`, `2 errors`.
func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
}
