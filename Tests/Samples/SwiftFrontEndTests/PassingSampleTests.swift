import BookModel
import SampleReader
import SampleTestSupport
import Testing

/// No false alarm: these are the ways in which books abbreviate.
struct PassingSampleTests {
    static let elisions = [
        "class A: UIView {\n    ...\n    func f() { ... }\n    func g() {\n        …\n    }\n}",
        "let b = B(...)\nlet c = C(x: ..., y: …)\nlet d = D(1, ...)\nlet e = E(..., 2)\nf(..., ...)",
        "let photo = // ... some data ...\nlet size = 1",
        "let photo: Photo = /* ... */\nshow(photo, size: /* … */)",
        "let photo =\n    // ... some data ...\nlet size = 1",
        "let xs = [1, 2, ..., 10]\nlet ys = [\"a\": 1, ...]\nlet zs: [Int] = [...]",
        "enum Suit { case hearts, spades, ... }",
        "enum Suit {\n    case hearts,\n    ...\n}",
        "class Screen: UIView, ... {\n}\nclass Other: ... {}",
        "func f(a: Int, ...) -> ... { return ... }",
        "if ... { a() } else if x == ... { b() } else ...",
        "guard let a = b else ...\nguard ... else { return }",
        "for x in ... { }\nwhile ... { }\nswitch ... { ... }",
        "switch x {\ncase .a: ...\ncase .b:\n    ...\n...\n}",
        "switch x {\ncase ...: break\ndefault: // ...\n}",
        "struct A {\n    ... more properties ...\n    [...]\n    ....\n    . . .\n    ⋮\n    ..\n    ... and so on\n}",
        "struct A { ... more here ... }",
        "xs.map { x in ... }.filter { ... }\nxs.each { ... in }",
        "Text(\"a\")\n    ...\n    .padding()",
        "let a: Box<...> = try await ...",
        "f(\n    a: 1,\n    ...\n    b: 2\n)",
        "f(\n    a: 1\n    ...\n)",
        "let package = Package(\n    ...\n    targets: [\n        ...,\n        .target(name: \"A\"),\n        ...\n    ]\n    ...\n)",
        "var total: Int { ... }\nvar name: String { get { ... } set { ... } }",
        "protocol P {\n    var a: Int { get }\n    ...\n    func f()\n    ...\n}",
        "class A {\n    var a: Int?\n    ...\n    var b: Set<Int>\n    ...\n    var c = 1 ...\n}",
        "class A ... {\n    func f() ...\n}",
        "class Screen: UIViewController {...}\nfunc f() {…}",
        "import ...\n...",
        "switch n {\ncase ...0: ...\ncase 1...: ...\n}",
        "let a = foo(...).bar(...)\n...\nlet b = a + ...",
        "class A {\n    ... // the rest\n}",
        "class A {\n    ...\n    ...\n}",
        "let text = \"a\" + ... + \"z\"",
        "do { ... } catch { ... }", "dependencies: [a]\n// ...\ntargets: [b]",
        "...\nhandler: { _ in },\n...",
        "if ... some condition { f(... more arguments) }",
        "dependencies: [a]\n...\ntargets: [b]",
        "f(\n    a: 1\n    ...\n    b: 2\n)",
        "f()\n...\nouter: for a in b { ... }",
        "#if a\n...\n#elseif ...\n...\n#endif", "struct ... { }", "let a = [1: 2, ...: ...]",
        "@available(...)\nfunc f() {}", "class A {\n#if a\n    ...\n#else\n    ...\n#endif\n}",
        "class A {\n    {...}\n    (...)\n    var a = 1\n    <...>\n}",
        "func f()\n{...}\nlet a =\n    [...]",
        "class A {\n    var a = 1\n    .\n    .\n    .\n}", "f()\n.\n.\n.\ng()",
        "enum E { case a, b, /* ... */ }\nclass A: B, /* ... */ {}",
        "enum E {\n    case a, // ...\n    case z\n}",
        "extension A: B where ... {}\nfunc f<T>(_ a: T) where ...\nfor a in b where ... {}",
    ]

    static let operators = [
        "for i in 0...9 { sum(i, xs[1...], xs[...2], xs[...], xs?[...]) }\nlet r = 1 ... 5",
        "func h(_ xs: Int..., ys: [Int]..., zs: Int?...) {}",
        "switch n {\ncase ...0, -9 ... -1: f()\ncase 1...: g()\n}",
        "static func ... (a: A, b: A) -> R {}",
        "let r = 0..<5\nlet s = ..<5\nlet t = ...n",
    ]

