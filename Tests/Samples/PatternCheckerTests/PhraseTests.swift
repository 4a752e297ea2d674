import BookModel
import Testing

@testable import PatternChecker

/// `define:`, `every` and `named`.
struct PhraseTests {
    private static let watched = """
        roles: {watched: , watcher: }
        require:
          - watched reports to watcher
        forbid:
          - watched leaks watcher
        define:
          # In didSet.
          T reports to X: T has M, M is watched, M calls X
          M is watched: M is stored, M performs S, S is in a property observer
          T leaks X:
            - T has M, M is not private, M is stored, M has the result X
            - T returns X
        """
    private static let gauge = """
        struct Ear { func hear() {} }
        struct Gauge {
            private let ear: Ear
            var depth = 0 { didSet { ear.hear() } }
        }
        """

    private static func load(_ files: [String: String]) -> (
        library: PatternLibrary, findings: [Diagnostic]
    ) {
        PatternLibrary.load(bookFiles: files.map { ("patterns/" + $0.key, Array($0.value.utf8)) })
    }

    private static func check(_ code: String, against definition: String) -> CheckedStructure {
        let (library, findings) = load(["own.yml": definition])
        #expect(findings == [])
        return CheckedStructure(fence("pattern=own", code), library: library)
    }

    @Test func aFileDefinesPhrasesInAnyOrder() {
        #expect(
            Self.check(Self.gauge, against: Self.watched).assignment == "watched:Gauge watcher:Ear")
    }

    @Test func aMessageUsesTheAuthorsWordsAndPointsAtTheMember() {
        let leaking = Self.check(Self.gauge.replacing("private ", with: ""), against: Self.watched)
        #expect(
            leaking.summary == ["4 pattern-mismatch"]
                && leaking.verdicts.joined().contains("Gauge leaks Ear"))
        let silent = Self.check(Self.gauge.replacing("ear.hear()", with: ""), against: Self.watched)
        #expect(silent.verdicts.joined().contains("does not report to"), "\(silent.verdicts)")
    }

    @Test func codeThatIsLeftOutRaisesADoubtOnlyWhereAPhraseLooks() {
        let definition = "roles: {a: , b: }\nrequire: [a holds b, a takes b]"
        let code = "struct B {}\nstruct A { let b: B; func run() { ... } }"
        #expect(
            Self.check(code, against: definition).summary.joined().hasSuffix("pattern-mismatch"))
        let calling = definition.replacing("takes", with: "calls")
        #expect(Self.check(code, against: calling).summary == ["3 pattern-unverified"])
    }

    @Test(arguments: [
        ("M is watched, M calls", "M is wached, M calls", 8, "'is wached' is not a relation"),
        (
            "M is stored, M performs", "M reports to anything, M performs", 8,
            "is defined by itself, by way of"
        ),
        ("M performs S, S is in", "S is in", 9, "the variable S has no value"),
        ("- T returns X", "- T keeps state", 12, "the variable X has no value"),
        ("- T returns X", "- T does not return X", 12, "the variable X has no value"),
        ("- T returns X", "- T returns X or T has M", 12, "give values to different variables"),
        ("T has M, M is watched", "T has M and M is watched", 8, "'and' does not join"),
        ("T has M, M is watched", "it has M, M is watched", 8, "'it' is not a variable"),
        ("  # In didSet.", "  T may win: T is a class", 7, "cannot be a phrase"),
        ("  # In didSet.", "  A is watched: A is a class", 9, "is defined twice"),
    ])
    func aFaultIsReportedOnceAtItsLine(old: String, new: String, line: Int, words: String) {
        let findings = Self.load(["own.yml": Self.watched.replacing(old, with: new)]).findings
        #expect(
            findings.map(\.span.start.line) == [line]
                && findings.map(\.rule) == [.patternDefinition])
        #expect(findings.first?.message.contains(words) == true, "\(findings)")
    }

    @Test func aLongChainOfDefinitionsIsRefused() {
        let chain =
            (0..<1000).map { "  T is deep\($0): T is deep\($0 + 1)" } + [
                "  T is deep1000: T is a class"
            ]
        let findings = Self.load(["phrases/deep.yml": "define:\n" + chain.joined(separator: "\n")])
            .findings
        #expect(findings.first?.message.contains("rests on") == true)
    }

    @Test func aBooksPhrasesServeAllItsFilesAndLeaveTheBuiltInOnesAlone() {
        let (library, findings) = Self.load([
            "phrases/ours.yml": "define:\n  T shares one instance: T is a struct",
            "own.yml": "roles: {only: }\nrequire: only shares one instance",
        ])
        #expect(findings == [])
        #expect(
            CheckedStructure(fence("pattern=own", "struct A {}"), library: library).assignment
                == "only:A")
        #expect(
            CheckedStructure(fence("pattern=singleton", "struct A {}"), library: library).assignment
                == "")
    }

    @Test func everyHoldsTheTypesThatOtherRulesChose() {
        let definition =
            "roles: {port: , user: {count: 1+}}\nrequire: [user holds port, user calls port]"
        let code =
            "protocol P { func f() }\nstruct A { let p: P; func g() { p.f() } }\nstruct B { let p: P }"
        #expect(Self.check(code, against: definition).assignment == "port:P user:A")
        let strict = definition.replacing("user calls", with: "every user calls")
        #expect(Self.check(code, against: strict).verdicts.joined().contains("B does not call P"))
    }

    @Test func aTypeThatIsCastByNameCannotEscapeAProhibition() {
        let definition = """
            roles: {use-case: {count: 1+, named: "*UseCase"}}
            require: use-case is a struct
            forbid: use-case knows URLSession
            """
        let code = "struct AUseCase {}\nstruct Other { let s: URLSession }\n"
        #expect(Self.check(code, against: definition).assignment == "use-case:AUseCase")
        let stray = Self.check(code + "class BUseCase { let s: URLSession }", against: definition)
        #expect(stray.verdicts.joined().contains("BUseCase knows URLSession"))
    }

    @Test func theReferenceListsEveryFactAndGivesADefinitionWithItsComment() throws {
        let reference = PatternLibrary.builtIn.phraseReference
        let facts = Fact.allCases.map { " " + $0.rawValue.replacing("_", with: "") }
        let words = facts + Measure.allCases.map(\.rawValue) + Quality.allCases.map(\.rawValue)
        #expect(words.filter { !reference.contains($0) } == [])
        let explanation = try #require(
            Self.load(["own.yml": Self.watched]).library.explanation(ofPhrase: "reports to"))
        #expect(explanation.contains("# In didSet.\nT reports to X:"))
        #expect(
            PatternLibrary.builtIn.explanation(ofPhrase: "holds X weakly")?.contains("M is weak")
                == true)
    }
}
