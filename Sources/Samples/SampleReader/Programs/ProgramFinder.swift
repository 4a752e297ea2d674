import BookModel
import ByteText
import SequenceAlgorithms

/// Decides which of a chapter's samples make one program, and what is asked of each.
package struct ProgramFinder {
    private let samples: [CodeSample]
    private let matter: FrontMatter
    private let checks: CheckSettings
    private let frontEnds: FrontEnds
    private let checkedLanguages: Set<String>
    private let sections: [[Int]]
    private let drawnGroups: Set<String>
    /// The front ends of the chapter's languages that work on this machine, by name.
    private let readers: [String: any FrontEnd]

    /// `checks` are the book's, overridden by the chapter's.
    package init(
        _ samples: [CodeSample], matter: FrontMatter, checks: CheckSettings, frontEnds: FrontEnds,
        sections: SectionGroups? = nil
    ) {
        self.sections = sections?.groups(of: samples) ?? []
        self.samples = samples
        self.matter = matter
        self.checks = checks
        self.frontEnds = frontEnds
        checkedLanguages = frontEnds.checked(under: checks)
        drawnGroups = Set(samples.compactMap(\.drawnGroup))
        let present = samples.map(\.languageName).distinct().compactMap { frontEnds[$0] }
        readers = Dictionary(
            uniqueKeysWithValues: present.filter { $0.obstacle == nil }.map {
                ($0.language.name, $0)
            })
    }

    /// The findings are about requests that cannot be met.
    package func find() -> (programs: ChapterPrograms, findings: [Diagnostic]) {
        let named = SampleGroup.all(in: samples, joining: sections)
        let runs = continuations(among: named)
        let groups = runs.isEmpty ? named : SampleGroup.all(in: samples, joining: sections + runs)
        let runOfSample = Dictionary(runs.flatMap { run in run.map { ($0, run) } }) { first, _ in
            first
        }

        var found = ChapterPrograms()
        found.passages = samples.indices.compactMap { index in
            guard readers[samples[index].languageName] != nil, !samples[index].isOverLimit else {
                return nil
            }
            let passage = runOfSample[index] ?? [index]
            return passage.first == index ? passage : nil
        }
        found.programs = groups.flatMap { group in programs(of: group) { runOfSample[$0] ?? [$0] } }
        found.wholes = wholes(of: found.programs)
        let audit = RequestAudit(
            samples: samples, matter: matter, frontEnds: frontEnds,
            checkedLanguages: checkedLanguages, found: found)
        return (found, audit.findings(about: groups))
    }

    /// What the settings ask of these samples. A sketch with placeholders is not meant to compile.
    private func defaultDepth(of code: [Int], in group: SampleGroup) -> CheckDepth {
        let language = group.first.languageName
        guard let depth = checks.depth, checkedLanguages.contains(language) else { return .syntax }
        guard let placeholder = frontEnds[language]?.language.placeholderStart, depth != .syntax
        else { return depth }
        let isSketch = code.contains {
            Array(samples[$0].code.text.utf8).find(placeholder, from: 0) != nil
        }
        return isSketch ? .syntax : depth
    }

    /// The settings never run a sample that `fails`. They only require that it does not compile.
    private func depth(ofFailing passage: [Int], in group: SampleGroup) -> CheckDepth {
        if let asked = group.askedDepth(among: passage) ?? group.askedDepth(among: group.members) {
            return asked
        }
        let code = passage + group.shown.filter { !samples[$0].attributes.fails }
        return defaultDepth(of: code, in: group) == .syntax ? .syntax : .compile
    }

    /// A sample that must not parse continues nothing.
    private func continuations(among groups: [SampleGroup]) -> [[Int]] {
        let candidates = groups.flatMap { group in
            group.shown.filter { index in
                !samples[index].attributes.fails
                    || depth(ofFailing: [index], in: group) != .syntax
            }
        }
        return Dictionary(grouping: candidates.sorted()) { samples[$0].languageName }.flatMap {
            language, indices in
            readers[language].map { Continuations.runs(among: indices, of: samples, frontEnd: $0) }
                ?? []
        }
    }

    /// The sound members are one program. Each passage that `fails` makes another with them, apart
    /// from the others.
    private func programs(of group: SampleGroup, passageOf passage: (Int) -> [Int]) -> [Program] {
        let language = group.first.languageName
        let isDrawn = group.members.contains {
            samples[$0].attributes.group.map(drawnGroups.contains) == true
        }
        let isAsked = checkedLanguages.contains(language) || group.asksForCheck || isDrawn
        let isChecked = readers[language] != nil && isAsked
        let failing = group.shown.filter { samples[$0].attributes.fails }.distinct {
            passage($0)[0]
        }
        let invalid = Set(failing.flatMap(passage))
        let requesters = group.members.filter { !invalid.contains($0) }

        var sound = Program(
            language: language, samples: group.shown.filter { !invalid.contains($0) },
            isChecked: isChecked)
        sound.depth =
            group.askedDepth(among: requesters)
            ?? defaultDepth(of: sound.samples, in: group)
        takeRequests(of: requesters, in: group, into: &sound)
        let variants = failing.map { sample in
            var variant = Program(
                language: language, samples: (sound.samples + passage(sample)).sorted(),
                failing: sample,
                isChecked: isChecked)
            variant.depth = depth(ofFailing: passage(sample), in: group)
            takeRequests(of: passage(sample), in: group, into: &variant)
            return variant
        }
        return (sound.samples.isEmpty ? [] : [sound]) + variants
    }

    private func takeRequests(
        of requesters: [Int], in group: SampleGroup, into program: inout Program
    ) {
        let said = requesters.map { samples[$0].attributes }
        program.drawsDiagram = said.contains(where: \.drawsDiagram)
        program.smells = said.flatMap(\.smells).distinct(by: \.value)
        program.claims = said.compactMap(\.pattern).distinct(by: \.value).map { pattern in
            let own = said.first { $0.pattern?.value == pattern.value && $0.roles != nil }?.roles
            return Program.Claim(pattern: pattern, roles: own ?? looseRoles(among: group.members))
        }
    }

    /// The first that are given on a fence that names no pattern.
    private func looseRoles(among indices: [Int]) -> Located<String>? {
        indices.first {
            samples[$0].attributes.pattern == nil && samples[$0].attributes.roles != nil
        }
        .flatMap { samples[$0].attributes.roles }
    }

    private func wholes(of programs: [Program]) -> [Program] {
        let meant = programs.filter { $0.failing == nil && $0.smells.isEmpty }
        let languages = meant.map(\.language).distinct().filter(checkedLanguages.contains)
        if languages.isEmpty, let pattern = matter.pattern {
            // The claim may be true of code in another language. With no code at all, it is false.
            var nothing = Program(
                language: "", samples: [], isChecked: !meant.contains(where: isCode))
            nothing.claims = [Program.Claim(pattern: pattern, roles: matter.roles)]
            return [nothing]
        }
        return languages.map { language in
            let parts = meant.filter { $0.language == language }
            var whole = Program(
                language: language, samples: parts.flatMap(\.samples).sorted(),
                isChecked: readers[language] != nil)
            if let pattern = matter.pattern {
                let roles =
                    matter.roles
                    ?? looseRoles(among: parts.filter(\.claims.isEmpty).flatMap(\.samples))
                whole.claims = [Program.Claim(pattern: pattern, roles: roles)]
            }
            return whole
        }
    }

    private func isCode(_ program: Program) -> Bool { samples[program.samples[0]].isCode }
}

extension Program {
    /// A step may still inherit its depth, which `ProgramComposer` decides.
    func isStep(among all: [CodeSample]) -> Bool {
        samples.contains { all[$0].attributes.after != nil }
    }
}