    static let fragments = [
        "case .cancelled, .ended:\n    stop()",
        "    stop()\ncase .began:\n    start()\n@unknown default:\n    break",
        "default:\n    break",
        "case north, south\ncase other(name: String)\nvar isKnown: Bool { true }",
        "indirect case node(Tree, Tree)",
        ".package(url: \"https://example.org/a.git\", from: \"1.0.0\"),",
        "dependencies: [\n    .package(path: \"../a\"),\n],\ntargets: [.target(name: \"A\")]",
        "\"a\": 1,\n\"b\": 2,",
        "Key.a: 1,\nKey.b: 2",
        ".font: font,\n.foregroundColor: color",
        "completion: @escaping (Int) -> Void",
        "_ sender: Any, for key: String = \"\"",
        "@available(iOS 13, *)",
        "@objc dynamic",
        "@MainActor\n@discardableResult",
        "private(set)",
        "@escaping (Int) -> Void",
        "didSet { update() }",
        "get throws { 1 }\nnonmutating set { }",
        "{ get set }",
        "{ get async throws }",
        "func f(_ a: Int) async throws -> Int\ninit?(x: Int)\nsubscript(i: Int) -> T { get }\nvar a: Int { get set }",
        "optional func didTap()",
        "associatedtype Item: Equatable",
        "tableView(_ view: UITableView, rows section: Int) -> Int",
        "class Screen: UIViewController, UITableViewDataSource,\n    UITableViewDelegate {",
        "override func viewDidLoad() {",
        "func f(a: Int,\n       b: Int = 1) -> Int {",
        "var body: some View {",
        "import UIKit\n\nfinal class Screen: UIViewController {\n    // more to come",
        "extension Array where Element == Int {",
        "struct Stack<Element>: Sequence",
        "protocol A\nextension B: A\n    where B.C: D",
        "@MainActor final class Model",
        ".padding()\n.background(.red)",
        "else {\n    b()\n}",
        "} else if a {\n    b()\n}",
        "catch let error as E {\n}",
        "} catch {\n    b()\n}",
        "where T: Equatable",
        "else {", "} else {", "} catch is E {", "case let .some(value)", "[weak self]",
        "<T: Equatable, U>",
        "async throws -> Int",
        "some View", "at index: Int",
        "if let name = person.name",
        "guard let name",
        "#if os(iOS)",
        "#available(iOS 13, *)",
        "[weak self] result in", "(a, b) in\n    a + b",
        "(Int, String) throws -> Void",
    ]

    static let unusual = [
        "for <#item#> in <#collection#> {\n    <#statements#>\n}",
        "<#access level#> class <#name#>: <#T##Type#> { <#the type's members#> }",
        "let a = \"{ \\(f(\"}\")) (\"   // ) }\nlet b = #\"\\( { \"#\n/* { /* ( */ */\nlet c = \"\"\"\n    } ...\n    \"\"\"\n...",
        "case .a: let r = /[({\"]/; let s = #/\"(/#; let half = a / 2 + b/3",
        "case .a: print(\"He said “hi” and left…\")",
        "#Preview { ContentView() }\n@freestanding(expression) macro line() = #externalMacro(module: \"A\", type: \"B\")",
        "i++\nprintln(\"old\")",
        "let\u{A0}a =\u{A0}1",
        "let 名字 = \"你好\" // 注释…",
        "let r = 1 ...\n    5",
        "// only a comment",
        "",
    ]

    @Test(arguments: elisions + operators + fragments + unusual)
    func passes(_ code: String) {
        #expect(CheckedChapter(swift: code).findings.map(\.message) == [])
    }

    @Test(arguments: operators)
    func rangesAndVariadicsAreNoElisions(_ code: String) {
        #expect(CheckedChapter(swift: code).samples[0].elisions == [])
    }

    @Test(arguments: [
        "for i in 0..<n {", "if head > 2 {", "guard let a = b else {", "switch a {", "do {",
        "items.map { item in",
        "UIView.animate(withDuration: 1, animations: {", "let a: Int = {", "func ...",
        "class A {\n    override func …\n}",
        "func ... { }", "func ...(a: Int, b: Int) {}",
    ])
    func anExcerptMayOnlyOpenABlockOrLeaveOutAName(_ code: String) {
        #expect(CheckedChapter(swift: code).summary == [])
    }
}
