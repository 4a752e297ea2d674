import BookModel
import SettingsLoader

/// Finds the chapters that `source-chapters` makes of a book's files.
///
/// The last pattern that matches a source file, or a folder above it, decides. If it matches a
/// folder, the file belongs to that folder's chapter.
package struct SourceLayout {
    private enum Owner: Hashable {
        case stem(String)
        case folder(String)
        case playground(String)
    }

    package private(set) var chapters: [SourceChapter] = []
    package private(set) var findings: [Diagnostic] = []
    private let filesByFolder: [String: [String]]

    /// `files` are those of the content folder, from the book's folder. Patterns start at
    /// `content`. A file for which `isPrivate` holds is in no chapter.
    package init(
        _ written: [Located<String>], among files: [String], in content: String,
        isPrivate: (String) -> Bool
    ) {
        filesByFolder = Dictionary(grouping: files, by: Path.folder)
        let patterns = PathPatterns(written.map(\.value))
        var members: [Owner: [String]] = [:]
        var unmatched: [String] = []
        var unused = Set(written.indices.filter { !written[$0].value.hasPrefix("!") })
        for file in files where SourcePath(file).language != nil {
            let path = Path.below(content, file) ?? file
            guard let (index, length) = patterns.lastMatch(for: path) else {
                unmatched.append(file)
                continue
            }
            let matched = Path.join(
                content, Path.names(in: path).prefix(length).joined(separator: "/"))
            guard !written[index].value.hasPrefix("!"),
                let owner = Self.owner(of: file, matched: matched),
                !isPrivate(file)
            else { continue }
            members[owner, default: []].append(file)
            unused.remove(index)
        }
        for file in unmatched where members[.stem(SourcePath(file).stem)] != nil && !isPrivate(file)
        {
            members[.stem(SourcePath(file).stem)]?.append(file)
        }
        let outputs = files.filter { SourcePath($0).isOutput && !isPrivate($0) }
        let outputsByOwner = Dictionary(grouping: outputs) { output in
            Path.folders(above: output).map(Owner.folder).first { members[$0] != nil }
        }
        chapters = members.flatMap { owner, files in
            switch owner {
            case .stem(let stem): [chapter(ofStem: stem, files)]
            case .folder(let folder):
                [chapter(ofFolder: folder, files, outputs: outputsByOwner[owner] ?? [])]
            case .playground(let folder): Self.chapters(ofPlayground: folder, files)
            }
        }.sorted { $0.file < $1.file }
        giveTitles()
        findings = unused.sorted().map {
            .ignored(
                written[$0].value, because: "it selects no source file", at: written[$0].span,
                fix: "write a pattern from the content folder, such as 'src/*.py' or 'src/*/'")
        }
    }

    /// `matched` is the file, or the folder above it that its pattern matches.
    private static func owner(of file: String, matched: String) -> Owner? {
        let playground = ([matched] + Path.folders(above: matched)).first {
            SourcePath($0).isPlayground
        }
        if let playground { return .playground(playground) }
        guard matched == file else { return .folder(matched) }
        return SourcePath(file).canBeChapter ? .stem(SourcePath(file).stem) : nil
    }

    private func chapter(ofStem stem: String, _ files: [String]) -> SourceChapter {
        let folder = Path.folder(of: stem)
        return SourceChapter(
            name: stem, prose: markdown(named: [Path.name(of: stem).lowercased()], in: folder),
            files: Self.ordered(files, in: folder))
    }

    /// Of several output files, none is known to be the program's, unless it is `Output.txt` at the
    /// top.
    private func chapter(ofFolder folder: String, _ files: [String], outputs: [String])
        -> SourceChapter
    {
        let top = outputs.first { Path.below(folder, $0)?.lowercased() == "output.txt" }
        return SourceChapter(
            name: folder, isFolder: true, prose: markdown(named: ["readme", "index"], in: folder),
            files: Self.ordered(files, in: folder), output: outputs.count == 1 ? outputs[0] : top)
    }

    /// One chapter for each page, or one for a playground that has no pages.
    private static func chapters(ofPlayground folder: String, _ files: [String]) -> [SourceChapter]
    {
        let name = Path.droppingExtension(folder)
        func sources(of owner: String) -> [String] {
            files.filter { Path.isInside($0, owner + "/Sources") }
        }
        let pages = files.filter {
            Path.fileExtension(of: Path.folder(of: $0)) == "xcplaygroundpage"
        }
        guard !pages.isEmpty else {
            let scripts = files.filter { Path.folder(of: $0) == folder }
            let chapter = SourceChapter(name: name, scripts: scripts, files: sources(of: folder))
            return chapter.allFiles.isEmpty ? [] : [chapter]
        }
        let playground = SourceChapter.Playground(
            manifest: folder + "/contents.xcplayground",
            pages: Dictionary(
                pages.map { (Path.name(of: Path.droppingExtension(Path.folder(of: $0))), $0) }
            ) { first, _ in first })
        return playground.pages.map { page, file in
            SourceChapter(
                name: name + "/" + page, scripts: [file],
                files: sources(of: Path.folder(of: file)) + sources(of: folder),
                playground: playground)
        }
    }

    private func markdown(named stems: [String], in folder: String) -> String? {
        filesByFolder[folder]?.first { file in
            Path.markdownExtensions.contains(Path.fileExtension(of: file))
                && stems.contains(Path.name(of: Path.droppingExtension(file)).lowercased())
        }
    }

    /// By path, with a header before its implementation. The code that uses the rest comes last:
    /// the entry point, and then the tests.
    private static func ordered(_ files: [String], in folder: String) -> [String] {
        files.map { file in
            let (source, inside) = (SourcePath(file), Path.below(folder, file) ?? file)
            let isTest = ([inside] + Path.folders(above: inside)).contains { SourcePath($0).isTest }
            let rank = isTest ? 2 : source.isEntryPoint ? 1 : 0
            return (rank, Path.droppingExtension(file).lowercased(), source.isHeader ? 0 : 1, file)
        }.sorted(by: <).map(\.3)
    }

    /// A name that several chapters have, such as `Conceptual`, gets its folder's before it.
    private mutating func giveTitles() {
        let names = Dictionary(grouping: chapters) { Path.name(of: $0.name) }
        for index in chapters.indices {
            let (name, folder) = (
                Path.name(of: chapters[index].name), Path.folder(of: chapters[index].name)
            )
            let own = SourceChapter.title(forName: name)
            chapters[index].title = own
            guard names[name, default: []].count > 1, !folder.isEmpty else { continue }
            chapters[index].title = SourceChapter.title(forName: Path.name(of: folder)) + ": " + own
        }
    }
}
