import BookModel
import PatternChecker
import TestSupport
import Testing

struct ClaimTests {
    private static let contract = "protocol Ear: AnyObject { func heard() }"
    private static let bell =
        "final class Bell { weak var ear: Ear?; func ring() { ear?.heard() } }"
    private static let verger = "final class Verger: Ear { func heard() {} }"
    private static let all = [contract, bell, verger].joined(separator: "\n")
    private static let singleton =
        "final class Sun { static let shared = Sun(); private init() {} }"

    @Test(arguments: [
        (
            fence("pattern=delegat", all),
            "pattern-unknown: there is no pattern 'delegat'; did you mean 'delegate'?"
        ),
        (
            fence("pattern=delegate roles=owner:Bell", all),
            "pattern-unknown: the delegate pattern has no role 'owner'"
        ),
        (
            fence("pattern=delegate roles=Bell", all),
            "pattern-unknown: 'Bell' is not a role and its type"
        ),
        (
            fence("pattern=delegate roles=delegator:Bel", all),
            "pattern-mismatch: Bel is named as the delegator, but"
        ),
        (
            fence("pattern=delegate roles=\"delegator:Bell delegate:Bell\"", all),
            "Bell is named in two roles"
        ),
        (fence("pattern=delegate roles=delegator:Verger", all), "Verger does not hold one Ear"),
        (
            fence("pattern=delegate", bell + "\n" + verger),
            "pattern-unverified: cannot tell whether this is the delegate"
        ),
        (
            fence("pattern=delegate", all.replacing("ear?.heard()", with: "...")),
            "pattern-unverified"
        ),
        (
            fence("pattern=delegate", all.replacing("ear?.heard()", with: "/* ... */")),
            "pattern-unverified"
        ),
        (fence("pattern=observer", "class Bell { ... }"), "pattern-mismatch"),
        (fence("smell=strong-delegat", all), "pattern-unknown: there is no smell"),
    ])
    func saysWhyAClaimDoesNotHold(markdown: String, words: String) {
        let checked = CheckedStructure(markdown)
        #expect(
            checked.verdicts.count == 1 && checked.verdicts.joined().contains(words),
            "\(checked.verdicts)")
        #expect(checked.report.patterns.isEmpty)
    }

    @Test func aMismatchNamesTheCastingAndStandsAtTheOffendingLine() {
        let checked = CheckedStructure(
            fence("pattern=delegate", Self.all.replacing("weak ", with: "")))
        #expect(checked.summary == ["3 pattern-mismatch"])
        #expect(
            checked.verdicts.joined().contains("delegator: Bell; contract: Ear; delegate: Verger"))
    }

    @Test func aGroupIsOneProgramAndIsDrawnWhereTheAuthorAsks() {
        let markdown =
            fence("group=a diagram", Self.bell) + fence("", "struct Other {}")
            + fence("group=a pattern=delegate", Self.verger)
            + fence("group=a roles=\"delegator: Bell\"", Self.contract)
        let report = CheckedStructure(markdown).report
        #expect(report.findings == [] && report.patterns.map(\.samples) == [[0, 2, 3]])
        #expect(
            report.diagrams.map(\.sample) == [0] && report.patterns.map(\.shownAfter) == [0]
                && report.diagrams.first?.pattern?.name == "delegate")
    }

    @Test func theRolesFollowTheLastListingThatPlaysOne() {
        let markdown = [Self.contract, Self.bell, Self.verger, "struct Other {}"]
            .map { fence("group=a pattern=delegate", $0) }.joined()
        #expect(Set(CheckedStructure(markdown).report.patterns.map(\.shownAfter)) == [2])
    }

    @Test func aDiagramLeavesOutHiddenTypesThatPlayNoRole() {
        let code = "# struct Scaffold {}\n# \(Self.contract)\n\(Self.bell)\n\(Self.verger)"
        let diagram = CheckedStructure(fence("pattern=delegate diagram", code)).report.diagrams
            .first
        #expect(diagram?.graph.types.map(\.name) == ["Ear", "Bell", "Verger"])
    }

    @Test func aRoleHasOnePlaceAmongAChaptersDiagrams() {
        let markdown =
            fence("pattern=singleton diagram", Self.singleton)
            + fence("pattern=delegate diagram", Self.all)
        let roles = ["singleton", "delegator", "contract", "delegate"]
        let colours = CheckedStructure(markdown).report.diagrams.map { diagram in
            roles.map(diagram.colours.className(of:))
        }
        let expected = (1...4).map { "pb-role-\($0)" }
        #expect(colours == [expected, expected])
    }

    @Test func aDiagramOfNothingIsSaidToBe() {
        #expect(CheckedStructure(fence("diagram", "print(1)")).summary == ["1 sample-unchecked"])
    }

    @Test func aPluralRoleTakesEveryTypeThatFits() {
        let checked = CheckedStructure(
            fence("pattern=delegate", Self.all + "\nclass Dog: Ear {}\nclass Cat {}"))
        #expect(checked.assignment == "delegator:Bell contract:Ear delegate:Verger delegate:Dog")
    }

    @Test func namesBreakTies() {
        let code = Self.singleton + "\n" + Self.singleton.replacing("Sun", with: "MoonSingleton")
        #expect(
            CheckedStructure(fence("pattern=singleton", code)).assignment
                == "singleton:MoonSingleton")
    }

    @Test(arguments: ["ignore", "fails", "smell=singleton-reach"])
    func aChaptersClaimLeavesOutSamplesThatAreNotMeant(attribute: String) {
        let spoiler = fence(
            attribute, "extension Sun { convenience init(size: Int) { Moon.shared.rise() } }")
        #expect(
            CheckedStructure(fence("", Self.singleton) + spoiler, claiming: "singleton").assignment
                == "singleton:Sun")
    }

    @Test(arguments: ["", "diagram"])
    func aMemberThatFailsChangesNoVerdict(attribute: String) {
        let spoiler = fence(
            "group=g compile fails " + attribute, "extension Sun { convenience init(size: Int) {} }"
        )
        #expect(
            CheckedStructure(fence("group=g pattern=singleton", Self.singleton) + spoiler).summary
                == [])
    }

    @Test func namesAreCheckedInAnyLanguage() {
        let markdown =
            "```haskell pattern=singelton smell=nope\n```\n```haskell pattern=singleton diagram\n```\n"
        #expect(CheckedStructure(markdown).summary == ["1 pattern-unknown", "1 pattern-unknown"])
    }

    @Test func aChapterWithoutSamplesProvesNothing() {
        #expect(
            CheckedStructure("Only words.", claiming: "singleton").summary == ["1 pattern-mismatch"]
        )
    }

    @Test(arguments: [
        // It grows.
        [
            "final class Sun { static let shared = Sun() }",
            "final class Sun {\n...\nprivate init() {}\n}",
        ],
        ["final class Sun { static let shared = Sun() }", "final class Sun { private init() {} }"],
        // It is rewritten.
        ["final class Sun { static let shared = Sun(); init(size: Int) {} }", singleton],
        // It goes on in the next sample.
        ["final class Sun {\nstatic let shared = Sun()", "private init() {}\n}"],
        ["extension Sun { static let shared = Sun() }", "final class Sun { private init() {} }"],
    ])
    func aTypeMayBeSpreadOverSamples(samples: [String]) {
        #expect(
            CheckedStructure(samples.map { fence("", $0) }.joined(), claiming: "singleton").summary
                == [])
    }

    @Test func aChapterAboutAPatternHasTheBooksSections() {
        var settings = BookSettings()
        settings.sections = ["Intent", "Known Uses"]
        let chapter = ParsedChapter(fence("", Self.singleton))
        let checked = CheckedStructure(
            chapter, claiming: "singleton", settings: settings, headings: ["1. intent:"])
        #expect(
            checked.verdicts == [
                "section-missing: this chapter about a pattern has no section 'Known Uses'"
            ])
        #expect(CheckedStructure(chapter, settings: settings).summary == [])
    }

    @Test func theVerdictDoesNotDependOnTheOrderOfDeclarations() {
        var generator = SeededGenerator(seed: 4)
        for fixture in PatternFixture.all {
            let lines = fixture.code.split(separator: "\n")
            guard lines.allSatisfy({ $0.hasSuffix("}") && $0.first != " " && $0 != "}" }) else {
                continue
            }
            let shuffled = lines.shuffled(using: &generator).joined(separator: "\n")
            let checked = CheckedStructure(fence("pattern=\(fixture.pattern)", shuffled))
            #expect(checked.report.patterns.isEmpty != fixture.holds, "\(fixture.testDescription)")
        }
    }

    @Test func circularDeclarationsEnd() {
        let code =
            "class A: B { let x = y; let y = x }\nclass B: A {}\ntypealias C = D\ntypealias D = C\nstruct E: C { let d: D }"
        #expect(CheckedStructure(fence("pattern=bridge", code)).summary.count == 1)
    }

    @Test func aSearchThatIsTooLargeIsGivenUp() {
        let definition =
            "roles: {a: , b: , c: , d: , e: , f: }\nrequire: a holds b or c holds d or e holds f"
        let library = PatternLibrary.load(bookFiles: [("patterns/wide.yml", Array(definition.utf8))]
        ).library
        let code = (1...40).map { "struct T\($0) {}" }.joined(separator: "\n")
        #expect(
            CheckedStructure(fence("pattern=wide", code), library: library).summary == [
                "1 pattern-unverified"
            ])
    }
}
