import BookModel
import PatternChecker
import SampleReader
import SampleTestSupport

/// A chapter whose structure has been checked.
struct CheckedStructure {
    let report: StructureReport

    init(_ markdown: String, claiming pattern: String? = nil, library: PatternLibrary = .builtIn) {
        self.init(ParsedChapter(markdown), claiming: pattern, library: library)
    }

    init(
        _ parsed: ParsedChapter, claiming pattern: String? = nil,
        settings: BookSettings = BookSettings(),
        library: PatternLibrary = .builtIn, headings: [String] = []
    ) {
        var chapter = Chapter(file: "a.md")
        chapter.frontMatter.pattern = pattern.map { Located($0, at: SourceSpan(file: "a.md")) }
        chapter.anchors = headings.map { Anchor(id: $0, heading: $0) }
        let finder = ProgramFinder(
            parsed.samples, matter: chapter.frontMatter, checks: settings.checks,
            frontEnds: .swiftOnly)
        report = StructureCheck(library: library, settings: settings).run(
            on: chapter, samples: parsed.samples, programs: finder.find().programs,
            facts: parsed.facts)
    }

    /// Each finding as `line rule`.
    var summary: [String] {
        report.findings.sorted { $0.span.start < $1.span.start }.map {
            "\($0.span.start.line) \($0.rule.rawValue)"
        }
    }

    /// The findings that are not smells, with their notes.
    var verdicts: [String] {
        report.findings.filter { !$0.rule.rawValue.hasPrefix("smell-") }
            .map {
                (["\($0.rule.rawValue): \($0.message)"] + $0.notes.map(\.message)).joined(
                    separator: "; ")
            }
    }

    /// The roles of the first verified pattern, as `roles=` takes them.
    var assignment: String {
        (report.patterns.first?.roles ?? []).flatMap { role in
            role.types.map { "\(role.name):\($0)" }
        }.joined(
            separator: " ")
    }
}

extension PatternLibrary {
    static let builtIn = load(bookFiles: []).library
}
