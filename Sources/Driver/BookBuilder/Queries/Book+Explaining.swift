import BookModel
import PatternChecker
import SampleReader

extension Book {
    /// What the pattern check makes of the program at a line of the chapter that was named. Nil if
    /// no checked code is there.
    package func explainProgram(atLine line: Int) throws(BookError) -> ProgramExplanation? {
        guard let file = location.focus ?? location.onlyChapter else {
            throw BookError("name a chapter and a line in it, not a folder")
        }
        guard let loaded = ChapterSource(file, in: self).reload() else {
            throw BookError("'\(file)' cannot be read as a chapter; 'patternbook check' says why")
        }
        return loaded.explainProgram(
            at: SourceSpan(file: file, line: line),
            patterns: try BookPatterns(in: location).library,
            settings: settings)
    }
}

extension ChapterSource.Loaded {
    /// The sample whose fence or code is on the line at `place`.
    func sample(at place: SourceSpan) -> Int? {
        samples.firstIndex {
            $0.span.file == place.file && $0.span.start.line <= place.start.line
                && place.start.line <= $0.span.end.line
        }
    }

    func explainProgram(at place: SourceSpan, patterns: PatternLibrary, settings: BookSettings)
        -> ProgramExplanation?
    {
        let found = findPrograms().programs
        var syntax = SyntaxCheck(samples, programs: found, frontEnds: .installed).run(
            wantsFacts: true)
        let programs = complete(found, syntax: &syntax, wantsFacts: true).programs
        return StructureCheck(library: patterns, settings: settings).explain(
            sample: sample(at: place), at: place, in: chapter, samples: samples, programs: programs,
            facts: syntax.facts)
    }
}
