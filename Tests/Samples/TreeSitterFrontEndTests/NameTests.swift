import BookModel
import SampleReader
import SampleTestSupport
import SwiftFrontEnd
import TestSupport
import Testing
import TreeSitterFrontEnd

/// In each case, `‹…›` marks the names that must be reported, and a line of `---` starts a new
/// fence.
struct NameTests {
    static let frontEnds = FrontEnds(
        [SwiftFrontEnd()] + LanguageLibrary.installed.frontEnds, guess: SwiftGuess())

    func check(_ markdown: String) -> (chapter: CheckedChapter, names: [Diagnostic]) {
        var matter = FrontMatter()
        matter.checks.languages = [Located("all", at: SourceSpan(file: "a.md"))]
        let chapter = CheckedChapter(markdown, matter: matter, frontEnds: Self.frontEnds)
        let check = NameCheck(
            chapter.samples, programs: chapter.programs, syntax: chapter.report,
            frontEnds: Self.frontEnds)
        return (chapter, check.run().sorted { $0.span.start < $1.span.start })
    }

    func markdown(_ language: String, _ code: String) -> String {
        code.split(separator: "\n---\n").map { CheckedChapter.fence(String($0), language) }.joined(
            separator: "Then:\n")
    }

    func expectMarkedNames(in markdown: String, sourceLocation: SourceLocation = #_sourceLocation) {
        let (chapter, names) = check(markdown.replacing("‹", with: "").replacing("›", with: ""))
        var lines = chapter.markdown.split(separator: "\n", omittingEmptySubsequences: false).map {
            Array($0.utf8)
        }
        for span in names.map(\.span).reversed() {
            lines[span.start.line - 1].insert(contentsOf: "›".utf8, at: span.end.column - 1)
            lines[span.start.line - 1].insert(contentsOf: "‹".utf8, at: span.start.column - 1)
        }
        let marked = lines.map { String(decoding: $0, as: UTF8.self) }.joined(separator: "\n")
        #expect(marked == markdown, sourceLocation: sourceLocation)
        #expect(
            chapter.findings.map(\.message) == [], "\(markdown)", sourceLocation: sourceLocation)
    }

    /// Each has a renamed method, one at the end of a chain, a misspelt type and a misspelt
    /// variable.
    static let wrong: [(String, String)] = [
        (
            "swift",
            """
            struct Winch { func wind() {} }
            final class Barrier {
                let winch = Winch()
                func raise(by height: Int) -> Self { print(‹heigth›); return self }
            }
            ---
            let gate: Barrier? = Barrier()
            gate?.‹lift›()
            Barrier().raise(by: 1).winch.‹turn›()
            let other = ‹Barier›()
            """
        ),
        (
            "java",
            """
            class Winch { void wind() {} }
            class Barrier {
                Winch winch = new Winch();
                ‹Gate›(int height) {}
                Barrier raise(int height) { log(‹heigth›); return this; }
            }
            ---
            var gate = new Barrier();
            log(gate);
            gate.‹lift›();
            gate.raise(1).winch.‹turn›();
            ‹Barier› other = null;
            """
        ),
        (
            "kotlin",
            """
            class Winch { fun wind() {}
            }
            class Barrier(val winch: Winch) {
                fun raise(height: Int): Barrier { log(‹heigth›); return this }
            }
            fun open(gate: Barrier) = gate.‹lift›()
            ---
            val gate = Barrier(Winch())
            gate.raise(1).winch.‹turn›()
            val other = ‹Barier›(Winch())
            """
        ),
        (
            "csharp",
            """
            class Winch { public void Wind() {} }
            class Barrier
            {
                public Winch Drive { get; set; }
                public Barrier Raise(int height) { Log(‹heigth›); return this; }
            }
            ---
            Barrier gate = Find();
            gate.‹Lift›();
            gate.Raise(1).Drive.‹Turn›();
            var other = new ‹Barier›();
            """
        ),
        (
            "cpp",
            """
            struct Winch { void wind(); };
            class Barrier {
            public:
                std::unique_ptr<Winch> winch;
                Barrier& raise(int height) { log(‹heigth›); return *this; }
            };
            ---
            int main() {
                auto gate = std::make_unique<Barrier>();
                gate->‹lift›();
                gate->raise(1).winch->‹turn›();
                ‹Barier› other;
            }
            """
        ),
        (
            "go",
            """
            type Winch struct{ turns int }
            type Barrier struct {
            \twinch *Winch
            }
            func (b *Barrier) Raise(height int) *Barrier { log(‹heigth›); return b }
            func (w *Winch) Lift() {}
            func NewBarrier() *Barrier { return &‹Barier›{} }
            ---
            func main() {
            \tgate := NewBarrier()
            \tgate.‹Lift›()
            \tgate.Raise(1).winch.‹Turn›()
            }
            """
        ),
        (
            "rust",
            """
            struct Winch { turns: u8 }
            #[derive(Debug, Default)]
            struct Barrier { winch: Box<Winch> }
            impl Barrier {
                fn new() -> Self { ‹Barier›::default() }
                fn raise(&mut self, height: u8) -> &mut Self { log(‹heigth›); self }
            }
            ---
            let mut gate = Barrier::new();
            gate.‹lift›();
            gate.raise(1).winch.‹turn›();
            """
        ),
        (
            "python",
            """
            class Winch:
                def wind(self):
                    pass

            class Barrier(ABC):
                def __init__(self):
                    self.winch = Winch()

                def raise_by(self, height):
                    log(‹heigth›)
                    return self
            ---
            gate = Barrier()
            gate.‹lift›()
            gate.raise_by(1).winch.‹turn›()
            other = ‹Barier›()
            """
        ),
        (
            "ruby",
            """
            class Winch
              attr_reader :turns
            end

            class Barrier
              def initialize
                @winch = Winch.new
              end

              def raise_by(height)
                log(‹heigth›)
                @winch.turns
                @winch.‹turn›
              end
            end
            ---
            gate = Barrier.new
            gate.‹lift›
            other = ‹Barier›.new
            """
        ),
        (
            "php",
            """
            class Winch { public function wind() {} }
            class Barrier {
                public function __construct(public Winch $winch) {}
                public function raise($height): self { log($‹heigth›); return $this; }
            }
            ---
            (new Barrier($winch))->‹lift›();
            $gate = new Barrier($winch);
            $gate->RAISE(1);
            $gate->raise(1)->winch->‹turn›();
            $other = new ‹Barier›();
            """
        ),
        (
            "javascript",
            """
            class Winch { wind() {} }
            class Barrier {
              constructor() { this.winch = new Winch(); }
              raise(height) { log(‹heigth›); return this; }
            }
            ---
            const gate = new Barrier();
            gate.‹lift›();
            gate.raise(1).winch.‹turn›();
            const other = new ‹Barier›();
            """
        ),
        (
            "typescript",
            """
            interface Winch { wind(): void }
            class Barrier {
              constructor(readonly winch: Winch) {}
              raise(height: number): this { log(‹heigth›); return this; }
            }
            ---
            function open(gate: Barrier) {
              gate.‹lift›();
              gate.raise(1).winch.‹turn›();
            }
            let other: ‹Barier›;
            """
        ),
    ]

    @Test(arguments: wrong)
    func wrongNamesAreReported(language: String, code: String) {
        expectMarkedNames(in: markdown(language, code))
    }

    @Test func everyLanguageHasACase() {
        #expect(Set(Self.wrong.map(\.0)) == Set(Self.frontEnds.all.map(\.language.name)))
    }

    @Test(arguments: [
        ("swift", "class Gate: UIView { func raise() {} }\nGate().lift()"),
        ("swift", "struct Gate {\n    func raise() {}\n    // ...\n}\nGate().lift()"),
        ("swift", "struct Gate {\n    func raise() {}\n    // other methods\n}\nGate().lift()"),
        ("swift", "@Model struct Gate { func raise() {} }\nGate().lift()"),
        ("swift", "struct Gate {\n    func raise() {}\n#   func other() {}\n}\nGate().lift()"),
        ("swift", "struct Gate {}\nGate().lift()"),
        ("swift", "struct Gate { func raise() {} }\nGate().lift()\n---\nfunc lift() {}"),
        ("swift", "struct Gate { func raise() {} }\nGate().lift() // error: it has no such member"),
        (
            "swift",
            "protocol P {}\nextension P { func lift() {} }\nstruct Gate: P { let a = 1 }\nGate().lift()"
        ),
        (
            "swift",
            "enum Side: String, CaseIterable { case left }\nprint(Side.allCases, Side.left.rawValue)"
        ),
        ("java", "@Data\nclass Gate { int height; }\n---\nnew Gate().lift();"),
        ("java", "class Gate { private int height; }\n---\nnew Gate().getHeight();"),
        ("java", "class Date { int day; }\n---\njava.util.Date now = f();\nnow.getTime();"),
        ("java", "class Canvas extends java.awt.Canvas { void f() { this.repaint(); } }"),
        ("java", "enum Side { LEFT }\n---\nSide.values();\nSide.LEFT.toString();"),
        (
            "kotlin",
            "data class Gate(val height: Int)\nfun Gate.lift() {}\nGate(1).lift()\nGate(1).copy()"
        ),
        ("csharp", "partial class Gate { int height; }\n---\nnew Gate().Lift();"),
        (
            "csharp",
            "class Gate { int h; }\nstatic class More { static void Lift(this Gate g) {} }\n---\nnew Gate().Lift();"
        ),
        (
            "cpp",
            "class Gate {\n  SINGLETON(Gate);\n  int height;\n};\nvoid f() { Gate::instance(); }"
        ),
        ("go", "type Gate struct {\n\tio.Reader\n\theight int\n}\nfunc f(g Gate) { g.Read(nil) }"),
        (
            "rust",
            "struct Gate { h: u8 }\nimpl Deref for Gate { fn deref(&self) {} }\nfn f(g: Gate) { g.lift(); }"
        ),
        ("rust", "#[derive(Builder)]\nstruct Gate { h: u8 }\nfn f() { Gate::builder(); }"),
        ("python", "class Gate:\n    def __getattr__(self, name):\n        pass\nGate().lift()"),
        (
            "python",
            "class Gate:\n    def f(self):\n        self.arms: list = []\ng = Gate()\ng.h = 1\nprint(g.h, g.arms)"
        ),
        (
            "python",
            "class Gate:\n    def f(self):\n        self.lift()\nclass Toll(Gate):\n    def lift(self):\n        pass"
        ),
        (
            "ruby",
            "class Gate\n  include Comparable\n  def height\n  end\nend\nGate.new.clamp(1, 2)"
        ),
        (
            "python",
            "class Gate:\n    def f(self):\n        self.low, self.high = 1, 2\n        print(self.low)"
        ),
        ("python", "class LiftMixin:\n    def lift(self):\n        self.arm.turn()"),
        (
            "swift",
            "struct Gate { let h = 1 }\nlet g = Gate()\nf(g.a, g.b, g.c, g.d, g.e, g.f, g.i, g.j, g.k)"
        ),
        ("php", "class Gate { use Lifts; public $height; }\n(new Gate())->lift();"),
        ("php", "class Gate { public $height; }\n$gate = new Gate();\n$gate->$action();"),
        ("php", "class Gate { function set($k) { $this->{$k} = 1; } }\necho (new Gate())->height;"),
        (
            "javascript",
            "class Gate { raise() {} }\nGate.prototype.lift = () => {};\nnew Gate().lift();"
        ),
        (
            "typescript",
            "interface Gate { [key: string]: any; height: number }\nlet g: Gate;\ng.lift();"
        ),
        ("typescript", "type Gate = { height: number } & Base;\nlet g: Gate;\ng.lift();"),
    ])
    func aMemberThatMayExistIsLeftAlone(language: String, code: String) {
        expectMarkedNames(in: markdown(language, code))
    }

    @Test(arguments: [
        ("swift", "struct Gate { let h = 1 }\nlet g = Gate()\nothers.forEach { g in g.lift() }"),
        (
            "swift",
            "struct Gate { let h = 1 }\nlet g = [Gate()]\ng.append(x)\nlet n = Gate().h\nn.lift()"
        ),
        ("swift", "struct Gate { let h = 1 }\nfunc a(g: Gate) {}\nfunc b() { g.lift() }"),
        (
            "java",
            "class Gate { int h; }\n---\nGate[] all = f();\nList<Gate> g = f();\ng.add(all.length);"
        ),
        ("python", "class Gate:\n    h = 1\ng = Gate()\nprint([g.lift() for g in others])"),
        ("python", "class Gate:\n    h = 1\ng = Gate()\nif late:\n    g = other()\ng.lift()"),
        (
            "rust",
            "struct Gate { h: u8 }\nfn f(g: Gate) { match r { Ok(Some(g)) => g.lift(), _ => {} } }"
        ),
        (
            "javascript",
            "class Gate { raise() {} }\nconst g = new Gate();\nall.map(({ g }) => g.lift());"
        ),
        ("kotlin", "class Gate {\n    fun f() = Paint().apply { this.color = 1 }\n}"),
        ("javascript", "class Gate { f() { on('click', function () { this.hide(); }); } }"),
        ("kotlin", "class Gate(val h: Int)\nfun f(g: Gate) {\n    if (g is Toll) g.lift()\n}"),
    ])
    func aValueOfAnotherOrAnUnknownTypeIsLeftAlone(language: String, code: String) {
        expectMarkedNames(in: markdown(language, code))
    }

    @Test(arguments: [
        ("Lookout", "‹Lookuot›"), ("Lookout", "‹Lokout›"), ("Lookout", "‹Lookoutt›"),
        ("Lookout", "‹Lookaut›"),
        ("Lookout", "‹LookOut›"), ("TollGate", "‹Tollate›"), ("Lookout", "Lookouts"),
        ("Lookout1", "Lookout2"),
        ("Gate", "Gaet"), ("ProductA", "ProductB"), ("Handler", "Handle"), ("Reader", "Header"),
        ("Lookout", "ILookout"), ("Spring", "String"), ("Lookout", "Lokuot"),
    ])
    func onlyATypingMistakeIsATypo(declared: String, written: String) {
        expectMarkedNames(in: markdown("swift", "struct \(declared) {}\nlet a: \(written) = b"))
    }

    @Test(arguments: [
        ("java", "import org.sea.Lookuot;\nclass Lookout extends Lookuot {}"),
        ("typescript", "import {\n  Lookuot,\n} from 'sea';\nclass Lookout extends Lookuot {}"),
        ("swift", "struct Lookout {}\ntypealias Lookuot = Lookout\nlet a = Lookuot()"),
        ("swift", "let height = 1\nraise(heigth: height) // heigth\nprint(\"heigth\")"),
        ("go", "func f() {\n\tgateMock := gatemock.New()\n}\nfunc g() {\n\tgatemock.New()\n}"),
    ])
    func aNameThatComesFromElsewhereIsNoTypo(language: String, code: String) {
        expectMarkedNames(in: markdown(language, code))
    }

    @Test func onlySamplesThatAreMeantToBeRightAreJudged() {
        let gate = CheckedChapter.fence("struct Gate { func raise() {} }")
        for info in ["swift ignore", "swift compile fails"] {
            expectMarkedNames(in: gate + CheckedChapter.fence("Gate().lift()", info))
        }
        let use = CheckedChapter.fence("Gate().lift()")
        expectMarkedNames(
            in: gate + use
                + CheckedChapter.fence("extension Gate { func lift() {} }", "swift ignore"))
        expectMarkedNames(in: gate + CheckedChapter.fence("+ func lift() {}", "diff") + use)
    }

    @Test func aDistantDeclarationCountsOnlyForItsGroup() {
        let between = String(repeating: CheckedChapter.fence("f()"), count: 20)
        for (info, member) in [("swift", "lift"), ("swift group=gate", "‹lift›")] {
            expectMarkedNames(
                in: CheckedChapter.fence("struct Gate { func raise() {} }", info) + between
                    + CheckedChapter.fence("Gate().\(member)()", info))
        }
    }

    @Test func aFindingPointsAtTheDeclarationAndChangesNothing() throws {
        let code =
            "struct Gate {\n    let height = 1\n    func raise() {}\n}\nGate().rase()\nGate().rase()"
        let names = check(markdown("swift", code)).names
        #expect(names.map(\.message) == ["'Gate' has no member 'rase'"])
        let finding = try #require(names.first)
        #expect(
            finding.notes.map(\.message) == ["this declares 'Gate', which has 'height' and 'raise'"]
        )
        #expect(finding.notes.first?.span?.start.line == 2)
        #expect(finding.fix == Fix("did you mean 'raise'?"))
    }

    /// The declarations of a sample that does not parse are read too, so its code may be anything.
    @Test(arguments: wrong)
    func damagedCodeGivesFindingsOnlyAtWholeNames(language: String, code: String) {
        var random = SeededGenerator(seed: 1)
        let sound = code.replacing("‹", with: "").replacing("›", with: "")
        for _ in 1...15 {
            var damaged = Array(sound)
            for _ in 1...3 {
                let place = damaged.indices.randomElement(using: &random)!
                damaged[place] = "(){}[]<>.,:=\n\"$@é".randomElement(using: &random)!
            }
            let (chapter, names) = check(markdown(language, String(damaged) + "\n---\n" + sound))
            let lines = chapter.markdown.split(separator: "\n", omittingEmptySubsequences: false)
            for finding in names {
                let (start, end) = (finding.span.start, finding.span.end)
                let name = Array(lines[start.line - 1].utf8)[start.column - 1..<end.column - 1]
                #expect(finding.message.contains("'\(String(decoding: name, as: UTF8.self))'"))
            }
        }
    }
}
