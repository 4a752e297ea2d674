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
        let programs = loaded.findPrograms().programs
        let syntax = SyntaxCheck(loaded.samples, programs: programs, frontEnds: .installed).run(
            wantsFacts: true)
        let sample = loaded.samples.firstIndex {
            $0.block.span.file == file && $0.block.span.start.line <= line
                && line <= $0.block.span.end.line
        }
        return StructureCheck(library: try BookPatterns(in: location).library, settings: settings)
            .explain(
                sample: sample, at: SourceSpan(file: file, line: line), in: loaded.chapter,
                samples: loaded.samples,
                programs: programs,
                facts: syntax.facts)
    }
}
