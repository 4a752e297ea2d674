import BookModel
import Testing

@testable import TreeSitterFrontEnd

@Suite struct AbbreviationTests {
    @Test(arguments: [
        "@Override\npublic void update(Tide tide) { ... }",
        "class Harbour {\n    ...\n    void open() { gate.raise(...); }\n}",
        "class Harbour extends ... {\n    ... other fields ...\n    int depth = …;\n    void f(...) {}\n}",
        "int depth = // ... from the chart\n\nint draught = /* in metres */;",
        "public Harbour(Gate gate) { this.gate = gate; }",
        "public Harbour() {}\n\nharbour.open();\nif (late) { return; }",
        "void moor(String... ships)",
        "@Test",
        "case EBB:\n    close();\n    break;",
        "} else {\n    close();\n}",
        "catch (Storm storm) { close(); }",
        ".filter(Ship::isLate)\n.toList();",
        "gate.isOpen() // true\ngate.width() // 12",
        "EBB, FLOOD;",
        "public class Harbour {",
        "class Harbour {\n    void open() {\n        raise();\n        // ...",
        "    ...\n    raise();\n  }\n}",
        "jshell> int x = 1;\nx ==> 1",
        "enum Tide {\n    EBB,\n    ...\n    FLOOD\n}",
        "switch (tide) { case null, default -> close(); }",
        "// nothing but a remark", "",
    ])
    func java(code: String) throws { #expect(try Checked("java", code).findings == []) }

    @Test(arguments: [
        "class Gate { fun raise() = 1 }",
        "class Gate(...) : Part { ... }",
        "override fun raise(by: Int) { ... }",
        "init { raise() }\nconstructor(width: Int) : this()",
        "is Ebb -> close()\nelse -> open()",
        "get() = field",
        "@Composable", "class Gate\ninternal constructor(val width: Int)", "class Lock<\n  A,\n>",
        ".map { it.name }",
        "val gate = Gate(width = 3, ...)",
        "when (tide) {\n    EBB -> close()\n    ...\n}",
    ])
    func kotlin(code: String) throws { #expect(try Checked("kotlin", code).findings == []) }

    @Test(arguments: [
        "public string Name { get; private set; }",
        "public Harbour(IGate gate) { ... }",
        "class Harbour {}\n\nusing System;\nvar harbour = new Harbour();",
        "get { return depth; }",
        "[Fact]", "List<Ship> ships = [];", "var gate = <your gate>;",
        "public event Action Opened;",
        "var gate = new Gate { Width = 3, ... };",
    ])
    func csharp(code: String) throws { #expect(try Checked("csharp", code).findings == []) }

    @Test(arguments: [
        "async load(id: string): Promise<Berth> {\n  // ...\n}",
        "const Row = ({ name }: Props) => <li>{name}'s berth</li>",
        "const gate = <Gate>part;\nconst tide = <Tide>{ height: 1 };",
        "const same = <T>(value: T) => value;",
        "private readonly gate: Gate;",
        "(tide: Tide) => void",
        "interface Gate { ... }", "log(`${(<any>gate).name}`);", "const a = <b>salt & pepper</b>;",
    ])
    func typescript(code: String) throws { #expect(try Checked("typescript", code).findings == []) }

    @Test(arguments: [
        "{\n  name: 'Ostend',\n  berths: [...],\n  ...rest\n}",
        "render() { return <Gate ... /> }",
        "name: 'Ostend',\nopen() { ... },",
        "> gate.raise()\n'raised' twice",
        "const pattern = /[(]'/; open(...)",
        "{\n  moored: Array<Ship>,\n  waiting: Array<Ship>\n}",
    ])
    func javascript(code: String) throws { #expect(try Checked("javascript", code).findings == []) }

    @Test(arguments: [
        ">>> gate.raise_up()\n'raised'",
        ">>> for ship in ships:\n...     moor(ship)\n...\nTraceback (most recent call last):\n  it's full",
        "def moor(ship):\n    \"\"\"\n    >>> moor(1)\n    \"\"\"\n    …",
        "    def moor(self):\n        pass\n\nharbour.moor()",
        "class Harbour:\n    # as before\n\nharbour = Harbour()",
        "def moor(self, ...):\n    berths = {'a': 1, ...}",
        "except Storm:\n    close()",
        "@property", "    def a(self): pass\n\ndef b(): pass",
        "def moor(ship)",
        "class Harbour:",
        "if late: close()\nelse: open(\n  1)",
    ])
    func python(code: String) throws { #expect(try Checked("python", code).findings == []) }

    @Test(arguments: [
        "func (h *Harbour) Open() error { ... }",
        "gate := Gate{...}\nmoor(ships...)\nsizes := [...]int{1}",
        "Raise(by int) error",
        "Name string `json:\"name\"`",
        "case <-done:\n\treturn",
        "func moor(ship string, ...) {}",
    ])
    func go(code: String) throws { #expect(try Checked("go", code).findings == []) }

    @Test(arguments: [
        "let gate = Gate;\ngate.raise()?",
        "impl Gate { ... }",
        "fn raise<'a>(&'a self) -> Tide",
        "Tide::Ebb => close(),",
        "pub width: u32,",
        "match tide {\n    Ebb => close(),\n    ...\n}",
    ])
    func rust(code: String) throws { #expect(try Checked("rust", code).findings == []) }

    @Test(arguments: [
        "public function raise(): void { }",
        "<?php\nclass Gate { ... }",
        "// gate.php\n<?php\n$gate = new Gate(...);",
        "<ul><?php foreach ($ships as $ship): ?><li>it's <?= $ship ?></li><?php endforeach ?></ul>",
        "private $gate;\n\n$harbour->open();",
        "'name' => 'Ostend',",
    ])
    func php(code: String) throws { #expect(try Checked("php", code).findings == []) }

    @Test(arguments: [
        "public:\n    virtual ~Gate() = default;",
        "template <typename... Ts> void moor(Ts... ships) { ... }",
        "try { raise(); } catch (...) { close(); }",
        "class HARBOUR_API Gate : public Part { Q_OBJECT\n int width; };",
        "import std;", "struct A { A(int a = {}) {}; };",
        "Gate gate;\ngate.width() // 3\ngate.raise();",
        "template <typename T>",
    ])
    func cpp(code: String) throws { #expect(try Checked("cpp", code).findings == []) }

    @Test(arguments: [
        "class Gate\n  ...\nend", "class Ferry < ...\nend", "def open(...)\n  ...\nend",
        "def moor(ship)",
        "class Gate\n  def open\n    ...", "when :ebb\n  wait", "rescue Storm => e\n  retry",
        "else\n  wait\nend",
        "name: 'Ostend',\ndepth: 4", ".select(&:late?)", ">> 1 + 1\n=> 2", "(1...5).each { ... }",
        "puts <<~TEXT\n  it's (open\nTEXT", "name =~ /\\(/",
    ])
    func ruby(code: String) throws { #expect(try Checked("ruby", code).findings == []) }

    @Test func aLaterSampleMayCloseWhatOneOpened() throws {
        let checked = try Checked(
            "java", "class Pool {\n    int size;", "Pool() {}", "    void drain() {}\n}")
        #expect(checked.passages == [[0, 1, 2]])
        #expect(checked.findings == [])
    }

    @Test func aSampleBetweenThatDoesNotFitIsReadAlone() throws {
        let checked = try Checked("java", "class Pool {\n    int size;", "pool.drain();", "}")
        #expect(checked.passages == [[0, 2], [1]])
        #expect(checked.findings == [])
    }

    @Test func aMistakeInAContinuationIsAtItsOwnLine() throws {
        let checked = try Checked("java", "class Pool {\n    int size;", "    int a;\n    int b\n}")
        #expect(checked.readings[0].findings.map(\.sample) == [1])
        #expect(checked.findings == ["2: expected ';' after 'b'"])
    }

    @Test func onlyCodeThatNeedsNoContextParsesAsWritten() throws {
        let readings = try Checked("java", "class A { ... }", "A() {}", "int a = ;").readings
        #expect(readings.map(\.parsesAsWritten) == [true, false, false])
    }

    @Test func elisionsAreToldFromOperators() throws {
        let java = try #require(LanguageLibrary.installed["java"])
        let code = "void f(int... a) { ... }\nint b = ...;\nString c = \"...\"; // ...\ng(1, ...);"
        #expect(java.elisions(in: code).map(\.role) == [.body, .value, .gap])
        #expect(
            LanguageLibrary.installed["cpp"]?.elisions(in: "try {} catch (...) { f(a...); }") == [])
        #expect(LanguageLibrary.installed["javascript"]?.elisions(in: "f(...a, { ...b })") == [])
    }
}
