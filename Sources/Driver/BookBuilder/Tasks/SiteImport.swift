import BookModel
import Host
import Importers
import PatternChecker

/// Writes the `book.yml` of a site that another generator builds, or of a repository of source
/// files.
package struct SiteImport {
    package static let toolNames =
        Importers.all.map { $0.name.lowercased() } + [SourceRepository.name]

    /// What was read, as in "Hugo's hugo.toml".
    package let origin: String
    package let hasSourceChapters: Bool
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
        let generator = try Self.generatorBook(at: location, from: choice)
        let sources = try Self.sourceBook(at: location, from: choice, adding: generator?.book)
        guard let book = sources ?? generator?.book else {
            throw Self.nothingToImport(from: choice)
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
        origin = [generator?.origin, sources == nil ? nil : "the source files"].compactMap(\.self)
            .listed()
        (hasSourceChapters, leftBehind, written) = (
            sources != nil, book.leftBehind, files.map(\.file)
        )
    }

    private static func nothingToImport(from choice: String?) -> BookError {
        guard choice != SourceRepository.name else {
            return BookError("there are no source files here")
        }
        let tools = Importers.all.map(\.name).filter { [nil, $0.lowercased()].contains(choice) }
        let examples = choice == nil ? ", and no examples in source files" : ""
        return BookError(
            """
            there is no configuration of \(tools.listed("or")) here\(examples); \
            'patternbook build' takes Markdown as it is
            """)
    }

    /// Nil if the folder is not a repository of source files.
    private static func sourceBook(
        at location: BookLocation, from choice: String?, adding base: ImportedBook?
    ) throws -> ImportedBook? {
        let site = location.foreignSite
        let isAsked = choice == SourceRepository.name
        guard isAsked || choice == nil,
            base.map({ SourceRepository.showsOnlyReadmes($0, in: site) }) != false
        else { return nil }
        let (titles, ignores) = (
            PatternTitles(try BookPatterns(in: location).library), GitIgnores(in: location)
        )
        guard
            let repository = SourceRepository(
                site, isIgnored: { ignores.listIgnoring($0) != nil },
                pattern: { titles.pattern(ofSourceNamed: $0) }),
            isAsked || (repository.isMainlySources && (base == nil || repository.namesPatterns))
        else { return nil }
        return repository.book(adding: base) { FrontEnds.installed[$0]?.language.name }
    }

    private static func generatorBook(at location: BookLocation, from choice: String?) throws -> (
        book: ImportedBook, origin: String
    )? {
        let found = configurations(in: location).filter {
            [nil, $0.importer.name.lowercased()].contains(choice)
        }
        guard let (importer, file) = found.first else { return nil }
        guard found.count == 1 else {
            let files = found.map { "\($0.file) (\($0.importer.name))" }.listed()
            throw BookError(
                """
                this folder has \(files); say which to import, as in --from \
                \(importer.name.lowercased())
                """
            )
        }
        do throws(Diagnostic) {
            return (
                try importer.book(from: file, in: location.foreignSite),
                "\(importer.name)'s \(file)"
            )
        } catch {
            throw BookError("\(file) cannot be imported, so nothing was written", findings: [error])
        }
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
