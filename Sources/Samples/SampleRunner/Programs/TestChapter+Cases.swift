import BookModel
import Foundation

extension TestChapter {
    /// The names of the languages that it has something to compile or run in.
    package var testedLanguages: [String] {
        programs.programs.filter { $0.depth != .syntax }.map(\.language)
    }

    /// `filter` picks, in any letter case, by the chapter's path or title, or by a sample's name,
    /// group or title.
    func testCases(by recipes: [RunRecipe], matching filter: String? = nil) -> [TestCase] {
        let continued = Set(programs.passages.flatMap { $0.dropLast() })
        let drawings = samples.filter(\.isTrace)
        return programs.programs.compactMap { program in
            guard program.depth != .syntax, matches(filter, program),
                let recipe = recipes.first(where: { $0.language.name == program.language })
            else { return nil }
            let parts = parts(of: program, continued: continued, by: recipe)
            var testCase = TestCase(
                parts,
                failing: program.failing == nil
                    ? nil : parts.firstIndex(where: \.sample.attributes.fails),
                runs: program.depth == .run, checks: checks, recipe: recipe)
            testCase.base = program.source?.base
            testCase.drawings = drawings.filter { tracedProgram(of: $0) == program }.map(\.block)
            return testCase
        }
    }

    /// A finding for each `trace=` that names no program that is run.
    func untracedDrawings(matching filter: String?) -> [Diagnostic] {
        guard filter == nil || programs.programs.contains(where: { matches(filter, $0) }) else {
            return []
        }
        return samples.filter { $0.isTrace && tracedProgram(of: $0) == nil }.compactMap { drawing in
            guard let name = drawing.attributes.trace else { return nil }
            let isNamed = programs.programs.contains { names(of: $0).contains(name.value) }
            let suggestion = name.value.suggestion(among: programs.programs.flatMap(names))
            return Diagnostic(
                .sampleUnchecked,
                "this drawing is not held to a run: "
                    + (isNamed
                        ? "'\(name.value)' is not run"
                        : "no sample of this chapter has the name or group '\(name.value)'"),
                at: name.span,
                fix: Fix(
                    isNamed
                        ? "mark that sample 'run'" : suggestion ?? "give a 'run' sample that name"))
        }
    }

    private func parts(of program: Program, continued: Set<Int>, by recipe: RunRecipe) -> [TestCase
        .Part]
    {
        let composed = program.source?.samples ?? program.samples.map { samples[$0] }
        let fences = program.samples.map { index in outputs[index].map { [samples[$0].block] } ?? []
        }
        var parts: [TestCase.Part]
        if let base = program.source?.base, let whole = composed.last {
            var step = samples[program.failing ?? program.samples[0]]
            (step.code, step.elisions) = (whole.code, whole.elisions)
            var part = TestCase.Part(
                step, outputs: Array(fences.joined()), isContinued: false, recipe: recipe)
            part.inheritOutput(from: base)
            parts = [part]
        } else {
            parts = program.samples.enumerated().map { position, index in
                // Swift has top-level code in only one file, which the runner makes itself.
                if let path = samples[index].block.sourceFile,
                    !recipe.isSwift || composed.count > 1 && Path.name(of: path) != "main.swift"
                {
                    return TestCase.Part(
                        samples[index], asFile: path, outputs: fences[position], recipe: recipe)
                }
                return TestCase.Part(
                    composed[position], outputs: fences[position],
                    isContinued: continued.contains(index), recipe: recipe)
            }
        }
        // A whole file has its own imports, and so gets no prelude.
        if let prelude = program.source?.prelude, parts.contains(where: { $0.file == nil }) {
            parts.insert(
                TestCase.Part(prelude, outputs: [], isContinued: false, recipe: recipe), at: 0)
        }
        return parts
    }

    /// A group with a member that `fails` is several programs, of which the sound one is first.
    private func tracedProgram(of drawing: CodeSample) -> Program? {
        programs.programs.first { program in
            program.depth == .run
                && names(of: program).contains { $0 == drawing.attributes.trace?.value }
        }
    }

    private func names(of program: Program) -> [String] {
        program.samples.map { samples[$0] }.filter(\.isCode)
            .flatMap { [$0.attributes.name, $0.attributes.group] }.compactMap(\.self)
    }

    private func matches(_ filter: String?, _ program: Program) -> Bool {
        guard let filter = filter?.lowercased(), !filter.isEmpty else { return true }
        let labels = program.samples.map { samples[$0].attributes }.flatMap {
            [$0.name, $0.group, $0.title]
        }
        return ([file, title] + labels).contains { $0?.lowercased().contains(filter) == true }
    }

    /// The `output` fences that hold for more than one tab, each with the number of those tabs.
    var sharedOutputs: [SourceSpan: Int] {
        let running = Set(programs.programs.filter { $0.depth == .run }.flatMap(\.samples))
        let fences = Dictionary(grouping: running.compactMap { outputs[$0] }, by: \.self).filter {
            $0.value.count > 1
        }
        return Dictionary(
            fences.map { (samples[$0.key].span, $0.value.count) }, uniquingKeysWith: max)
    }
}

extension CodeSample {
    fileprivate var isTrace: Bool { isMermaid && isDiagram && attributes.trace != nil }
}
