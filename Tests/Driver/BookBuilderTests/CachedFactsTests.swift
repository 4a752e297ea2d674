import BookModel
import SampleReader
import Synchronization
import TestSupport
import Testing

@testable import BookBuilder

struct CachedFactsTests {
    /// Counts the samples that are parsed.
    final class Counting: FrontEnd {
        let inner: any FrontEnd
        let parsed = Mutex<[Int]>([])

        init(_ language: String) throws { inner = try #require(FrontEnds.installed[language]) }

        var language: Language { inner.language }
        var obstacle: Obstacle? { inner.obstacle }
        var dialect: CodeDialect { inner.dialect }
        func quotedRanges(in code: [UInt8]) -> [Range<Int>] { inner.quotedRanges(in: code) }
        func elisions(in code: String) -> [Elision] { inner.elisions(in: code) }

        func read(_ passage: [Int], of samples: [CodeSample], wantsFacts: Bool) -> Reading {
            parsed.withLock { $0 += passage }
            return inner.read(passage, of: samples, wantsFacts: wantsFacts)
        }
    }

    func sample(
        _ code: String, in language: String, file: String = "a.md", line: Int, column: Int = 1
    ) -> CodeSample {
        var text = MappedText()
        text.append(
            code + "\n", file: file, at: SourcePosition(line: line, column: column),
            laterColumn: column)
        let block = CodeBlock(
            info: MappedText(), code: text, span: SourceSpan(file: file, line: line - 1))
        return CodeSample(language: language, code: text, block: block)
    }

    /// Reads samples as the analysis of a chapter with a claim does.
    func read(_ samples: [CodeSample], after earlier: ChapterDetail = ChapterDetail()) throws
        -> (facts: [PassageFacts], detail: ChapterDetail, parsed: [Int])
    {
        let frontEnd = try Counting(samples[0].language)
        let frontEnds = FrontEnds([frontEnd], guess: FrontEnds.installed.guess)
        var programs = ChapterPrograms()
        programs.passages = samples.indices.map { [$0] }
        programs.programs = [
            Program(language: samples[0].language, samples: Array(samples.indices), isChecked: true)
        ]
        var collector = DetailCollector(
            for: samples, earlier: earlier, tools: OutsideTools(workers: BuildOptions().workers),
            frontEnds: frontEnds)
        let report = SyntaxCheck(samples, programs: programs, frontEnds: frontEnds)
            .run(wantsFacts: true, knownClean: collector.cleanTokens, knownFacts: collector.facts)
        #expect(report.findings == [])
        collector.addTokens(from: report, parsed: Set(samples.indices))
        collector.addFacts(from: report)
        return (report.facts, collector.detail, frontEnd.parsed.withLock { $0 })
    }

    static let programs = [
        (
            "swift",
            """
            enum Event { case rang(Bell) }
            final class Bell<Sound: Equatable>: Base {
                private weak var next: Bell? = .quiet
                var heard: [(Int) -> String] { [] }
                subscript(index: Int = 0) -> Bell { self }
                init(event: Event) throws {
                    super.init()
                    if case .rang(let bell) = event { next = [bell][0] as? Bell } else { throw Broken(1) }
                }
            }
            typealias Gong = Bell<Int>
            Gong().ring()
            """
        ),
        (
            "java",
            "class Tower {\n  Bell bell = new Bell() {\n    void ring() { log(this); }\n  };\n}"
        ),
        ("javascript", "tower.add({\n  ring() { this.count = 1; }\n});\ntower.add({ ring() {} });"),
        (
            "kotlin",
            "object Tower {\n  fun bell() = object : Bell {\n    override fun ring() {}\n  }\n}"
        ),
    ]

    @Test(arguments: programs)
    func anEditParsesOnlyTheChangedSample(language: String, code: String) throws {
        let first = try read([
            sample("// One", in: language, line: 3), sample(code, in: language, line: 9),
        ])
        #expect(first.parsed == [0, 1])
        // The second sample moves down, and then up into a translation.
        var earlier = first.detail
        for (file, line) in [("a.md", 98), ("de/a.md", 6)] {
            let samples = [
                sample("// \(line)", in: language, file: file, line: 3),
                sample(code, in: language, file: file, line: line),
            ]
            let again = try read(samples, after: earlier)
            #expect(again.parsed == [0])
            #expect(again.facts == (try read(samples).facts))
            earlier = again.detail
        }
    }

    @Test func aSampleThatIsIndentedAnewGetsItsNewColumns() throws {
        let code = "class Bell {\n    func ring() {}\n}"
        let indented = [sample(code, in: "swift", line: 2, column: 5)]
        let earlier = try read([sample(code, in: "swift", line: 2)]).detail
        #expect(try read(indented, after: earlier).facts == read(indented).facts)
    }

    @Test func aFindingMovesWithTheProseAboveItsSample() throws {
        let chapter =
            "```swift pattern=singleton\nclass One {\n    static let shared = One()\n    init() {}\n}\n```\n"
        let book = try ScratchFolder(["a.md": "# A\n\n" + chapter])
        let before = try book.build().findings.map(\.diagnostic.span.start.line)
        try #require(!before.isEmpty)
        try book.write("a.md", "# A\n\nTwo more lines.\n\n" + chapter)
        let after = try book.build().findings
        #expect(after.map(\.diagnostic.span.start.line) == before.map { $0 + 2 })
        #expect(after == (try book.build(into: "clean") { $0.usesCache = false }.findings))
    }

    @Test func noFieldOfTheFactsIsForgotten() {
        let span = SourceSpan(file: "a.md", line: 2, column: 3, length: 4)
        let function = TypeReference.Function(parameterCount: 1, results: ["A"])
        var type = TypeReference(name: "A")
        (type.arguments, type.function, type.isOptional, type.isMany) = (
            ["B"], function, true, true
        )
        let path = ValuePath(.type(type)).then(.cast(type))
        var action = Action(.throw, path, values: [path], setting: [.loop, .caught], span: span)
        (action.labels, action.sources) = (["a"], [.parameter("a"), .name("b"), .`self`, .unknown])
        let parameter = Member.Parameter(label: "a", name: "b", type: type, hasDefault: true)

        var member = Member(name: "a", kind: .subscript, span: span)
        (member.modifiers, member.attributes, member.parameters) = (["weak"], ["objc"], [parameter])
        (member.type, member.impliedSpelling, member.generics) = (type, "A", ["T": ["A"]])
        (member.initialValues, member.actions) = ([path], [action])
        (member.isElided, member.isInExtension, member.isImplied) = (true, true, true)

        var declaration = Declaration(name: "A", kind: .actor, span: span)
        (declaration.keyword, declaration.supertypes) = ("trait", [Located("B", at: span)])
        (declaration.generics, declaration.attributes) = (["T": ["A"]], ["objc"])
        (declaration.genericParameters, declaration.supertypeArguments) = (["T"], ["B": ["T"]])
        declaration.extent = SourceSpan(file: "a.md", line: 2, length: 9)
        (declaration.members, declaration.aliased, declaration.lineCount) = ([member], type, 3)
        (declaration.isElided, declaration.isAbstract, declaration.isImplied) = (true, true, true)

        let values: [any Unpackable] = [
            function, type, path, action, parameter, member, declaration,
        ]
        for value in values { PackingTests().expectEveryFieldBack(of: value) }
        #expect(Mirror(reflecting: Facts()).children.map(\.label) == ["declarations", "dialect"])
    }
}
