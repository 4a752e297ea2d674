import BookModel
import SequenceAlgorithms

/// A chapter, as far as composing its programs needs it.
package struct ChapterSamples {
    package var file: String
    package var samples: [CodeSample]
    package var programs: ChapterPrograms
    /// The book's, overridden by the chapter's.
    package var checks: CheckSettings
    /// The `output` fence that holds for a sample. Both are indices into `samples`.
    package var output: (Int) -> Int?

    package init(
        file: String, samples: [CodeSample], programs: ChapterPrograms, checks: CheckSettings,
        output: @escaping (Int) -> Int?
    ) {
        (self.file, self.samples, self.programs) = (file, samples, programs)
        (self.checks, self.output) = (checks, output)
    }
}

/// Gives a chapter's programs their `ComposedSource`, which the checker and the runner share.
package final class ProgramComposer {
    /// A program of some chapter.
    private struct Key: Hashable {
        var file: String
        var program: Int
    }

    private let file: String
    private let frontEnds: FrontEnds
    private let load: (String) -> Result<ChapterSamples, AccessFailure>
    private let cache: (String) -> StepCache?
    private var chapters: [String: Result<ComposingChapter, AccessFailure>] = [:]
    /// Nil for a step that could not be composed.
    private var composed: [Key: Program?] = [:]
    /// The steps whose bases are being composed, and those of them that are their own base.
    private var open: [Key] = []
    private var circular: Set<Key> = []
    /// Only those about the chapter itself.
    package private(set) var findings: [Diagnostic] = []

    /// `tokens` are those of the syntax check, if there has been one. `load` reads another chapter
    /// by its path from the book's folder, and `cache` gives the cache for a chapter's steps.
    package init(
        _ chapter: ChapterSamples, tokens: [[Token]]?, frontEnds: FrontEnds,
        load: @escaping (String) -> Result<ChapterSamples, AccessFailure> = { _ in
            .failure(.missing)
        },
        cache: @escaping (String) -> StepCache? = { _ in nil }
    ) {
        (file, self.frontEnds, self.load, self.cache) = (chapter.file, frontEnds, load, cache)
        chapters[file] = .success(ComposingChapter(chapter, tokens: tokens, frontEnds: frontEnds))
    }

    /// The chapter's programs. Every step is composed, and of the others those that `isNeeded`.
    package func programs(where isNeeded: (Program) -> Bool) -> ChapterPrograms {
        guard let chapter = try? chapters[file]?.get() else { return ChapterPrograms() }
        var found = chapter.content.programs
        for (index, program) in found.programs.enumerated()
        where chapter.after(of: program) != nil || isNeeded(program) {
            // A step without its base is only parsed.
            found.programs[index] =
                self.program(Key(file: file, program: index), in: chapter)
                ?? Program(
                    language: program.language, samples: program.samples, failing: program.failing,
                    isChecked: program.isChecked)
        }
        return found
    }

    private func program(_ key: Key, in chapter: ComposingChapter) -> Program? {
        if let known = composed[key] { return known }
        if let start = open.firstIndex(of: key) {
            circular.formUnion(open[start...])
            return nil
        }
        var program = chapter.content.programs.programs[key.program]
        program.source = chapter.groups.source(of: program)
        var result = Optional(program)
        if let after = chapter.after(of: program) {
            open.append(key)
            do {
                result = try step(program, key, after: after, in: chapter)
            } catch {
                if key.file == file { findings.append(error) }
                result = nil
            }
            open.removeLast()
        }
        composed[key] = .some(result)
        return result
    }

    private func step(
        _ own: Program, _ key: Key, after: Located<String>, in chapter: ComposingChapter
    )
        throws(Diagnostic) -> Program?
    {
        // `RequestAudit` has reported a language that cannot be read.
        guard let frontEnd = frontEnds[own.language], frontEnd.obstacle == nil else { return nil }
        let (baseKey, baseChapter) = try find(after, in: own.language, from: chapter)
        guard let base = program(baseKey, in: baseChapter) else {
            throw circular.contains(key)
                ? Diagnostic(
                    .sampleStep,
                    "these steps go in a circle: '\(after.value)' leads back to this one",
                    at: after.span, fix: Fix("take 'after' off the first step"))
                : Diagnostic(
                    .sampleUnchecked,
                    "this step is not checked: '\(after.value)' has an error in its 'after'",
                    at: after.span)
        }
        let (before, shown) = (
            baseChapter.whole(base, frontEnd: frontEnd), chapter.whole(own, frontEnd: frontEnd)
        )
        let removes = own.samples.flatMap { chapter.content.samples[$0].attributes.removes }
        let request = StepCache.Request(before: before, step: shown, removes: removes)
        guard
            let merged = (cache(key.file) ?? StepCache()).result(
                of: request, at: key.program, frontEnd: frontEnd)
        else {
            throw frontEnd.nameRules == nil
                ? Diagnostic(
                    .sampleUnchecked,
                    "'after' is not checked: \(frontEnd.language.title) has no names.yml",
                    at: after.span)
                : .overSampleLimit("the whole program at this step is", at: after.span)
        }
        if key.file == file { findings += merged.findings }

        var step = own
        let parts = own.samples.map { chapter.content.samples[$0] }
        let inherited = base.source?.base
        let outputs = base.samples.compactMap(baseChapter.content.output).map {
            baseChapter.content.samples[$0].block
        }
        step.source = ComposedSource(
            prelude: own.source?.prelude ?? base.source?.prelude,
            samples: parts.replacingCode(
                with: merged.code, from: [before, shown], frontEnd: frontEnd),
            base: ComposedSource.Base(
                name: after.value, code: before,
                outputs: outputs.isEmpty ? inherited?.outputs ?? [] : outputs,
                samples: baseKey.file == key.file ? base.samples + (inherited?.samples ?? []) : []))
        if parts.allSatisfy({ $0.attributes.depth == nil }) { step.depth = base.depth }
        if key.file == file, step.depth == .syntax, let failing = step.failing {
            findings.append(
                Diagnostic(
                    .sampleUnchecked,
                    "'fails' is not checked: this step is neither compiled nor run",
                    at: chapter.content.samples[failing].span, fix: Fix("add 'compile' or 'run'")))
        }
        return step
    }

    /// `after` is `NAME`, or `chapter.md#NAME` with a path from the folder of the step's chapter.
    private func find(_ after: Located<String>, in language: String, from own: ComposingChapter)
        throws(Diagnostic) -> (Key, ComposingChapter)
    {
        var (chapter, name) = (own, after.value)
        if let hash = name.lastIndex(of: "#") {
            let written = String(name[..<hash])
            name = String(name[hash...].dropFirst())
            let path = written.sourcePath(from: own.content.file)
            if !written.isEmpty { chapter = try self.chapter(at: path, for: after) }
        }
        let programs = chapter.content.programs.programs
        let named = chapter.programsByName[name] ?? []
        if let index = named.first(where: { programs[$0].language == language }) {
            return (Key(file: chapter.content.file, program: index), chapter)
        }
        let place = chapter === own ? "this chapter" : "'\(chapter.content.file)'"
        if let other = named.first.map({ programs[$0].language }) {
            throw Diagnostic(
                .sampleStep, "'\(name)' is in \(other), but this step is in \(language)",
                at: after.span)
        }
        let isUnusable = chapter.content.samples.contains { $0.attributes.name == name }
        throw Diagnostic(
            .sampleStep,
            isUnusable
                ? "'\(name)' is ignored or fails, so no step can follow it"
                : "no sample or group of \(place) is named '\(name)'",
            at: after.span,
            fix: isUnusable
                ? nil
                : Fix(
                    name.suggestion(among: chapter.programsByName.keys.sorted().prefix(200))
                        ?? "put name=\(name) on the sample that this step changes"))
    }

    private func chapter(at path: String, for after: Located<String>) throws(Diagnostic)
        -> ComposingChapter
    {
        let chapter =
            chapters[path]
            ?? load(path).map { ComposingChapter($0, tokens: nil, frontEnds: frontEnds) }
        chapters[path] = chapter
        return try chapter.mapError {
            Diagnostic(
                .sampleStep, "the chapter '\(path)' \($0)", at: after.span,
                fix: Fix("give its path from the folder of this chapter"))
        }.get()
    }
}

