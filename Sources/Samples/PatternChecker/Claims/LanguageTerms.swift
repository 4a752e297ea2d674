/// Puts a message into the words of a sample's language. The definitions use Swift's.
struct LanguageTerms {
    private var replacements = [(swift: "an abstraction", own: "a protocol or a base class")]

    init(language: String, index: TypeIndex) {
        guard language != "swift" else { return }
        let declared = index.all.lazy.filter { $0.kind == .protocol }.compactMap(
            \.declared?.declaration.keyword)
        let interface = declared.first { $0 == "trait" || $0 == "module" } ?? "interface"
        replacements += [
            ("a protocol", (interface == "interface" ? "an " : "a ") + interface),
            ("protocol", interface),
            ("an initializer", "a constructor"), ("initializer", "constructor"),
        ]
    }

    /// Only whole words that follow a space are replaced, so that an author's names stay as they
    /// are.
    func translate(_ text: String) -> String {
        replacements.reduce(text) { $0.replacing(" " + $1.swift, with: " " + $1.own) }
    }
}
