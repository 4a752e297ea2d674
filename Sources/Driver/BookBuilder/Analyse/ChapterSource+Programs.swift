import BookModel
import Foundation
import PatternChecker
import SampleReader
import SampleRunner
import SequenceAlgorithms

// Connects the stages that make a chapter's programs with the book's files.
extension ChapterSource.Loaded {
    /// Which samples belong together, and what their own fences ask for.
    func findPrograms() -> (programs: ChapterPrograms, findings: [Diagnostic]) {
        ProgramFinder(
            samples, matter: chapter.frontMatter, checks: checks, frontEnds: .installed,
            sections: sections
        ).find()
    }

    /// The programs with their code composed: every step, and the others that are needed.
    func composedPrograms(where isNeeded: (Program) -> Bool) -> ChapterPrograms {
        composer(of: findPrograms().programs, tokens: nil).programs(where: isNeeded)
    }

    /// Compares excerpts with their sources, and composes programs. If `wantsFacts`, `syntax` then
    /// has the facts of the whole code.
    func complete(_ programs: ChapterPrograms, syntax: inout SyntaxReport, wantsFacts: Bool)
        -> (programs: ChapterPrograms, excerpts: Set<Int>, findings: [Diagnostic])
    {
        let excerpts = ExcerptCheck(
            of: samples, programs: programs, syntax: &syntax, file: chapter.file, checks: checks,
            frontEnds: .installed, access: sourceAccess)
        guard mayNeedComposing(programs) else {
            return (programs, excerpts.excerpts, excerpts.findings)
        }
        let composer = composer(of: programs, tokens: syntax.tokens)
        let composed = composer.programs {
            $0.isChecked && (wantsFacts || !checks.preludes.isEmpty)
        }
        if wantsFacts {
            syntax.addFacts(ofComposed: composed, samples: samples, frontEnds: .installed)
        }
        return (composed, excerpts.excerpts, excerpts.findings + composer.findings)
    }

    var stepChanges: [Int: StepChange] {
        guard samples.contains(where: { $0.attributes.after != nil }) else { return [:] }
        return composedPrograms { _ in false }.stepChanges(frontEnds: .installed)
    }

    /// Under `source-url`, a link to each file that a fence includes.
    var sourceLinks: [Int: [(name: String, url: String)]] {
        guard let pattern = book.settings.sourceURL, !chapter.inclusions.isEmpty else { return [:] }
        let links = samples.enumerated().filter { $1.isCode }.map { index, sample in
            let own = chapter.inclusions.filter {
                $0.directive.file == sample.span.file
                    && (sample.span.start...sample.span.end).contains($0.directive.start)
            }
            return (
                index,
                own.distinct(by: \.file).map {
                    (name: Path.name(of: $0.file), url: $0.url(by: pattern))
                }
            )
        }
        return Dictionary(uniqueKeysWithValues: links.filter { !$0.1.isEmpty })
    }

    /// False for most chapters, whose programs are single samples.
    private func mayNeedComposing(_ programs: ChapterPrograms) -> Bool {
        !checks.preludes.isEmpty || samples.contains { $0.attributes.after != nil }
            || programs.programs.contains { $0.samples.count > 1 }
    }

    private var sections: SectionGroups? {
        guard checks.grouping == .sections else { return nil }
        let titles = checks.claims == .titles ? book.patternTitles.value : nil
        let own = titles?.pattern(ofChapter: chapter.title, in: chapter.file)
        return SectionGroups(of: chapter, titleClaims: own != nil) { heading in
            titles?.pattern(named: heading.content.plainText).map { $0 != own } ?? false
        }
    }

    private func composer(of programs: ChapterPrograms, tokens: [[Token]]?) -> ProgramComposer {
        ProgramComposer(
            chapterSamples(with: programs), tokens: tokens, frontEnds: .installed,
            load: { file in
                inputs.read(file).flatMap { _ in
                    var source = ChapterSource(file, in: book)
                    let other = ChapterInputs(of: file, in: book.sources)
                    defer { inputs.depend(on: other.dependencies) }
                    guard let loaded = source.load(through: other).loaded else {
                        return .failure(.unreadable("'patternbook check' says why"))
                    }
                    return .success(loaded.chapterSamples(with: loaded.findPrograms().programs))
                }
            },
            cache: { try? inputs.value(of: $0) { _ in StepCache() }.get() })
    }

    private func chapterSamples(with programs: ChapterPrograms) -> ChapterSamples {
        // Only a step asks, and few chapters have one.
        var pairing: OutputPairing?
        return ChapterSamples(
            file: chapter.file, samples: samples, programs: programs, checks: checks
        ) { sample in
            pairing = pairing ?? OutputPairing(samples, programs: programs, blocks: chapter.blocks)
            return pairing?[sample]
        }
    }

    private var sourceAccess: SourceAccess {
        SourceAccess(list: inputs.list, read: inputs.read) { file, frontEnd in
            try? inputs.value(of: file) { SourceCode.parse($0, file: file, frontEnd: frontEnd) }
                .get()
        }
    }
}

extension Inclusion {
    /// A path that starts with `..` is left for the browser to resolve.
    fileprivate func url(by pattern: String) -> String {
        pattern.replacing("{first}", with: String(lines.lowerBound))
            .replacing("{last}", with: String(lines.upperBound))
            .replacing(
                "{path}",
                with: file.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? file)
    }
}

extension ChapterInputs {
    /// Finds the declaration that an include names. Nil if the file is in no language that is
    /// parsed.
    func declaration(named name: String, in file: String) -> DeclarationLookup? {
        guard let frontEnd = FrontEnds.installed.frontEnd(ofFile: file) else { return nil }
        let parsed = value(of: file) { bytes in
            Result { () throws(Obstacle) in
                try DividedCode(sourceFile: bytes, named: file, frontEnd: frontEnd)
            }
        }
        switch try? parsed.get() {
        case .success(let code): return code.lines(declaring: name)
        case .failure(let obstacle): return .unreadable(obstacle)
        case nil: return nil
        }
    }
}