/// A chapter with what is looked up in it.
private final class ComposingChapter {
    let content: ChapterSamples
    let groups: GroupComposer
    /// The sound programs, by the names and groups of their samples.
    private(set) var programsByName: [String: [Int]] = [:]

    init(_ content: ChapterSamples, tokens: [[Token]]?, frontEnds: FrontEnds) {
        self.content = content
        groups = GroupComposer(
            content.samples, programs: content.programs, checks: content.checks,
            frontEnds: frontEnds, tokens: tokens)
        for (index, program) in content.programs.programs.enumerated() where program.failing == nil
        {
            let attributes = program.samples.map { content.samples[$0].attributes }
            for name in (attributes.compactMap(\.name) + attributes.compactMap(\.group)).distinct()
            {
                programsByName[name, default: []].append(index)
            }
        }
    }

    func after(of program: Program) -> Located<String>? {
        program.samples.lazy.compactMap { self.content.samples[$0].attributes.after }.first
    }

    /// All of a program's code as one sample, without the prelude.
    func whole(_ program: Program, frontEnd: any FrontEnd) -> CodeSample {
        let parts = program.source?.samples ?? program.samples.map { content.samples[$0] }
        guard parts.count > 1 else { return parts[0] }
        var code = MappedText()
        for part in parts where !part.code.text.isEmpty {
            code.append(code.text.isEmpty ? part.code : part.code.wrapped(before: "\n"))
        }
        return parts[0].replacingCode(with: code, from: parts, frontEnd: frontEnd)
    }
}
