import BookModel
import SettingsLoader
import YAML

/// Reads `mkdocs.yml`, with the files that it inherits from.
struct MkDocs: Importer {
    let name = "MkDocs"
    let files = ["mkdocs.yml", "mkdocs.yaml"]

    /// The Markdown extensions whose syntax is read without them, by the last part of their names.
    private static let understood: Set<Substring> = [
        "abbr", "admonition", "arithmatex", "attr_list", "betterem", "codehilite", "def_list",
        "details", "emoji", "extra", "fenced_code", "footnotes", "highlight", "magiclink",
        "md_in_html", "meta", "sane_lists", "smarty", "snippets", "superfences", "tab", "tabbed",
        "tables", "tasklist", "tilde", "toc",
    ]

    func read(_ config: Configuration, of site: ForeignSite, into book: inout ImportedBook)
        throws(Diagnostic)
    {
        var (child, seen) = (config, [config.file])
        while let parent = try child.text("INHERIT").map({
            Path.join(Path.folder(of: child.file), $0)
        }),
            !seen.contains(parent)
        {
            child = try Configuration(reading: parent, in: site)
            config.inherit(from: child)
            seen.append(parent)
        }
        book.set("title", try config.text("site_name"))
        book.set("description", try config.text("site_description"))
        book.set("authors", try config.text("site_author"))
        book.set("language", (config["theme.language"] ?? config["theme.locale"])?.scalar)
        book.set("base-url", try config.text("site_url"))
        config.dismiss(
            "site_dir", "dev_addr", "remote_branch", "remote_name", "strict", "validation", "watch")
        config.dismiss("not_in_nav", "repo_name")

        var (folder, files) = try config.folder("docs_dir", else: "docs", in: site)
        try readEditURL(config, folder: folder, into: &book)
        let plugins = config["plugins"]?.namedItems ?? []
        let languages = MkDocsLanguages(plugins.first { $0.name == "i18n" }?.options, of: config)
        let docsFolder = folder
        if let original = languages?.originalFolder {
            (folder, files) = (
                Path.join(folder, original), files.compactMap { Path.below(original, $0) }
            )
        }
        book.setContent(folder)
        let exclusions = try Self.exclusions(config, among: files) + (languages?.exclusions ?? [])
        book.add("exclude", exclusions)
        let usesFolders =
            config.flag("use_directory_urls") ?? !plugins.contains { $0.name == "offline" }
        if usesFolders { book.set("addresses", "folders") }
        Self.readExtensions(config, into: &book)

        let patterns = PathPatterns(exclusions)
        let pages = files.filter { $0.isMarkdownFile && !patterns.excludes($0) }
        let nav = config["nav"] ?? config["pages"]
        if let nav {
            try MkDocsNavigation(nav, pages: pages).write(to: folder, beside: files, in: &book)
        }
        try languages?.write(
            to: &book, in: docsFolder, nav: nav, pages: pages, usesFolders: usesFolders)
        let drafts = pages.filter { site.frontMatter(of: Path.join(folder, $0))?.isDraft == true }
        book.leave(
            "pages that MkDocs publishes, but whose front matter makes them drafts here", drafts)
        if book.contents != nil || pages.contains("SUMMARY.md") { book.set("unlisted", "publish") }
        for redirect in plugins.first(where: { $0.name == "redirects" })?.options["redirect_maps"]?
            .mapping ?? []
        {
            book.add("redirects", redirect.key.value, redirect.node.scalar ?? "")
        }
        if usesFolders, pages.contains("404.md") { book.add("redirects", "404/", "404.md") }
        let theme = config.names(under: "theme").isEmpty ? config["theme"] : config["theme.name"]
        book.leave("the theme", theme?.scalars ?? [])
        let carried = ["search", "redirects", "offline"]
        for (name, options) in plugins where carried.contains(name) {
            config.noteOptions(of: options, named: "plugins." + name, except: "redirect_maps")
        }
        let others = plugins.map(\.name).filter { $0 != "i18n" || languages == nil }
        book.leave("plugins", others.filter { !carried.contains($0) }, atMost: .max)
    }

    /// MkDocs leaves out a README that stands beside an index, and its own `templates`.
    private static func exclusions(_ config: Configuration, among files: [String])
        throws(Diagnostic) -> [String]
    {
        let written = [try config.text("exclude_docs"), try config.text("draft_docs")].compactMap {
            $0
        }
        let lines = written.flatMap { $0.split(separator: "\n") }.map {
            $0.replacing(/^#.*| +$/, with: "")
        }
        let hidden = files.filter { Path.name(of: $0) == "README.md" }
            .filter { files.contains(Path.join(Path.folder(of: $0), "index.md")) }
        return (files.contains { $0.hasPrefix("templates/") } ? ["/templates/"] : [])
            + lines.filter { !$0.isEmpty }.map(String.init)
            + hidden.map(PathPattern.matching(only:))
    }

    /// MkDocs's URL ends at the pages' folder, and ours at the book's.
    private func readEditURL(_ config: Configuration, folder: String, into book: inout ImportedBook)
        throws(Diagnostic)
    {
        let repository = try config.text("repo_url").map { $0.hasSuffix("/") ? $0 : $0 + "/" }
        let given = try config.text("edit_uri_template", "edit_uri")?.replacing(
            /\{path(!q)?\}$/, with: "")
        let isUsual =
            config["edit_uri"] == nil && repository?.contains(/\/\/git(hub|lab)\.com\//) == true
        guard let written = given ?? (isUsual ? "edit/master/docs/" : nil) else { return }
        let url = (written.contains("://") ? written : (repository ?? "") + written).replacing(
            /\/$/, with: "")
        guard url.hasSuffix("/" + folder) else { return book.leave("the edit address, \(url)") }
        book.set("edit-url", url.dropLast(folder.count) + "{path}")
    }

    private static func readExtensions(_ config: Configuration, into book: inout ImportedBook) {
        let all = config["markdown_extensions"]?.namedItems ?? []
        func shortName(_ name: String) -> Substring { name.split(separator: ".").last ?? "" }
        func options(of name: Substring) -> YAMLNode? {
            all.first { shortName($0.name) == name }?.options
        }
        let slugs = options(of: "toc")?["slugify"]?.tag ?? ""
        let style =
            slugs.contains("pymdownx")
            ? "pymdown" : slugs.contains("unicode") ? "mkdocs-unicode" : "mkdocs"
        book.set("heading-ids", style)
        if options(of: "toc")?["separator"] != nil {
            book.leave("toc's separator: ids have a dash between words")
        }
        if options(of: "smarty") != nil { book.set("smart-punctuation", "true") }
        if options(of: "arithmatex") != nil { book.set("math", "true") }
        let bases = options(of: "snippets")?["base_path"].map { $0.sequence ?? [$0] } ?? []
        book.add(
            "snippet-folders",
            bases.filter { $0.tag == nil && $0.scalar != "." }.compactMap(\.scalar))
        for (name, options) in all where understood.contains(shortName(name)) {
            // Those after the first three only choose how MkDocs writes its HTML, or ask for what
            // patternbook always does.
            config.noteOptions(
                of: options, named: "markdown_extensions." + name,
                except: "slugify", "separator", "base_path", "permalink", "permalink_title",
                "alternate_style", "custom_checkbox", "anchor_linenums", "line_spans",
                "pygments_lang_class", "emoji_index", "emoji_generator", "generic", "check_paths")
        }
        book.leave(
            "Markdown extensions", all.map(\.name).filter { !understood.contains(shortName($0)) },
            atMost: .max)
    }
}
