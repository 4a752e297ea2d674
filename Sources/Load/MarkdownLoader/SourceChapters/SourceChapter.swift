import BookModel
import ByteText

/// The files of one chapter under `source-chapters`. All paths start at the book's folder.
package struct SourceChapter: Codable, Sendable {
    /// What a page of a playground needs to find its neighbours.
    struct Playground: Codable, Sendable {
        /// `contents.xcplayground`, which has the order of the pages.
        var manifest: String
        /// The code file of each page, by the page's name.
        var pages: [String: String]
    }

    /// The folder, or the files' path without an extension.
    package var name: String
    var isFolder = false
    /// The Markdown that opens the chapter: a README, or a file of the same stem.
    package var prose: String?
    /// The code of a playground, which runs from top to bottom.
    var scripts: [String] = []
    /// In the order in which they are shown.
    var files: [String] = []
    var output: String?
    var playground: Playground?
    /// The title, unless the prose has one.
    var title = ""

    /// The file by which the book knows the chapter.
    package var file: String { prose ?? scripts.first ?? files[0] }
    package var allFiles: [String] { [prose, output].compactMap(\.self) + scripts + files }

    /// The paths that a link may name it by: its files, and the folders of its playground.
    package var linkedPaths: [String] {
        let playgrounds = playground.map { [Path.folder(of: $0.manifest)] } ?? []
        return allFiles + scripts.map(Path.folder) + playgrounds
    }

    /// The path of the Markdown file that would have the chapter's URL. It need not exist.
    package var page: String { prose ?? (isFolder ? Path.join(name, "README.md") : name + ".md") }

    /// A name for a page or for the contents: `02_object_pool` is "Object pool", and
    /// `ObjectPool.Demo` is "Object Pool: Demo".
    package static func title(forName name: String) -> String {
        let parts = name.split(separator: ".").map { part -> String in
            let separated = part.split { "-_ ".contains($0) }.map(String.init)
            // Words that the author separated stay whole, as RxSwift does in `MVVM-RxSwift`.
            var words = separated.count > 1 ? separated : String(part).nameWords
            // One digit before one word is more likely part of the name, as in `3-tier`.
            if words.first?.allSatisfy(\.isNumber) == true,
                words.count != 2 || words[0].count > 1 || !name.contains("-")
            {
                words.removeFirst()
            }
            return words.map { word in
                let isAcronym =
                    (2...4).contains(word.count)
                    && word.allSatisfy { $0.isASCII && !"aeiouyAEIOUY".contains($0) }
                return isAcronym ? word.uppercased() : word == "Of" ? "of" : word
            }.joined(separator: " ").capitalisingFirst
        }.filter { !$0.isEmpty }
        return parts.isEmpty ? name : parts.joined(separator: ": ")
    }
}

extension SourceChapter {
    /// A chapter of one file. Nil if it is not a source file.
    package init?(onlyFile file: String) {
        guard SourcePath(file).language != nil else { return nil }
        self.init(name: Path.droppingExtension(file), files: [file])
        title = Self.title(forName: Path.name(of: name))
    }
}
