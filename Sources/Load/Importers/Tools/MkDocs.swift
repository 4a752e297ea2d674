import BookModel
import SettingsLoader
import YAML

/// Reads `mkdocs.yml`, with the files that it inherits from.
struct MkDocs: Importer {
    let name = "MkDocs"
    let files = ["mkdocs.yml", "mkdocs.yaml"]

    /// The Markdown extensions whose syntax is read without them, by the last part of their names.
    private static let understood: Set<Substring> = [
        "admonition", "arithmatex", "attr_list", "betterem", "codehilite", "details", "emoji",
        "extra", "fenced_code",
        "footnotes", "highlight", "magiclink", "md_in_html", "meta", "sane_lists", "smarty",
        "snippets", "superfences",
        "tabbed", "tables", "tasklist", "tilde", "toc",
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
        var carried = ["search", "redirects", "offline"]
        if let original = Self.readLanguages(
            plugins.first { $0.name == "i18n" }?.options, in: folder, into: &book)
        {
            (folder, files) = (
                Path.join(folder, original), files.compactMap { Path.below(original, $0) }
            )
            carried.append("i18n")
        }
        book.setContent(folder)
        let exclusions = try Self.exclusions(config, among: files)
        book.add("exclude", exclusions)
        let usesFolders =
            config.flag("use_directory_urls") ?? !plugins.contains { $0.name == "offline" }
        if usesFolders { book.set("addresses", "folders") }
        Self.readExtensions(config["markdown_extensions"]?.namedItems ?? [], into: &book)

        let patterns = PathPatterns(exclusions)
        let pages = files.filter { $0.isMarkdownFile && !patterns.excludes($0) }
        if let nav = config["nav"] ?? config["pages"] {
            try MkDocsNavigation(nav, pages: pages).write(to: folder, beside: files, in: &book)
        }
        if book.contents != nil || pages.contains("SUMMARY.md") { book.set("unlisted", "publish") }
        for redirect in plugins.first(where: { $0.name == "redirects" })?.options["redirect_maps"]?
            .mapping ?? []
        {
            book.add("redirects", redirect.key.value, redirect.node.scalar ?? "")
        }
        if usesFolders, pages.contains("404.md") { book.add("redirects", "404/", "404.md") }
        book.leave("the theme", (config["theme.name"] ?? config["theme"])?.scalars ?? [])
        book.leave("plugins", plugins.map(\.name).filter { !carried.contains($0) })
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

    private static func readExtensions(
        _ all: [(name: String, options: YAMLNode)], into book: inout ImportedBook
    ) {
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
        book.leave(
            "Markdown extensions", all.map(\.name).filter { !understood.contains(shortName($0)) })
    }

    /// mkdocs-static-i18n, with a folder for each language. Returns that of the original.
    private static func readLanguages(
        _ options: YAMLNode?, in folder: String, into book: inout ImportedBook
    ) -> String? {
        let languages =
            options?["languages"]?.sequence?.filter { $0["build"]?.scalar != "false" } ?? []
        guard options?["docs_structure"]?.scalar == "folder",
            let original = languages.first(where: { $0["default"]?.scalar == "true" })?["locale"]?
                .scalar
        else { return nil }
        book.set("language", original)
        for tag in languages.compactMap({ $0["locale"]?.scalar }) where tag != original {
            book.add("translations", tag, Path.join(folder, tag))
        }
        return original
    }
}
