import BookModel
import Foundation
import PatternChecker
import SampleTestSupport
import TestSupport
import Testing
import TreeSitterFrontEnd

/// The built-in patterns, as other languages write them.
@Suite struct LanguageClaimTests {
    /// One sample of Tests/Fixtures/Claims, which opens with `# holds: PATTERN` or
    /// `# misses: PATTERN`.
    struct Fixture: CustomTestStringConvertible {
        let language: String
        let heading: String
        var code = ""

        var testDescription: String { language + heading.dropFirst() }

        static let all = ["java", "python", "ruby"].flatMap { language in
            let file = Repository.root.appending(path: "Tests/Fixtures/Claims/\(language).txt")
            var fixtures: [Fixture] = []
            for line in ((try? String(contentsOf: file, encoding: .utf8)) ?? "").split(
                separator: "\n")
            {
                if line.hasPrefix("# ") {
                    fixtures.append(Fixture(language: language, heading: String(line)))
                } else {
                    fixtures[fixtures.count - 1].code += line + "\n"
                }
            }
            return fixtures
        }
    }

    private static let library = PatternLibrary.load(bookFiles: []).library

    private func check(_ code: String, in language: String, claiming pattern: String) throws
        -> StructureReport
    {
        let frontEnds = FrontEnds(
            [try #require(LanguageLibrary.installed[language])], guess: FrontEnds.swiftOnly.guess)
        let chapter = CheckedChapter(
            CheckedChapter.fence(code, "\(language) pattern=\(pattern)"), matter: FrontMatter(),
            frontEnds: frontEnds,
            wantsFacts: true)
        #expect(chapter.findings == [])
        return StructureCheck(library: Self.library, settings: BookSettings()).run(
            on: Chapter(file: "a.md"), samples: chapter.samples, programs: chapter.programs,
            facts: chapter.report.facts)
    }

    @Test(arguments: Fixture.all)
    func aClaimGetsItsVerdict(_ fixture: Fixture) throws {
        let pattern = String(try #require(fixture.heading.split(separator: " ").last))
        let report = try check(fixture.code, in: fixture.language, claiming: pattern)
        #expect(
            report.patterns.count == (fixture.heading.hasPrefix("# holds") ? 1 : 0),
            "\(report.findings)")
    }

    @Test(arguments: [
        (
            "python",
            """
            class W:
                def hear(self): pass
            class S:
                def __init__(self): self.ws = []
                def add(self, w: W): self.ws.append(w)
                def tell(self):
                    for w in §: w.hear()
            """,
            ["list(self.ws)", "[*self.ws]", "self.ws[:]"]
        ),
        (
            "typescript",
            """
            interface W { hear(): void }
            class S { ws: W[] = []; add(w: W) { this.ws.push(w) } tell() { for (const w of §) w.hear() } }
            """,
            ["[...this.ws]", "new Set(this.ws)"]
        ),
        (
            "java",
            """
            interface W { void hear(); }
            class S { List<W> ws; void add(W w) { ws.add(w); } void tell() { for (var w : §) w.hear(); } }
            """,
            ["new ArrayList<>(ws)", "new ArrayList<W>(ws)", "Set.copyOf(ws)"]
        ),
        (
            "go",
            """
            type W interface{ Hear() }
            type S struct{ ws []W }
            func (s *S) Add(w W) { s.ws = append(s.ws, w) }
            func (s *S) Tell() { c := §; for _, w := range c { w.Hear() } }
            """,
            ["append([]W(nil), s.ws...)", "make([]W, len(s.ws)); copy(c, s.ws)"]
        ),
        (
            "cpp",
            """
            struct W { virtual void hear() = 0; };
            struct S { std::vector<W*> ws; void add(W* w) { ws.push_back(w); } void tell() { §; for (auto w : c) w->hear(); } };
            """,
            [
                "std::vector<W*> c(ws)", "std::vector<W*> c(ws.begin(), ws.end())",
                "auto c = std::vector<W*>(ws)",
                "auto c{ws}",
            ]
        ),
    ])
    func aSubjectMayNotifyACopyOfItsList(language: String, code: String, copies: [String]) throws {
        for copy in copies {
            let report = try check(
                code.replacing("§", with: copy), in: language, claiming: "observer")
            #expect(report.patterns.count == 1, "\(copy)")
        }
    }
}
