import BookModel

/// Finds the files that look like chapters and are in a format that is not read.
enum UnreadChapters {
    private static let proseFormats = [
        "rst": "reStructuredText", "rest": "reStructuredText", "adoc": "AsciiDoc",
        "asciidoc": "AsciiDoc",
        "org": "Org", "textile": "Textile", "rdoc": "RDoc", "mediawiki": "MediaWiki",
        "qmd": "Quarto",
        "rmd": "R Markdown", "mdoc": "Markdoc", "markdoc": "Markdoc", "tutorial": "DocC tutorial",
        "mdown": ".mdown",
        "mkd": ".mkd", "mkdn": ".mkdn", "mdwn": ".mdwn",
    ]
    /// These are as often downloads or the sources of figures, so one that is linked to is no
    /// chapter.
    private static let downloadFormats = ["ipynb": "Jupyter", "tex": "LaTeX", "typ": "Typst"]
    private static let mostNamed = 3

    /// The name of a file's format, if the file looks like a chapter.
    static func format(of file: String, isLinked: Bool = false) -> String? {
        let ending = Path.fileExtension(of: file)
        guard let format = proseFormats[ending] ?? (isLinked ? nil : downloadFormats[ending]) else {
            return nil
        }
        return Book.repositoryFiles.contains(ChapterName.stem(of: file).uppercased()) ? nil : format
    }

    /// One finding for each format.
    static func findings(among files: [String]) -> [Diagnostic] {
        let unread = files.compactMap { file in format(of: file).map { (format: $0, file: file) } }
        return Dictionary(grouping: unread, by: \.format).map { format, unread in
            let others = unread.dropFirst().map { "'\($0.file)'" }
            let named =
                others.prefix(mostNamed)
                + (others.count > mostNamed ? ["\(others.count - mostNamed) more"] : [])
            let rest = others.isEmpty ? "" : ", nor in \(Array(named).listed())"
            return Diagnostic(
                .chapterUnread,
                "\(format) files are not read, so nothing is checked in this one\(rest)",
                at: SourceSpan(file: unread[0].file),
                fix: Fix(
                    """
                    convert chapters to .md files, and list other files under 'exclude' in \
                    book.yml
                    """
                ))
        }
    }
}
