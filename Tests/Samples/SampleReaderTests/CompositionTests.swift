import BookModel
import SampleReader
import SampleTestSupport
import SwiftFrontEnd
import Testing
import TreeSitterFrontEnd

struct CompositionTests {
    private static let frontEnds = FrontEnds(
        [SwiftFrontEnd()] + LanguageLibrary.installed.frontEnds, guess: SwiftGuess())

    /// The last program of a chapter with these fences.
    private func composed(_ fences: [(info: String, code: String)]) throws -> Program {
        var matter = FrontMatter()
        matter.checks.languages = [Located("all", at: SourceSpan(file: "a.md"))]
        let markdown = fences.map { CheckedChapter.fence($0.code, $0.info) }.joined(
            separator: "And:\n")
        let chapter = CheckedChapter(markdown, matter: matter, frontEnds: Self.frontEnds)
        let composer = ProgramComposer(
            ChapterSamples(
                file: "a.md", samples: chapter.samples, programs: chapter.programs,
                checks: matter.checks, output: { _ in nil }),
            tokens: nil, frontEnds: Self.frontEnds)
        let programs = composer.programs { _ in true }.programs
        #expect(composer.findings.map(\.message) == [])
        return try #require(programs.last)
    }

    private func step(_ language: String, _ base: String, _ step: String, removes: String? = nil)
        throws -> String?
    {
        let info = "\(language) after=a" + (removes.map { " removes=\"\($0)\"" } ?? "")
        return try composed([(language + " name=a", base), (info, step)]).source?.samples[0].code
            .text
    }

    private func group(_ language: String, _ codes: String...) throws -> [String]? {
        try composed(codes.map { (language + " group=a", $0) }).source?.samples.map(\.code.text)
    }

    @Test(arguments: [
        // A function without overloads is replaced whatever it takes.
        (
            "swift", "func f(a: Int) {}\nfunc g() {}", "func f(b: Int) {}",
            "func f(b: Int) {}\nfunc g() {}"
        ),
        (
            "swift", "func f(a: Int) {}\nfunc f(b: Int) {}",
            "func f(b: Int) { g() }\nfunc f(c: Int) {}",
            "func f(a: Int) {}\nfunc f(b: Int) { g() }\nfunc f(c: Int) {}"
        ),
        // A type without dots is replaced as a whole.
        (
            "swift", "struct A {\n    let a = 1\n}", "struct A {\n    let b = 2\n}",
            "struct A {\n    let b = 2\n}"
        ),
        (
            "swift", "final class A {\n    let b = 1\n}",
            "class A {\n    let a = 0\n    ...\n    let c = 2\n}",
            "final class A {\n    let a = 0\n    let b = 1\n    let c = 2\n}"
        ),
        (
            "swift", "class A {\n    func f() { g() }\n}",
            "class A: B {\n    func f() { ... }\n    ...\n}",
            "class A: B {\n    func f() { g() }\n}"
        ),
        (
            "swift", "struct A {\n    let a = 1\n}\nextension A {\n    func f() { g() }\n}",
            "struct A {\n    ...\n    func f() { h() }\n}",
            "struct A {\n    let a = 1\n    func f() { h() }\n}\nextension A {\n}"
        ),
        // Statements take the variables that only they used with them.
        (
            "swift",
            "let rate = 2\nfunc f() -> Int { rate }\nlet old = f()\nprint(old)\n// Prints \"2\"",
            "print(f())",
            "let rate = 2\nfunc f() -> Int { rate }\nprint(f())"
        ),
        ("python", "rate = 2\nprint(rate)", "rate = 3", "rate = 3\nprint(rate)"),
        // A declaration follows those that it needs.
        (
            "python", "def f(): pass\nclass A: pass\nf()", "class B(A): pass\ndef f(): B()",
            "def f(): B()\nclass A: pass\nclass B(A): pass\nf()"
        ),
        ("python", "a = 1\nb = 2\nprint(a)", "b = 3\na = b", "b = 3\na = b\nprint(a)"),
        (
            "java", "enum A {\n    B,\n    C;\n    int f() { return 1; }\n}",
            "enum A {\n    ...,\n    D\n}",
            "enum A {\n    B,\n    C,\n    D;\n    int f() { return 1; }\n}"
        ),
        (
            "csharp", "namespace Shop {\n    class A { int a; }\n}", "class A { int b; }",
            "namespace Shop {\n    class A { int b; }\n}"
        ),
    ])
    func aStepReplacesAndAdds(language: String, base: String, shown: String, whole: String) throws {
        #expect(try step(language, base, shown) == whole + "\n")
    }

    @Test func removingATypeRemovesItsExtensionsAndMethods() throws {
        let swift = "struct A {}\nextension A { func f() {} }\nstruct B {}"
        #expect(
            try step("swift", swift, "struct C {}", removes: "A") == "struct B {}\nstruct C {}\n")
        let go = "type A int\nfunc (a A) F() {}\nfunc g() {}"
        #expect(try step("go", go, "func h() {}", removes: "A") == "func g() {}\nfunc h() {}\n")
    }

    @Test func inheritedLinesKeepTheirPlacesAndStayHidden() throws {
        let program = try composed([
            ("swift run name=a", "# import Foundation\nfunc f() {}\nf()"),
            ("swift after=a", "func f() { g() }"),
        ])
        let whole = try #require(program.source?.samples.first)
        #expect(
            whole.code.lineRanges.map { whole.code.span(at: $0.lowerBound).start.line } == [
                2, 8, 4,
            ])
        #expect(whole.hiddenLines == [0])
        #expect(program.depth == .run)
    }

    @Test func inAGroupALaterDeclarationReplacesAnEarlierOne() throws {
        #expect(
            try group("swift", "struct A { let a = 1 }\nlet x = 1", "struct A { let a = 2 }")
                == ["let x = 1\n", "struct A { let a = 2 }\n"])
        // It moves up if code between the two uses it.
        #expect(
            try group("js", "class A { a = 1 }\nnew A()", "class A { a = 2 }")
                == ["class A { a = 2 }\nnew A()\n", ""])
        #expect(
            try group("java", "class A {\n    int a;\n}", "class A {\n    ...\n    int b;\n}")
                == ["", "class A {\n    int a;\n    int b;\n}\n"])
    }

    @Test(arguments: [
        ("swift", "func f(a: Int) {}", "func f(b: Int) {}"),
        ("swift", "extension Int { func f() {} }", "extension Int { func g() {} }"),
        ("python", "def f(): return 1\nprint(f())", "def f(): return 2\nprint(f())"),
        ("csharp", "partial class A { int a; }", "partial class A { int a2; }"),
        ("cpp", "class A;", "class A { int a; };"),
        ("go", "func init() {}", "func init() {}"),
        ("rust", "let a = 1;", "let a = a + 1;"),
    ])
    func whatALanguageAllowsTwiceIsLeftAlone(language: String, first: String, second: String) throws
    {
        #expect(try group(language, first, second) == nil)
    }
}
