import BookModel
import SequenceAlgorithms

/// Under `claims: titles`, a part of a chapter whose name is a pattern's.
struct TitledSection {
    let pattern: Located<String>
    /// As `PatternTitles.letters` gives them.
    private let roles: Set<String>
    /// Every code block under the name.
    private var samples: [Int] = []
    /// Those that are under a deeper heading that names another pattern.
    private var nested: Set<Int> = []

    /// The chapter itself, if its title, its file or a folder names a pattern; and each heading
    /// that names another.
    static func all(in chapter: Chapter, library: PatternLibrary) -> [TitledSection] {
        let titles = PatternTitles(library)
        let blocks = chapter.blocks.flatMap(\.withDescendants)
        var closed: [TitledSection] = []
        var open: [(level: Int, section: TitledSection)] = []

        if chapter.frontMatter.pattern == nil,
            let name = titles.pattern(of: chapter)
        {
            open.append(
                (
                    0,
                    TitledSection(
                        Located(name, at: SourceSpan(file: chapter.file)), library: library)
                ))
        }
        // The source files are the code that the chapter's name is about. Samples in its README are
        // not.
        let hasFiles = chapter.codeBlocks.contains { $0.sourceFile != nil }
        for block in blocks {
            if case .code(let sample) = block.kind {
                let names = open.map(\.section.pattern.value)
                let code = chapter.codeBlocks[sample]
                for index in open.indices {
                    let isChapter = open[index].level == 0
                    guard isChapter ? code.isSourceCode || !hasFiles : code.sourceFile == nil else {
                        continue
                    }
                    open[index].section.add(
                        sample, under: code.sourceFile == nil ? names[(index + 1)...] : [])
                }
            }
            guard case .heading(let heading) = block.kind else { continue }
            while let last = open.last, last.level >= heading.level {
                closed.append(open.removeLast().section)
            }
            // Inside a section on the builder pattern, "Builder" is the name of a role.
            guard let name = titles.pattern(named: heading.content.plainText),
                name != chapter.frontMatter.pattern?.value,
                !open.contains(where: { $0.section.pattern.value == name })
            else { continue }
            open.append(
                (heading.level, TitledSection(Located(name, at: block.span), library: library)))
        }
        return closed + open.map(\.section)
    }

    private init(_ pattern: Located<String>, library: PatternLibrary) {
        self.pattern = pattern
        roles = Set(library.description(of: pattern.value)?.roles.map(PatternTitles.letters) ?? [])
    }

    /// A deeper heading such as "Repository" may name one of this pattern's roles too.
    private mutating func add(_ sample: Int, under deeper: ArraySlice<String>) {
        samples.append(sample)
        if deeper.contains(where: { !roles.contains(PatternTitles.letters(of: $0)) }) {
            nested.insert(sample)
        }
    }

    /// One for each checked language that it has samples in. A section of prose alone claims
    /// nothing, and an explicit claim of the same pattern on a fence takes its place.
    ///
    /// The program is the first that `holds`, among the versions of the section's own code, and
    /// then of all its code. If none does, it is the latest version of its own, so that code about
    /// another pattern is not blamed.
    func programs(
        among programs: ChapterPrograms, samples all: [CodeSample], code: ChapterCode,
        holds: (Program) -> Bool
    ) -> [Program] {
        let claimed = Set(samples.filter { !all[$0].waivesTitleClaim })
        let claiming = programs.programs.filter {
            !$0.claims.isEmpty && $0.samples.contains(where: claimed.contains)
        }
        let explicit = claiming.filter { $0.claims.contains { $0.pattern.value == pattern.value } }
        let foreign = nested.union(claiming.flatMap(\.samples))
        return programs.wholes.compactMap { whole in
            guard !explicit.contains(where: { $0.language == whole.language }) else { return nil }
            func program(of samples: [Int]) -> Program {
                var program = whole
                (program.samples, program.claims) = (
                    samples, [Program.Claim(pattern: pattern, roles: nil, isFromTitle: true)]
                )
                return program
            }
            let every = whole.samples.filter(claimed.contains)
            let own = every.filter { !foreign.contains($0) }
            let versions = [own, every].distinct().flatMap { [$0] + code.earlierVersions(of: $0) }
                .distinct()
            let candidates =
                whole.isChecked && versions.count > 1 ? versions.filter { !$0.isEmpty } : []
            return candidates.map(program).first(where: holds)
                ?? (own.isEmpty ? nil : program(of: own))
        }
    }

    /// If all of its code is in languages that are not checked.
    func uncheckedFinding(programs: ChapterPrograms, samples all: [CodeSample]) -> Diagnostic? {
        let own = Set(samples.filter { !all[$0].waivesTitleClaim && !nested.contains($0) })
        let code = programs.programs.filter {
            $0.samples.contains { own.contains($0) && all[$0].isCode }
        }
        guard let language = code.first?.language, !code.contains(where: \.isChecked) else {
            return nil
        }
        return Diagnostic(
            .sampleUnchecked,
            "the \(pattern.value) pattern is not checked here: '\(language)' is not a checked language",
            at: pattern.span,
            fix: Fix("name it under 'checked-languages', if patternbook can read it"))
    }
}
