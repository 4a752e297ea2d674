import BookModel
import Testing

@testable import SampleRunner

/// These use each language's real tools, where this machine has them.
@Suite(.serialized) struct TraceTests {
    /// In each program, `Keeper.admit` calls an inherited `shut` of a `Gate` twice, from a closure
    /// or a loop.
    static let programs: KeyValuePairs = [
        "swift": """
        protocol Door {}
        extension Door { func shut() -> Int { if true { 1 } else { 2 } } }
        struct Gate: Door {}
        actor Keeper {
            func admit() async { await Task.yield(); _ = [Gate(), Gate()].map { $0.shut() } }
        }
        await Keeper().admit()
        """,
        "java": """
        class Door { Door() { super(); } void shut() {} }
        class Gate extends Door {}
        class Keeper { static void admit() { List.of(1, 2).forEach(n -> new Gate().shut()); } }
        Keeper.admit();
        """,
        "kotlin": """
        open class Door { fun shut() {} }
        class Gate : Door()
        class Keeper { fun admit() = repeat(2) { Gate().shut() } }
        Keeper().admit()
        """,
        "csharp": """
        class Door { public int shut() => 1; }
        class Gate : Door { public Gate() => GC.KeepAlive(1); }
        class Keeper {
            public static async Task admit() {
                await Task.Delay(1); new Gate().shut(); new Gate().shut();
            }
        }
        await Keeper.admit();
        """,
        "python": """
        class Door:
            def shut(self):
                "A docstring."
        class Gate(Door):
            def __init__(self): pass
        class Keeper:
            def admit(self):
                for _ in 1, 2: Gate().shut()
        Keeper().admit()
        assert Door.shut.__doc__
        """,
        "javascript": """
        class Door { shut = () => 1 }
        class Gate extends Door { constructor() { super() } }
        class Keeper { async admit() { await 1; [1, 2].forEach(() => new Gate().shut()) } }
        new Keeper().admit()
        """,
        "typescript": """
        abstract class Door { shut(): void {} }
        class Gate extends Door {}
        class Keeper { static admit() { [1, 2].forEach(() => new Gate().shut()) } }
        Keeper.admit()
        """,
        "ruby": """
        module Door; def shut; end; end
        class Gate; include Door; end
        class Keeper; def admit = 2.times { Gate.new.shut }; end
        Keeper.new.admit
        """,
        "php": """
        class Door { function shut() {} }
        class Gate extends Door {}
        class Keeper { static function admit() { array_map(fn () => (new Gate)->shut(), [1, 2]); } }
        Keeper::admit();
        """,
        "go": """
        type Gate struct{}
        func (*Gate) shut() {}
        type Keeper struct{}
        func (Keeper) admit() { for range "ab" { new(Gate).shut() } }
        Keeper{}.admit()
        """,
        "rust": """
        trait Door { fn shut(&self) {} }
        struct Gate;
        impl Door for Gate {}
        struct Keeper;
        impl Keeper { fn admit() { (0..2).for_each(|_| Gate.shut()) } }
        Keeper::admit();
        """,
        "cpp": """
        struct Door { virtual void shut() {} };
        struct Gate : Door {};
        struct Keeper { static void admit(); };
        void Keeper::admit() { for (int n : {1, 2}) Gate().shut(); }
        Keeper::admit();
        """,
    ]

    private func report(_ language: String = "python", _ code: String, drawing: String...) throws
        -> TestReport
    {
        if !RunRecipe.named(language).isInstalled { try Test.cancel("its tools are not on PATH") }
        let lines =
            drawing.isEmpty ? "" : (["sequenceDiagram"] + drawing).map { $0 + "\n" }.joined()
        return try tested(
            "```mermaid trace=g\n\(lines)```\n\n" + fence(language + " run name=g", code),
            sandbox: try? Sandbox())
    }

    private func drawn(in report: TestReport) -> [String] {
        let text = report.findings.first?.fix?.edits.first?.replacement ?? "\(report)"
        return text.split(separator: "\n").dropFirst(2).dropLast().map {
            String($0.drop { $0 == " " })
        }
    }

    @Test func everyLanguageIsTraced() {
        #expect(Set(Self.programs.map(\.key)) == Set(RunRecipe.all.map(\.language.name)))
    }

    @Test(arguments: programs.map(\.key))
    func aRunIsDrawn(language: String) throws {
        let code = try #require(Self.programs.first { $0.key == language }).value
        #expect(
            drawn(in: try report(language, code)) == [
                "actor Main", "participant Keeper", "participant Gate", "Main->>+Keeper: admit()",
                "loop 2 times", "Keeper->>Gate: shut()", "end", "deactivate Keeper",
            ])
    }

    @Test func aDrawingThatWasWrittenHolds() throws {
        let code = """
            class Note:
                def __init__(self, n): n and Note(n - 1).__call__()
                def __call__(self): pass
            for _ in range(3): Note(30)
            """
        let lines = drawn(in: try report("python", code))
        #expect(lines.count { $0.contains("->>") } == SequenceWriter.arrowLimit)
        #expect(lines.contains("participant Note_ as Note"))
        #expect(
            try report("python", code, drawing: lines.joined(separator: "\n"))
                == TestReport(passed: 1))
    }

    @Test func aMillionCallsEndInAShortDrawing() throws {
        let code =
            "class A:\n  def f(self): pass\n  def g(self): pass\n"
            + "for _ in range(10 ** 6): A().f()\nA().g()"
        #expect(
            drawn(in: try report("python", code)).dropFirst(2) == [
                "loop many times", "Main->>A: f()", "end",
                "Note over Main: Later calls are not shown",
            ])
    }

    @Test(arguments: [
        // Each run finds one more line in a file beside the sample.
        "class A:\n  def f(self): pass\nprint(file=open('../n', 'a'))\n"
            + "for _ in open('../n'): A().f()",
        "print(1)",
    ])
    func aRunThatCannotBeDrawnIsUnchecked(code: String) throws {
        let report = try report("python", code)
        #expect(report.findings.map(\.summary) == ["a.md:1:1 sample-unchecked"])
        #expect(report.findings.first?.fix?.edits == [] && report.passed == 0)
    }

    @Test(arguments: ["python run name=other", "python compile name=g"])
    func aTraceNeedsAProgramThatRuns(info: String) {
        let chapter = TestChapter(fence("mermaid trace=g") + fence(info, "pass"))
        #expect(chapter.untracedDrawings(matching: nil).map(\.rule) == [.sampleUnchecked])
    }
}
