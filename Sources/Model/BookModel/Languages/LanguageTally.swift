/// How many samples of one language were checked, and how many were only highlighted.
package struct LanguageTally: Hashable, Codable, Sendable {
    package var language: String
    package var checked: Int
    package var highlighted: Int

    package init(language: String, checked: Int, highlighted: Int) {
        self.language = language
        self.checked = checked
        self.highlighted = highlighted
    }

    /// Output and drawings are not code, so they are left out.
    package static func totals(of samples: [CodeSample], checked: Set<Int>) -> [LanguageTally] {
        totals(
            of: samples.enumerated().filter { !$1.isOutput && !$1.isDiagram }.map { index, sample in
                let count = checked.contains(index) ? 1 : 0
                return LanguageTally(
                    language: sample.languageName, checked: count, highlighted: 1 - count)
            })
    }

    /// One for each language among `tallies`, in alphabetical order.
    package static func totals(of tallies: some Sequence<LanguageTally>) -> [LanguageTally] {
        let totals = Dictionary(tallies.map { ($0.language, $0) }) { sum, next in
            LanguageTally(
                language: sum.language, checked: sum.checked + next.checked,
                highlighted: sum.highlighted + next.highlighted)
        }
        return totals.values.sorted { $0.language < $1.language }
    }
}
