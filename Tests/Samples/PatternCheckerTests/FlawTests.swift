import BookModel
import Testing

@testable import PatternChecker

/// `flaws:`, `distinguish:` and the facts about the flow of values.
struct FlawTests {
    private static let definition = """
        usual-names: "*Gateway"
        roles: {gateway: , client: {count: 1+}}
        require: [gateway is a protocol, client holds gateway]
        distinguish: [client is not a class]
        flaws:
          - where: client fails to keep P, P has the type gateway
            say: "{client} drops '{P}', which is a {gateway}"
            at: P
        """

    private static func load(_ text: String) -> (library: PatternLibrary, findings: [Diagnostic]) {
        PatternLibrary.load(bookFiles: [("patterns/own.yml", Array(text.utf8))])
    }

    private static func check(_ code: String) -> CheckedStructure {
        CheckedStructure(
            fence("pattern=own", "protocol Archive {}\n" + code), library: load(definition).library)
    }

    private static func shelf(_ body: String, named name: String = "Shelf") -> String {
        """
        struct \(name) {
            var archive: Archive?
            mutating func use(_ new: Archive) { \(body) }
            private mutating func keep(_ value: Any) { archive = value as? Archive }
            private func log(_ value: Any) { print(value) }
        }
        """
    }

    @Test(arguments: [
        "archive = new", "let copy = new; archive = copy", "keep(new)", "archive = [new].first",
        "queue.async { self.archive = new }",
        "var all: [Archive] = []; all.append(new); archive = all[0]", "...",
    ])
    func aValueThatMayArriveIsNoFlaw(body: String) {
        #expect(Self.check(Self.shelf(body)).summary == [])
    }

    @Test(arguments: [
        "", "print(new)", "log(new)", "let archive = new; print(archive)", "archive = nil",
    ])
    func aValueThatNeverArrivesIsAFlawAtItsLine(body: String) {
        let checked = Self.check(Self.shelf(body))
        #expect(checked.summary == ["5 pattern-flaw"])
        #expect(checked.report.findings.first?.message == "Shelf drops 'new', which is an Archive")
        #expect(checked.report.patterns.isEmpty && checked.report.verdicts.map(\.kind) == [.flawed])
    }

    @Test func aTestDoubleHasNoFlaw() {
        #expect(Self.check(Self.shelf("", named: "MockShelf")).summary == [])
    }

    @Test func aUsualNameSkipsOnlyTheRulesThatDistinguish() {
        #expect(
            Self.check("class Shelf { let archive: Archive }").report.verdicts.map(\.kind) == [
                .mismatch
            ])
        #expect(Self.check("class ShelfGateway { let archive: Archive }").summary == [])
        #expect(Self.check("class ShelfGateway {}").report.verdicts.map(\.kind) == [.mismatch])
    }

    @Test func aVerdictKeepsTheLineThatMeetsEachRule() throws {
        let verdict = try #require(Self.check(Self.shelf("archive = new")).report.verdicts.first)
        #expect(
            verdict.proof.map { "\($0.sentence) \($0.span?.start.line ?? 0)" } == [
                "Archive is a protocol 2", "Shelf holds Archive 4",
            ])
        let extent = try #require(verdict.roles.last?.players.first?.extent)
        #expect(extent.start.line == 3 && extent.end.line == 8)
    }

    @Test(arguments: [
        ("at: P", "at: Q", 8, "the variable Q has no value"),
        ("{P}", "{Q}", 7, "the variable Q has no value"),
        ("client fails", "clint fails", 6, "'clint' is not a variable"),
        ("at: P", "example: {old: a, new: b}", 8, "this example has no code"),
    ])
    func aFaultInAFlawIsReportedAtItsLine(old: String, new: String, line: Int, words: String) {
        let findings = Self.load(Self.definition.replacing(old, with: new)).findings
        #expect(
            findings.map(\.span.start.line) == [line]
                && findings.first?.message.contains(words) == true, "\(findings)")
    }
}
