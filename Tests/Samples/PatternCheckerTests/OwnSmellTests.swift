import BookModel
import PatternChecker
import Testing

struct OwnSmellTests {
    private static let longList = """
        sign: a method has more than 2 parameters
        remedy: gather them in a type
        find:
          - where: T has its own M, M takes in more than 2 P
            say: "{T}.{M} has too many parameters"
        """
    private static let code =
        "struct Till {\nfunc ring(a: Int) {}\nfunc sell(a: Int, b: Int, c: Int) {}\n}"

    private static func load(_ text: String, as name: String = "long-list") -> (
        PatternLibrary, [Diagnostic]
    ) {
        let (library, findings) = PatternLibrary.load(bookFiles: [
            ("patterns/smells/\(name).yml", Array(text.utf8))
        ])
        return (library, findings)
    }

    private static func check(_ markdown: String, with library: PatternLibrary) -> CheckedStructure
    {
        var settings = BookSettings()
        settings.checks.smells = .all
        return CheckedStructure(ParsedChapter(markdown), settings: settings, library: library)
    }

    @Test func isARuleOfItsOwnAndCanBeClaimed() {
        let library = Self.load(Self.longList).0
        let checked = Self.check(fence("", Self.code), with: library)
        #expect(checked.summary == ["4 smell-long-list"])
        #expect(checked.report.findings.map(\.message) == ["Till.sell has too many parameters"])
        #expect(Self.check(fence("smell=long-list", Self.code), with: library).summary == [])
        #expect(
            Self.check(fence("smell=long-list", "struct A {}"), with: library).summary == [
                "1 smell-absent"
            ])
    }

    @Test func takesThePlaceOfABuiltInOne() {
        let library = Self.load(Self.longList, as: "unwrapped-dependency").0
        #expect(Self.check(fence("", "class Till { var sum: Int! }"), with: library).summary == [])
    }

    @Test(arguments: [("{M}", "{X}", 5), ("takes in", "tkes in", 4), ("remedy", "cure", 2)])
    func aFaultIsReportedOnceAtItsLine(old: String, new: String, line: Int) {
        let (library, findings) = Self.load(Self.longList.replacing(old, with: new))
        #expect(findings.map(\.span.start.line) == [line])
        #expect(Self.check(fence("smell=long-list", Self.code), with: library).summary == [])
    }
}
