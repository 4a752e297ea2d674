import BookModel
import Foundation
import TestSupport
import Testing

@testable import PatternChecker

struct DefinitionTests {
    private static let repository = """
        title: Repository
        roles:
          repository: Hides the storage.
          client: {count: 1+}
        require:
          - repository is a protocol
          - client holds repository: a test can then replace it
        forbid:
          - client knows URLSession|*Database
        related: facade
        """

    private static func load(_ text: String, as file: String = "patterns/repository.yml") -> (
        library: PatternLibrary, findings: [Diagnostic]
    ) {
        PatternLibrary.load(bookFiles: [(file, Array(text.utf8))])
    }

    @Test(arguments: [repository, "\u{FEFF}" + repository.replacing("\n", with: "\r\n")])
    func aBookDefinesItsOwnPattern(text: String) {
        let (library, findings) = Self.load(text)
        #expect(findings == [] && library.description(of: "repository")?.related == ["facade"])
        let code = "protocol Books {}\nstruct Shelf { let books: Books }"
        #expect(
            CheckedStructure(fence("pattern=repository", code), library: library).assignment
                == "repository:Books client:Shelf")
        let leaking = code + "\nextension Shelf { func open() { BookDatabase().open() } }"
        #expect(
            CheckedStructure(fence("pattern=repository", leaking), library: library).summary == [
                "4 pattern-mismatch"
            ])
    }

    @Test func aBooksFileReplacesABuiltInOne() {
        let library = Self.load(
            "roles: {only: }\nrequire: only shares one instance", as: "patterns/singleton.yaml"
        )
        .library
        let markdown = fence("pattern=singleton", "class Sun { static let shared = Sun() }")
        #expect(
            library.names == PatternLibrary.builtIn.names
                && CheckedStructure(markdown, library: library).assignment == "only:Sun")
    }

    @Test(arguments: [
        (
            "client holds repository", "client hlods repository", 7,
            "'hlods repository' is not a relation"
        ),
        ("client holds repository", "client holds repositry", 7, "'repositry' is not a role"),
        ("client knows", "user knows", 9, "'user' is not a role"),
        ("*Database", "*Database;", 9, "is not a role"),
        ("forbid:", "forbids:", 8, "'forbids' is not a key"),
        ("count: 1+", "count: lots", 4, "'lots' is not a count"),
        ("related: facade", "related: facad", 10, "'facad' is not a pattern"),
        ("title: Repository", "title: Repository: a store", 1, "quotes"),
        ("title: Repository", "title: [a, b]", 1, "text is expected"),
        (
            "  client: {count: 1+}", "  client: {count: 1+}\n  cache: Idle.", 5,
            "no required rule names the role 'cache'"
        ),
        (repository, "", 1, "must be written as"),
        (repository, "title: Nothing", 1, "needs roles"),
    ])
    func aFaultIsReportedOnceAtItsLine(old: String, new: String, line: Int, words: String) {
        let (library, findings) = Self.load(Self.repository.replacing(old, with: new))
        #expect(
            findings.map(\.span.start.line) == [line]
                && findings.map(\.rule) == [.patternDefinition])
        #expect(findings.first?.message.contains(words) == true, "\(findings)")
        #expect(
            CheckedStructure(fence("pattern=repository", "struct A {}"), library: library).summary
                == [])
    }

    @Test(arguments: [
        "client knows URLSession.", "client knows URLSession .",
        "client knows URLSession.: it leaks",
    ])
    func aFullStopIsNoPartOfAProhibitedName(rule: String) {
        let (library, findings) = Self.load(
            Self.repository.replacing("client knows URLSession|*Database", with: rule))
        let code = "protocol Books {}\nstruct Shelf { let books: Books; let session: URLSession }"
        #expect(findings == [])
        #expect(
            CheckedStructure(fence("pattern=repository", code), library: library).summary == [
                "3 pattern-mismatch"
            ])
    }

    @Test func anExplanationGivesTheRolesAndTheRules() throws {
        let explanation = try #require(
            Self.load(Self.repository).library.explanation(of: "repository"))
        for words in [
            "client (one or more)", "the client holds the repository, because a test",
            "the client does not know URLSession", "Related: facade",
        ] {
            #expect(explanation.contains(words))
        }
    }

    @Test func theManualNamesEverySmellAndOnlyPhrasesThatExist() throws {
        let manual = try String(
            contentsOf: Repository.root.appending(path: "docs/patterns.md"), encoding: .utf8)
        #expect(PatternLibrary.builtIn.smellNames.filter { !manual.contains("`\($0)`") } == [])
        let rows = manual.split(separator: "\n").drop { !$0.hasPrefix("| Relation") }.prefix {
            $0.hasPrefix("|")
        }
        let phrases = rows.flatMap { $0.split(separator: "|")[0].matches(of: /`(.+?)`/) }.map {
            String($0.1)
        }
        #expect(phrases.count == 74)
        #expect(
            phrases.filter { PatternVocabulary.builtInPhrases[$0.replacing("X", with: "_")] == nil }
                == [])
    }

    @Test func thePreludeHasTheSortsThatTheCheckerAsksAbout() {
        #expect(
            KnownSort.allCases.filter { PatternVocabulary.builtInPhrases[$0.rawValue] == nil } == []
        )
    }

    @Test func theBuiltInSmellsAreTheRulesThatTheManualDescribes() {
        #expect(
            PatternLibrary.builtIn.smells.map(\.name) == Rule.allCases.compactMap(\.smell).sorted())
    }
}
