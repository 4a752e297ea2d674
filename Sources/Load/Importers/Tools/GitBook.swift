import BookModel
import SettingsLoader

/// Reads the service's `.gitbook.yaml` and the command-line tool's `book.json`.
struct GitBook: Importer {
    let name = "GitBook"
    let files = [".gitbook.yaml", ".gitbook.yml", "book.json"]

    func read(_ config: Configuration, of site: ForeignSite, into book: inout ImportedBook)
        throws(Diagnostic)
    {
        // The service has one file and the command-line tool another, and a book may have kept
        // both.
        if config.file != "book.json", site.hasFile("book.json") {
            config.inherit(from: try Configuration(reading: "book.json", in: site))
        }
        book.set("title", try config.text("title"))
        book.set("description", try config.text("description"))
        book.set("authors", (config["author.name"] ?? config["author"])?.scalar)
        book.set("language", try config.text("language"))
        config.dismiss("gitbook")

        var (folder, files) = try config.folder("root", else: "", in: site)
        let languages = try Self.languages(in: Path.join(folder, "LANGS.md"), of: site)
        if let original = languages.first {
            book.set("language", original)
            for tag in languages.dropFirst() {
                book.add("translations", tag, Path.join(folder, tag))
            }
            book.add("redirects", original + "/*", "*")
            (folder, files) = (
                Path.join(folder, original), files.compactMap { Path.below(original, $0) }
            )
        }
        book.setContent(folder)
        // The service publishes only the files that pages use, and a repository's root holds much
        // besides its book.
        if config.file != "book.json" || folder.isEmpty { book.set("files", "linked") }
        for name in [".ignore", ".bookignore"] {
            book.add(
                "exclude",
                PathPattern.lines(in: (try? site.read(Path.join(folder, name)).get()) ?? []))
        }
        book.exclude(
            files: ["_book", "book.json"].filter { name in
                files.contains { Path.isInside($0, name) }
            })

        if let list = try config.text("structure.summary").map({ Path.join("", $0) }),
            list != "SUMMARY.md"
        {
            book.set("contents", list)
        }
        if let home = try config.text("structure.readme").map({ Path.join("", $0) }),
            home != "README.md"
        {
            book.add("permalinks", PathPattern.matching(only: home), "/")
            book.exclude(files: files.filter { $0 == "README.md" })
        }
        let moves = try config.entries("redirects").map { ($0.key.value, $0.node.scalar) }
        let pluginMoves = (config["pluginsConfig.redirect.redirects"]?.sequence ?? []).map {
            ($0["from"]?.scalar ?? "", $0["to"]?.scalar)
        }
        for case (let old, let new?) in moves + pluginMoves { book.add("redirects", old, new) }

        let plugins = (config["plugins"]?.scalars ?? []).filter { !$0.hasPrefix("-") }
        let isMath = { (plugin: String) in plugin.contains("katex") || plugin.contains("mathjax") }
        if plugins.contains(where: isMath) { book.set("math", "true") }
        book.leave("plugins", plugins.filter { !isMath($0) })
        if config.file != "book.json" {
            book.leave(
                "the addresses that gitbook.com makes from titles: a/b.md is a/b.html, as from GitBook's own tool"
            )
        }
    }

    /// The folders that `LANGS.md` links to.
    private static func languages(in file: String, of site: ForeignSite) throws(Diagnostic)
        -> [String]
    {
        guard site.hasFile(file) else { return [] }
        return try site.text(of: file).matches(of: /\]\((?:\.\/)?([\w-]+)\/?\)/).map {
            String($0.1)
        }
    }
}
