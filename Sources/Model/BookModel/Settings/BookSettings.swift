/// `book.yml`.
package struct BookSettings: Equatable, Sendable {
    package enum RawHTMLPolicy: String, CaseIterable, Sendable {
        case keep, escape
    }

    /// `unlisted:`, what becomes of a chapter that the contents list leaves out.
    package enum UnlistedPolicy: String, CaseIterable, Sendable {
        case omit, publish
    }

    /// `files:`, which of the content's other files go into the site.
    package enum FilePolicy: String, CaseIterable, Sendable {
        case linked, all
    }

    /// Code that the book supplies for its samples to import.
    package struct Module: Equatable, Sendable {
        package var name: String
        /// Swift files, or folders of them, relative to the book's folder.
        package var paths: [Located<String>]

        package init(name: String, paths: [Located<String>]) {
            self.name = name
            self.paths = paths
        }
    }

    package struct Redirect: Equatable, Sendable {
        package var from: Located<String>
        package var to: Located<String>

        package init(from: Located<String>, to: Located<String>) {
            self.from = from
            self.to = to
        }
    }

    package var title: String?
    package var description: String?
    package var authors: [String] = []
    /// A BCP 47 tag.
    package var language = "en"
    /// An image, relative to the book's folder.
    package var cover: Located<String>?
    package var baseURL: String?
    /// `{path}` in it stands for a chapter's path in the book's folder; without it, the path is
    /// appended.
    package var editURL: String?
    /// `source-url:`, with `{path}`, `{first}` and `{last}` still in it.
    package var sourceURL: String?
    /// `content:`, from the book's folder.
    package var contentFolder: Located<String>?
    /// `contents:`, the list that takes the place of `SUMMARY.md`, from the content folder.
    package var contentsFile: Located<String>?
    /// `exclude:`, as in `.gitignore`, from the content folder.
    package var exclusions: [String] = []
    /// `exclude-regex:`, each searched for in a path from the book's folder, with a slash before
    /// it.
    package var exclusionRegexes: [String] = []
    /// `publish:`, the private files that are published all the same, from the book's folder.
    package var publishedFiles: [String] = []
    /// `keep-back:`, for each reason the patterns of the chapters that are not published, from the
    /// content folder.
    package var holds: [KeepBackReason: [String]] = [:]
    /// `source-chapters:`, patterns from the content folder.
    package var sourceChapters: [Located<String>] = []
    package var unlisted = UnlistedPolicy.omit
    package var files = FilePolicy.linked
    /// Where `--8<--` looks first.
    package var snippetFolders: [String] = []
    package var urls = URLSettings()
    package var headingIDs = HeadingIDStyle.github
    package var translations: [Translation] = []
    package var versions: [BookVersion] = []
    package var checks = CheckSettings()
    package var sections: [String] = []
    package var modules: [Module] = []
    /// Folders of SwiftPM packages whose products samples may import.
    package var packages: [Located<String>] = []
    package var redirects: [Redirect] = []
    package var rawHTML: RawHTMLPolicy = .keep
    /// `math:`.
    package var readsMath = false
    package var hasSmartPunctuation = false
    /// `markdown-copies:`, whether the site has each chapter as Markdown, and `llms-full.txt`.
    package var hasMarkdownCopies = true
    /// `hide-lines:`, for each fence label the text that starts a hidden line.
    package var hiddenLinePrefixes: [String: String] = [:]
    /// Where each key that has a value is written.
    package var places: [String: SourceSpan] = [:]

    package init() {}
}
