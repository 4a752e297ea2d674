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
        return programs.programs.filter { $0.depth != .syntax && matches(filter, $0) }.compactMap {
            program in
            guard let recipe = recipes.first(where: { $0.language.name == program.language }) else {
                return nil
            }
            let parts = program.samples.map { index in
                TestCase.Part(
                    samples[index], output: outputs[index].map { samples[$0].block },
                    isContinued: continued.contains(index), recipe: recipe)
            }
            return TestCase(
                parts, failing: program.failing.flatMap(program.samples.firstIndex),
                runs: program.depth == .run,
                checks: checks, recipe: recipe)
        }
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
