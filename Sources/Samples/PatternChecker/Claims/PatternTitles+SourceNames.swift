import BookModel
import ByteText

/// The names of source files and folders are shorter than titles, and often say more than the
/// pattern: `Observer.Conceptual`, `command_es6`, `13_template`.
extension PatternTitles {
    /// Words that say which kind of example it is.
    private static let qualifiers: Set = [
        "example", "examples", "demo", "sample", "samples", "conceptual", "concept", "real",
        "world",
        "realworld", "test", "tests", "spec", "alt", "basic", "classic", "impl", "pattern",
        "patterns",
        "protection", "virtual", "remote", "design", "dp", "es", "js", "ts", "py", "cpp", "java",
        "kotlin", "swift", "go", "rs",
    ]
    /// What follows one of these says how the example is written.
    private static let prepositions: Set = ["with", "using", "in", "via"]
    private static let shortNames = [
        "chain": "chain-of-responsibility", "template": "template-method", "pool": "object-pool",
        "adaptor": "adapter", "di": "dependency-injection", "delegation": "delegate",
    ]
    /// No other thing has these names, so any words may follow them, as in `MVVM-RxSwift`.
    private static let acronyms = ["mvvmc", "mvvm", "mvc", "mvp", "viper"]

    /// The pattern that a chapter's title names, or else its path, from the inside out.
    func pattern(of chapter: Chapter) -> String? {
        guard let path = chapter.sourceName else {
            return pattern(ofChapter: chapter.title, in: chapter.file)
        }
        let title = chapter.title ?? ""
        return pattern(named: title)
            ?? Path.names(in: path).reversed().lazy.compactMap {
                pattern(ofSourceNamed: String($0), chapterTitle: title)
            }.first
    }

    /// `name` is a folder's, or a file's without its extension.
    package func pattern(ofSourceNamed name: String, chapterTitle: String = "") -> String? {
        if let exact = pattern(named: name, chapterTitle: chapterTitle) { return exact }
        let words = name.nameWords.map { $0.lowercased() }.prefix {
            !Self.prepositions.contains($0)
        }
        .filter { !Self.qualifiers.contains($0) && !$0.allSatisfy(\.isNumber) }
        let joined = words.joined()
        let acronym = [2, 1].map { words.prefix($0).joined() }.first(where: Self.acronyms.contains)
        // This name is cut short and misspelt in many ways.
        let short = joined.hasPrefix("chainofres") ? "chain" : joined
        return pattern(named: acronym ?? Self.shortNames[short] ?? joined)
    }
}
