import BookModel
import MarkdownLoader

/// Reads `book.toml`.
struct MdBook: Importer {
    let name = "mdBook"
    let files = ["book.toml"]

    /// The preprocessors whose syntax is read without them.
    private static let understood = [
        "links", "index", "mermaid", "katex", "alerts", "emojicodes", "admonish",
    ]

    func read(_ config: Configuration, of site: ForeignSite, into book: inout ImportedBook)
        throws(Diagnostic)
    {
        book.set("title", try config.text("book.title"))
        book.set("description", try config.text("book.description"))
        book.add("authors", config["book.authors"]?.scalars ?? [])
        book.set("language", try config.text("book.language"))
        book.set("edit-url", try config.text("output.html.edit-url-template"))
        let (root, host) = (
            try config.text("output.html.site-url"), try config.text("output.html.cname")
        )
        book.set(
            "base-url",
            root?.contains("://") == true ? root : host.map { "https://\($0)\(root ?? "/")" })

        let (folder, files) = try config.folder("book.src", else: "src", in: site)
        guard files.contains("SUMMARY.md") else {
            let list = Path.join(folder, "SUMMARY.md")
            throw Diagnostic(
                .settings, "mdBook needs '\(list)', which is not there",
                at: SourceSpan(file: config.file))
        }
        book.setContent(folder)
        let output = Path.below(folder, Path.join("", try config.text("build.build-dir") ?? "book"))
        book.exclude(files: [output].compactMap { $0 })
        if config.flag("build.use-default-preprocessors") == false,
            !config.names(under: "preprocessor").contains("index")
        {
            book.add("permalinks", "README.md", "/:folders/README.html")
        }
        book.set("heading-ids", "mdbook")

        config.dismiss("output.html.curly-quotes")
        let isCurled =
            config.flag("output.html.smart-punctuation") ?? config.flag("output.html.curly-quotes")
            ?? true
        if isCurled { book.set("smart-punctuation", "true") }
        if config.names(under: "preprocessor").contains("katex") { book.set("math", "true") }
        for entry in try config.entries("output.html.code.hidelines") {
            if let prefix = entry.node.scalar { book.add("hide-lines", entry.key.value, prefix) }
        }
        // GitHub Pages reads these two, and mdBook writes them.
        book.optionalFiles = [("static/.nojekyll", "")]
        if let host { book.optionalFiles.append(("static/CNAME", host + "\n")) }
        book.add("editions", "rust", try config.text("rust.edition") ?? "2015")
        for redirect in try config.entries("output.html.redirect") {
            guard let target = redirect.node.scalar else {
                throw redirect.node.fault("a redirect leads to an address")
            }
            let old = String(redirect.key.value.trimmingPrefix("/"))
            book.add("redirects", old, Self.target(target, from: old, root: root ?? "/"))
        }
        if let first = try Self.firstChapter(in: folder, of: site),
            !files.contains(where: Self.isHome)
        {
            book.add("redirects", "index.html", first)
        }
        if config.flag("output.html.print.enable") != false {
            book.add("redirects", "print.html", "SUMMARY.md")
        }
        leaveTheRest(of: config, in: &book)
        if let root, root != "/", !root.contains("://"), host == nil {
            book.leave("site-url, which names no host: give the whole address under 'base-url'")
        }
    }

    private static func isHome(_ file: String) -> Bool {
        ["readme.md", "index.md"].contains(file.lowercased())
    }

    /// mdBook publishes it as the home page too.
    private static func firstChapter(in folder: String, of site: ForeignSite) throws(Diagnostic)
        -> String?
    {
        func destinations(in entries: [OutlineEntry]) -> [String] {
            entries.flatMap { entry in
                if case .chapter(let destination) = entry.kind {
                    [destination]
                } else {
                    destinations(in: entry.children)
                }
            }
        }
        let file = Path.join(folder, "SUMMARY.md")
        return destinations(
            in: SummaryReader.read(Array(try site.text(of: file).utf8), file: file).entries
        ).first
    }

    /// mdBook's target starts at the old page, or at the host's root.
    private static func target(_ written: String, from old: String, root: String) -> String {
        if written.contains("://") || written.hasPrefix("#") { return written }
        if written.hasPrefix("/") {
            return String(written.trimmingPrefix(written.hasPrefix(root) ? root : "/"))
        }
        return Path.join(Path.folder(of: String(old.prefix { $0 != "#" })), written)
    }

    private func leaveTheRest(of config: Configuration, in book: inout ImportedBook) {
        config.dismiss("book.multilingual", "build.create-missing", "build.extra-watch-dirs")
        config.dismiss("preprocessor.links", "preprocessor.index", "output.html.hash-files")
        let preprocessors = config.names(under: "preprocessor")
        for name in preprocessors {
            let path = "preprocessor." + name
            config.dismiss(path + ".command", path + ".before", path + ".after")
            config.dismiss(path + ".renderers", path + ".assets_version")
            if !Self.understood.contains(name) { config.dismiss(path) }
        }
        book.leave("preprocessors", preprocessors.filter { !Self.understood.contains($0) })
        let outputs = config.names(under: "output").filter { $0 != "html" }
        for name in outputs { config.dismiss("output." + name) }
        book.leave("outputs", outputs)
        let styles = ["theme", "additional-css", "additional-js"].flatMap {
            config["output.html." + $0]?.scalars ?? []
        }
        book.leave("the theme, with its styles and scripts", styles)
        if config.flag("output.html.mathjax-support") == true {
            book.leave("MathJax: 'math: true' reads formulas between dollar signs")
        }
    }
}
