import BookModel
import Host
import PatternChecker

/// One chapter of a checked book, loaded to answer an editor's questions about a file.
///
/// The file is the chapter's own, or one that it includes. Positions are in that file.
package struct ChapterView {
    /// In the chapter's language.
    let book: CheckedBook
    let index: Int
    let file: String
    let loaded: ChapterSource.Loaded

    /// Nil if no chapter that can be loaded has the file.
    package init?(of file: String, in checked: CheckedBook) {
        func find(where matches: (AnalysedChapter) -> Bool) -> (CheckedBook, Int)? {
            checked.inEachLanguage.compactMap { book in
                book.chapters.firstIndex(where: matches).map { (book, $0) }
            }.first
        }
        guard
            let (book, index) = find(where: { $0.file == file })
                ?? find(where: { $0.summary.includedFiles.contains(file) }),
            let loaded = book.chapters[index].source.reload()
        else { return nil }
        (self.book, self.index, self.file, self.loaded) = (book, index, file, loaded)
    }

    var chapter: AnalysedChapter { book.chapters[index] }
    var location: BookLocation { book.book.location }

    var declaredTypes: [DeclaredType] {
        DeclaredType.all(in: loaded.samples, tokens: chapter.analysis.detail.tokens)
    }

    /// What `explain FILE:LINE` gives, for a line that makes a claim or opens a sample.
    package func explanation(atLine line: Int) -> ProgramExplanation? {
        let places = chapter.summary.claims.map(\.pattern.span) + loaded.samples.map(\.span)
        guard places.contains(where: { $0.file == file && $0.start.line == line }) else {
            return nil
        }
        return loaded.explainProgram(
            at: SourceSpan(file: file, line: line), patterns: book.patterns.library,
            settings: book.book.settings)
    }

    /// The sample whose fence or code is on a line.
    func sample(atLine line: Int) -> Int? {
        loaded.sample(at: SourceSpan(file: file, line: line))
    }

    /// The chapter that a path leads to from this file. The empty path is this chapter.
    func chapter(linkedAs path: String) -> AnalysedChapter? {
        guard !path.isEmpty else { return chapter }
        let finder = book.arrangement.finder
        return finder.chapter(at: finder.path(path, in: file)).map { book.chapters[$0] }
    }
}

extension SourceSpan {
    /// The end counts, since a cursor may stand just after the last character.
    func contains(_ position: SourcePosition, in file: String) -> Bool {
        self.file == file && start <= position && position <= end
    }

    /// The empty span at its start.
    var beginning: SourceSpan { SourceSpan(file: file, start: start, end: start) }
}
