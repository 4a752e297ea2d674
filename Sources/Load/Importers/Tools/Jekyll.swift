import BookModel
import SettingsLoader

/// Reads `_config.yml`, and the front matter that decides what Jekyll publishes.
struct Jekyll: Importer {
    let name = "Jekyll"
    let files = ["_config.yml", "_config.yaml", "_config.toml"]

    private static let styles = [
        "date": "/:categories/:year/:month/:day/:title.html",
        "pretty": "/:categories/:year/:month/:day/:title/",
        "ordinal": "/:categories/:year/:y_day/:title.html", "none": "/:categories/:title.html",
        "weekdate": "/:categories/:year/W:week/:short_day/:title.html",
    ]
    private static let neverPublished =
        ["/Gemfile*", "/gemfiles"] + ["bundle", "cache", "gems", "ruby"].map { "/vendor/\($0)/" }
    private static let understood = [
        "feed", "sitemap", "seo-tag", "redirect-from", "relative-links", "optional-front-matter",
        "readme-index",
        "titles-from-headings",
    ].map { "jekyll-" + $0 }

    func read(_ config: Configuration, of site: ForeignSite, into book: inout ImportedBook)
        throws(Diagnostic)
    {
        book.set("title", (config["title"] ?? config["name"])?.scalar)
        book.set("description", config["description"]?.scalar)
        book.set("authors", (config["author.name"] ?? config["author"])?.scalar)
        book.set("language", (config["lang"] ?? config["locale"])?.scalar)
        let base = Path.names(in: try config.text("baseurl") ?? "").map { $0 + "/" }.joined()
        book.set(
            "base-url", try config.text("url").map { $0.replacing(/\/+$/, with: "") + "/" + base })
        config.dismiss("destination", "encoding", "highlighter", "markdown", "port", "host", "sass")

        let (folder, all) = try config.folder("source", else: "", in: site)
        book.setContent(folder)
        let parent = Path.rooted(try config.text("collections_dir") ?? "")
        let collections = try readPermalinks(config, collectionsIn: parent, into: &book)
        let exclusions = Self.exclusions(config, keeping: collections, in: parent)
        book.add("exclude", exclusions)
        let patterns = PathPatterns(exclusions)
        let files = all.filter { !patterns.excludes($0) }
        let matters = Dictionary(
            files.compactMap { file in
                site.frontMatter(of: Path.join(folder, file)).map { (file, $0) }
            }
        ) { $1 }
        readPages(files, with: matters, into: &book)
        let included = (config["include"]?.scalars ?? []).map { Path.rooted($0) }
        book.add("publish", included.filter { Path.name(of: $0).hasPrefix(".") }.map(Path.name))
        let published = collections.filter { $0 != "_drafts" }
        if config.flag("future") != true { book.keepBack(.future, published) }
        book.keepBack(
            .unpublished, try JekyllDefaults(config).unpublishedPatterns(collections: published))

        book.add("address-keys", ["permalink", "redirect_from"])
        let hasOffsets = matters.values.contains {
            $0.fields["date"]?.contains(/:\d\d.*[-+zZ]/) == true
        }
        book.set("time-zone", try config.text("timezone") ?? (hasOffsets ? "UTC" : nil))
        book.set(
            "heading-ids",
            config["kramdown.input"]?.scalar?.lowercased() == "kramdown" ? "kramdown" : "jekyll")
        book.set("smart-punctuation", "true")

        let plugins = (config["plugins"]?.scalars ?? []) + (config["gems"]?.scalars ?? [])
        book.leave(
            "the theme", [config["theme"], config["remote_theme"]].compactMap { $0?.scalar })
        book.leave("plugins", plugins.filter { !Self.understood.contains($0) })
        let machinery = ["_layouts", "_includes", "_sass", "_data", "_plugins"]
        book.leave(
            "Liquid templates and their data",
            machinery.filter { name in all.contains { $0.hasPrefix(name) } })
        if folder.isEmpty, files.contains(where: { $0.hasPrefix("static/") }) {
            book.leave(
                "the addresses under static/: the files of that folder go to the site's root")
        }
    }

