import BookModel
import Host
import Importers
import PatternChecker

/// Gives a site that another generator builds its `book.yml`.
package struct SiteImport {
    package static let toolNames = Importers.all.map { $0.name.lowercased() }

    /// The generator, as its makers write its name.
    package let tool: String
    package let configurationFile: String
    package let leftBehind: [String]
    /// From the book's folder.
    package let written: [String]

    /// Writes nothing if it throws for a fault of the site's. `choice` picks among several tools'
    /// configurations.
    package init(at location: BookLocation, from choice: String?) throws {
        guard location.alone.onlyChapter == nil else {
            throw BookError("name the site's folder, not a file in it")
        }
        guard Disk.kind(of: location.absolute(Book.settingsFile), followingLinks: false) == nil
        else {
            throw BookError(
                "there is a \(Book.settingsFile) here already, and import replaces nothing")
        }
        let found = Self.configurations(in: location).filter {
            [nil, $0.importer.name.lowercased()].contains(choice)
        }
        guard let (importer, file) = found.first else {
            let tools = Importers.all.map(\.name).filter {
                [nil, $0.lowercased()].contains(choice)
            }
            throw BookError(
                """
                there is no configuration of \(tools.listed("or")) here; 'patternbook build' \
                takes Markdown as it is
                """
            )
        }
        guard found.count == 1 else {
            let files = found.map { "\($0.file) (\($0.importer.name))" }.listed()
            throw BookError(
                """
                this folder has \(files); say which to import, as in --from \
                \(importer.name.lowercased())
                """
            )
        }
        let book: ImportedBook
        do throws(Diagnostic) {
            book = try importer.book(from: file, in: location.foreignSite)
        } catch {
            throw BookError("\(file) cannot be imported, so nothing was written", findings: [error])
        }
        try location.checkAllWasRead()
        let absent = book.optionalFiles.filter {
            Disk.kind(of: location.absolute($0.file), followingLinks: false) == nil
        }
        let files = [book.contents].compactMap { $0 } + absent + [(Book.settingsFile, book.yaml)]
        if let taken = files.first(where: {
            Disk.kind(of: location.absolute($0.file), followingLinks: false) != nil
        }) {
            throw BookError("'\(taken.file)' is in the way, and import replaces nothing")
        }
        for (name, text) in files { try Disk.write(Array(text.utf8), to: location.absolute(name)) }
        (tool, configurationFile, leftBehind, written) = (
            importer.name, file, book.leftBehind, files.map(\.file)
        )
    }

    /// Another generator's configuration, in a folder that has no `book.yml`.
    package static func overlookedFile(in location: BookLocation) -> String? {
        guard location.onlyChapter == nil, location.kind(of: Book.settingsFile) == nil else {
            return nil
        }
        // A new location has its own log, so that a file which cannot be read does not stop a build
        // that has no need of it.
        return (try? BookLocation(path: location.root, named: "")).flatMap {
            configurations(in: $0).first?.file
        }
    }

    private static func configurations(in location: BookLocation) -> [(
        importer: any Importer, file: String
    )] {
        let site = location.foreignSite
        return Importers.all.compactMap { importer in
            importer.configurationFile(in: site).map { (importer, $0) }
        }
    }
}

extension BookLocation {
    fileprivate var foreignSite: ForeignSite {
        ForeignSite(
            read: { read($0, limit: Limits.chapterBytes) },
            list: { kind(of: $0) == .folder ? try? visibleFiles(in: $0) : nil })
    }
}

extension CheckedBook {
    /// How many chapters with code have a name that `claims: titles` would take for a pattern's.
    package var patternTitleCount: Int {
        let titles = PatternTitles(patterns.library)
        return contents.pages.count { page in
            let chapter = chapters[page.chapter]
            return chapter.summary.sampleCount > 0
                && titles.pattern(ofChapter: page.title, in: chapter.file) != nil
        }
    }
}
