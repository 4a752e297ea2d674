import BookModel

/// Reads one other generator's configuration. Nothing in it is ever run.
package protocol Importer: Sendable {
    /// As the tool's makers write it.
    var name: String { get }

    /// The files that it may be configured in, in the order in which the tool looks for them.
    var files: [String] { get }

    /// Whether a file of one of those names is this tool's, and not another's.
    func recognises(_ file: String, in site: ForeignSite) -> Bool

    func read(_ configuration: Configuration, of site: ForeignSite, into book: inout ImportedBook)
        throws(Diagnostic)
}

extension Importer {
    package func recognises(_ file: String, in site: ForeignSite) -> Bool { true }

    /// Nil if this tool does not build the site.
    package func configurationFile(in site: ForeignSite) -> String? {
        files.first { site.hasFile($0) && recognises($0, in: site) }
    }

    /// The settings that keep the site as it is, from the file that `configurationFile` gave.
    package func book(from file: String, in site: ForeignSite) throws(Diagnostic) -> ImportedBook {
        let configuration = try Configuration(reading: file, in: site)
        var book = ImportedBook(madeFrom: file)
        try read(configuration, of: site, into: &book)
        book.leave("settings with no counterpart", configuration.unreadKeys, atMost: .max)
        book.dropUnusableSettings()
        return book
    }
}

/// The tools that `patternbook import` knows.
package enum Importers {
    package static let all: [any Importer] = [MdBook(), MkDocs(), Jekyll(), GitBook(), Hugo()]
}
