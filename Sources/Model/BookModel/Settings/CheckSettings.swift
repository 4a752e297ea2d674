/// What both `book.yml` and a chapter's front matter may say about checking.
package struct CheckSettings: Hashable, Codable, Sendable {
    /// `unlabelled:`, which replaces the guess.
    package enum Unlabelled: String, CaseIterable, Codable, Sendable {
        case guess, swift, text
    }

    /// `smells:`, the samples in which smells are looked for.
    package enum SmellScope: String, CaseIterable, Codable, Sendable {
        case patterns, all
    }

    /// `claims:`, what besides `pattern` claims a pattern.
    package enum ClaimSource: String, CaseIterable, Codable, Sendable {
        case explicit, titles
    }

    /// `groups:`, what besides `group` makes one program of several samples.
    package enum Grouping: String, CaseIterable, Codable, Sendable {
        case explicit, sections
    }

    /// The hidden lines that begin every program of one language.
    package struct Prelude: Hashable, Codable, Sendable {
        /// A label, in lower case.
        package var language: Located<String>
        package var code: Located<String>

        package init(language: Located<String>, code: Located<String>) {
            self.language = language
            self.code = code
        }
    }

    /// The version of another language that its samples are written in, as `swift-version` is for
    /// Swift.
    package struct Edition: Hashable, Codable, Sendable {
        /// A label, in lower case.
        package var language: Located<String>
        package var name: String

        package init(language: Located<String>, name: String) {
            self.language = language
            self.name = name
        }
    }

    /// Stands for every language among `languages`.
    package static let allLanguages = "all"

    package var rules: [Rule: Severity] = [:]
    /// The smells under `rules:` that are not built in, which must be defined in the book's own
    /// files.
    package var ownSmells: [Located<String>] = []
    /// `checked-languages:`, as labels in lower case.
    package var languages: [Located<String>]?
    package var claims: ClaimSource?
    package var unlabelled: Unlabelled?
    package var smells: SmellScope?
    /// `samples:`, the depth for a sample of a checked language that asks for none.
    package var depth: CheckDepth?
    /// `swift-version:`, the language mode for `patternbook test`.
    package var swiftVersion: String?
    /// `editions:`. Of several for one language, the last applies.
    package var editions: [Edition] = []
    /// `timeout:`, the seconds that compiling or running one sample may take.
    package var timeout: Int?
    package var grouping: Grouping?
    /// `prelude:`. Of several for one language, the last holds.
    package var preludes: [Prelude] = []
    /// `sources:`, the folders that samples may be excerpts from.
    package var sources: [Located<String>]?

    package init() {}

    /// These settings, with whatever a chapter says in their place.
    package func overridden(by chapter: CheckSettings) -> CheckSettings {
        var merged = chapter
        merged.rules = rules.merging(chapter.rules) { $1 }
        merged.unlabelled = chapter.unlabelled ?? unlabelled
        merged.languages = chapter.languages ?? languages
        merged.claims = chapter.claims ?? claims
        merged.smells = chapter.smells ?? smells
        merged.depth = chapter.depth ?? depth
        merged.swiftVersion = chapter.swiftVersion ?? swiftVersion
        merged.editions = editions + chapter.editions
        merged.timeout = chapter.timeout ?? timeout
        merged.grouping = chapter.grouping ?? grouping
        merged.preludes = preludes + chapter.preludes
        merged.sources = chapter.sources ?? sources
        return merged
    }
}

/// How far a sample's behaviour is checked.
package enum CheckDepth: String, CaseIterable, Codable, Sendable {
    case syntax, compile, run
}
