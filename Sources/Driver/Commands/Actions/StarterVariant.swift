import BookBuilder
import BookModel
import TreeSitterFrontEnd

/// The starter book in one language. Its files are written for Swift, and another language brings
/// only its sample.
struct StarterVariant {
    private let frontEnd: any FrontEnd
    /// Nil for Swift.
    private let sample: String?

    init(label: String) throws(UsageError) {
        func sample(in language: Language) -> String? {
            LanguageLibrary.installed[language.name]?.folder.text(of: "starter.txt")
        }
        let offered = FrontEnds.installed.all.map(\.language).filter {
            $0 == .swift || sample(in: $0) != nil
        }
        guard let frontEnd = FrontEnds.installed[label], offered.contains(frontEnd.language) else {
            let names = offered.map(\.name).joined(separator: ", ")
            throw UsageError(
                message: "'--code' takes one of \(names), not '\(label)'", command: .initialise)
        }
        self.frontEnd = frontEnd
        self.sample = sample(in: frontEnd.language)
    }

    /// What has to be done before its sample can be checked.
    var advice: [String] {
        frontEnd.obstacle.map { ["Since \($0.reason), first \($0.remedy)"] } ?? []
    }

    /// `tested` are the languages in which a book that is already there compiles or runs samples.
    func text(of file: String, inSwift text: String, tested: [String]) -> String {
        if file.hasSuffix("/pages.yml") {
            let languages = Set(tested + [frontEnd.language.name]).sorted().joined(separator: " ")
            return text.replacing("LANGUAGES: swift", with: "LANGUAGES: " + languages)
        }
        guard let sample else { return text }
        let language = frontEnd.language
        switch file {
        case "book.yml":
            return text + "checked-languages: [\(language.name)]\n"
        case "content/README.md":
            return text.replacing(Language.swift.title, with: language.title)
        case "content/strategy.md":
            // The prose, the fence's label and code, a blank line, the output, and the last line
            // feed.
            var parts = text.split(separator: "```", omittingEmptySubsequences: false).map(
                String.init)
            parts[0] = parts[0].replacing("`swift`", with: "`\(language.name)`")
            parts[1] =
                """
                \(language.name) pattern=strategy \
                diagram\(language.isRunnable ? " run" : "")\n\(sample)
                """
            return parts.joined(separator: "```")
        default:
            return text
        }
    }
}