    /// Returns the folders of the collections that are published.
    private func readPermalinks(
        _ config: Configuration, collectionsIn parent: String, into book: inout ImportedBook
    )
        throws(Diagnostic) -> [String]
    {
        func template(_ written: String) -> String {
            Self.styles[written] ?? written.replacing(":output_ext", with: ".html")
        }
        let style = template(try config.text("permalink") ?? "date")
        if style.hasSuffix("/") { book.set("addresses", "folders") }
        book.add(
            "permalinks", Self.pattern(of: "_posts", in: parent),
            config["collections.posts.permalink"]?.scalar.map(template) ?? style)
        var folders = ["_posts", "_drafts"]
        for (name, options) in config["collections"]?.namedItems ?? [] {
            config.noteOptions(
                of: options, named: "collections." + name, except: "output", "permalink")
            guard name != "posts", options["output"]?.scalar == "true" else { continue }
            let usual = "/\(name)/:path" + (style.hasSuffix("/") ? "/" : ".html")
            let given = options["permalink"]?.scalar?.replacing(":collection", with: name)
            book.add(
                "permalinks", Self.pattern(of: "_" + name, in: parent), given.map(template) ?? usual
            )
            folders.append("_" + name)
        }
        for preset in config["defaults"]?.sequence ?? [] {
            config.noteOptions(
                of: preset["values"], named: "defaults.values", except: "permalink", "published")
            guard let permalink = preset[at: "values.permalink"]?.scalar else { continue }
            let (path, type) = (
                preset[at: "scope.path"]?.scalar ?? "", preset[at: "scope.type"]?.scalar
            )
            let isOfPages = type == "pages" || (type == nil && !path.hasPrefix("_"))
            // A collection's path may leave out `collections_dir`.
            let start = isOfPages || Path.isInside(path, parent) ? "" : parent
            let whole = isOfPages ? "*" : Self.pattern(of: "_" + (type ?? ""), in: parent)
            let pattern = path.isEmpty ? whole : "/" + (start.isEmpty ? path : start + "/" + path)
            // A page's `:path` is only its folder.
            let written = isOfPages ? permalink.replacing(":path", with: ":folders") : permalink
            book.add("permalinks", pattern, template(written))
        }
        return folders
    }

    /// With `collections_dir`, Jekyll reads a collection's folder only below that `parent`.
    private static func pattern(of collection: String, in parent: String) -> String {
        parent.isEmpty ? collection : "/\(parent)/**/\(collection)"
    }

    /// Jekyll's patterns start at the source folder, and a star in them crosses folders.
    private static func exclusions(
        _ config: Configuration, keeping folders: [String], in parent: String
    ) -> [String] {
        let included = (config["include"]?.scalars ?? []).map { Path.rooted($0) }
        let written = (config["exclude"]?.scalars ?? []).filter {
            !(included + [""]).contains(Path.rooted($0))
        }
        .map { Path.rooted($0) + ($0.hasSuffix("/") ? "/" : "") }
        let collections =
            folders.map { pattern(of: $0, in: parent) } + (parent.isEmpty ? [] : ["/" + parent])
        // What `include` names is published, whatever else excludes it.
        let kept = included.filter { !$0.isEmpty }.map { $0.contains("/") ? "/" + $0 : $0 }
        return ["_*", ".*", "#*", "~*", "*~"] + collections.map { "!" + $0 }
            + neverPublished + written.flatMap(patterns) + kept.map { "!" + $0 }
    }

    /// Without a wildcard, an entry is the start of the paths that it excludes.
    private static func patterns(excluding entry: String) -> [String] {
        guard let star = entry.firstIndex(of: "*") else {
            return ["/" + entry + (entry.hasSuffix("/") ? "" : "*")]
        }
        guard star != entry.startIndex || entry.contains("/") else { return [entry] }
        let (start, rest) = (entry[..<star], entry[star...].drop { $0 == "*" })
        if rest.isEmpty { return ["/" + entry] }
        return ["/\(start)*\(rest)", "/\(start)*/**/*\(rest)"]
    }

    private func readPages(
        _ files: [String], with matters: [String: FrontMatter], into book: inout ImportedBook
    ) {
        let posts = files.filter { $0.isMarkdownFile && Path.names(in: $0).contains("_posts") }
        let undated = posts.filter { !Path.name(of: $0).contains(/^\d{2,4}-\d\d?-\d\d?-/) }
        let templated = files.filter { !$0.isMarkdownFile && matters[$0] != nil }
        let ending = book.hasSetting("addresses") ? "/" : ".html"
        func hasIndex(_ folder: String) -> Bool {
            files.contains { Path.droppingExtension($0) == Path.join(folder, "index") }
        }
        var hidden: [String] = []
        for readme in files where readme.isMarkdownFile && readme.stem.lowercased() == "readme" {
            // Without front matter it is GitHub's index of a folder that has no other.
            if let matter = matters[readme] {
                guard matter.fields["permalink"] == nil else { continue }
                book.add(
                    "permalinks", PathPattern.matching(only: readme),
                    "/" + Path.droppingExtension(readme) + ending)
            } else if hasIndex(Path.folder(of: readme)) {
                hidden.append(readme)
            }
        }
        book.exclude(files: hidden + undated + templated)
        book.leave("files that Liquid or Sass writes, and that are not Markdown", templated)
    }
}
