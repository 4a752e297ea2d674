import BookModel
import SequenceAlgorithms
import TypeResolver

/// What `StructureCheck` found in a chapter, and what the chapter's page is to show of it.
package struct StructureReport: Sendable {
    package var findings: [Diagnostic] = []
    package var verdicts: [ClaimVerdict] = []
    /// The claims that have no finding.
    package var patterns: [VerifiedPattern] = []
    /// Those that `smell=` names, in code that could be searched.
    package var smells: [VerifiedSmell] = []
    package var diagrams: [ClassDiagram] = []
}

/// Checks what a chapter says about the shape of its code: its patterns, its smells and its
/// sections.
package struct StructureCheck: Sendable {
    let library: PatternLibrary
    private let settings: BookSettings

    package init(library: PatternLibrary, settings: BookSettings) {
        self.library = library
        self.settings = settings
    }

    /// Whether any check needs facts. If none does, the front ends need not collect them.
    package func needsFacts(of chapter: Chapter, programs: ChapterPrograms) -> Bool {
        looksEverywhere(in: chapter)
            || (programs.programs + programs.wholes).contains(where: \.asksAboutShape)
            || !titledSections(of: chapter).isEmpty
    }

    /// `facts` may be empty where `needsFacts` is false.
    package func run(
        on chapter: Chapter, samples: [CodeSample], programs: ChapterPrograms, facts: [PassageFacts]
    )
        -> StructureReport
    {
        var report = StructureReport()
        report.findings = library.faults(in: chapter.frontMatter.checks, rule: .frontMatter)
        guard needsFacts(of: chapter, programs: programs) else { return report }
        let code = ChapterCode(facts)
        if let pattern = chapter.frontMatter.pattern {
            report.findings += missingSections(in: chapter, claim: pattern)
        }
        let sections = titledSections(of: chapter)
        report.findings += sections.compactMap {
            $0.uncheckedFinding(programs: programs, samples: samples)
        }
        let all = allPrograms(of: chapter, among: programs, samples: samples, in: code)
        for program in all where program.asksAboutShape {
            checkClaims(of: program, among: samples, in: code, into: &report)
        }
        report.findings += smells(in: all, of: chapter, samples: samples, code: code)
        addDiagrams(ofSourceFilesIn: all, among: samples, in: code, into: &report)
        addDiagrams(of: programs.programs, among: samples, in: code, into: &report)
        return report
    }

    /// With one for each section whose title makes a claim.
    func allPrograms(
        of chapter: Chapter, among programs: ChapterPrograms, samples: [CodeSample],
        in code: ChapterCode
    )
        -> [Program]
    {
        func hasShape(_ program: Program) -> Bool {
            results(of: program, in: code).contains { $0.verdict.kind.hasShape }
        }
        let titled = titledSections(of: chapter).flatMap { section in
            section.programs(among: programs, samples: samples, code: code) { hasShape($0) }
        }
        return programs.programs + programs.wholes + titled
    }

    func results(of program: Program, in code: ChapterCode) -> [ClaimResult] {
        let evaluator = program.isChecked ? code.evaluator(of: program.samples) : nil
        return program.claims.compactMap {
            ClaimCheck($0, of: program).result(against: evaluator, library: library)
        }
    }

    private func looksEverywhere(in chapter: Chapter) -> Bool {
        (chapter.frontMatter.checks.smells ?? settings.checks.smells) == .all
    }

    private func titledSections(of chapter: Chapter) -> [TitledSection] {
        let source = chapter.frontMatter.checks.claims ?? settings.checks.claims
        return source == .titles ? TitledSection.all(in: chapter, library: library) : []
    }

    private func checkClaims(
        of program: Program, among samples: [CodeSample], in code: ChapterCode,
        into report: inout StructureReport
    ) {
        let evaluator = program.isChecked ? code.evaluator(of: program.samples) : nil
        for result in results(of: program, in: code) {
            report.findings += result.findings
            report.verdicts.append(result.verdict)
            guard result.verdict.kind == .holds,
                let pattern = library.description(of: result.verdict.pattern.value)
            else { continue }
            report.patterns.append(
                VerifiedPattern(pattern, from: result.verdict, about: program, among: samples))
        }
        report.findings += program.smells.compactMap { library.check(smell: $0, in: evaluator) }
        for claim in program.smells {
            let name = Rule(rawValue: claim.value)?.smell ?? claim.value
            guard let evaluator, let smell = library.definition(ofSmell: name) else { continue }
            let lines = smell.lines(in: evaluator)
            let isShown = program.listings(among: samples).contains { $0.shows(anyOf: Set(lines)) }
            report.smells.append(
                VerifiedSmell(name: name, samples: program.samples, lines: lines, isShown: isShown))
        }
    }

    /// Each group is also searched by itself, because in the whole a later version of a type hides
    /// an earlier one.
    private func smells(
        in programs: [Program], of chapter: Chapter, samples: [CodeSample], code: ChapterCode
    )
        -> [Diagnostic]
    {
        func isSearched(_ program: Program) -> Bool {
            guard program.isChecked, program.smells.isEmpty else { return false }
            return !program.claims.isEmpty || program.failing == nil && looksEverywhere(in: chapter)
        }
        return programs.filter(isSearched).flatMap { program -> [Diagnostic] in
            guard let first = program.samples.first else { return [] }
            return library.smells(in: code.evaluator(of: program.samples), at: samples[first].span)
        }.distinct { Located($0.rule, at: $0.span) }
    }

    private func addDiagrams(
        of programs: [Program], among samples: [CodeSample], in code: ChapterCode,
        into report: inout StructureReport
    ) {
        for program in programs where program.drawsDiagram && program.isChecked {
            let asking = program.samples.last { samples[$0].attributes.drawsDiagram }
            guard let place = program.failing ?? asking ?? program.samples.last else { continue }
            let drawn = report.patterns.indices.filter {
                report.patterns[$0].samples.contains(place)
                    && report.patterns[$0].listings.contains(where: program.samples.contains)
            }
            for index in drawn { report.patterns[index].shownAfter = place }
            let shown = program.listings(among: samples)
            let pattern = drawn.first.map { report.patterns[$0] }.map(
                HiddenNames(in: shown).removed)
            let facts = code.facts(of: program.samples).withoutHiddenCode(of: shown, for: pattern)
            let graph = TypeGraph(resolving: facts)
            if graph.types.contains(where: { $0.kind != .topLevel && $0.kind != .alias }) {
                report.diagrams.append(ClassDiagram(sample: place, graph: graph, pattern: pattern))
            } else {
                report.findings.append(
                    Diagnostic(
                        .sampleUnchecked, "'diagram' draws nothing: this code shows no type",
                        at: samples[place].span,
                        fix: Fix(
                            "put it in the group that declares the types, or take 'diagram' away")))
            }
        }
        let colours = RoleColours(for: report.patterns)
        for index in report.diagrams.indices { report.diagrams[index].colours = colours }
    }

    private func missingSections(in chapter: Chapter, claim: Located<String>) -> [Diagnostic] {
        // `## 1. Intent:` is the section Intent.
        func words(_ heading: String) -> [Substring] { heading.lowercased().split { !$0.isLetter } }
        let present = Set(chapter.anchors.compactMap(\.heading).map(words))
        return settings.sections.filter { !present.contains(words($0)) }.map {
            Diagnostic(
                .sectionMissing, "this chapter about a pattern has no section '\($0)'",
                at: claim.span,
                fix: Fix("add the heading '## \($0)', or take it out of 'sections' in book.yml"))
        }
    }
}
