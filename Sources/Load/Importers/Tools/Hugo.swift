import BookModel
import Foundation
import SettingsLoader
import YAML

/// Reads `hugo.toml` and its like, and the files of `config/_default`.
struct Hugo: Importer {
    let name = "Hugo"
    let files = ["", "config/_default/"].flatMap { folder in
        ["hugo", "config"].flatMap { name in Hugo.formats.map { "\(folder)\(name).\($0)" } }
    }

    private static let formats = ["toml", "yaml", "yml", "json"]

    private static let otherPageFormats = [
        "html", "htm", "ad", "adoc", "asciidoc", "org", "rst", "pandoc", "pdc", "gotmpl",
    ]

    /// Many programs have a `config.toml`, Zola among them.
    func recognises(_ file: String, in site: ForeignSite) -> Bool {
        file.stem == "hugo" || file.hasPrefix("config/")
            || (try? site.text(of: file))?.contains(/(?im)^\W*(baseURL|languageCode|contentDir)\b/)
                == true
    }

    func read(_ config: Configuration, of site: ForeignSite, into book: inout ImportedBook)
        throws(Diagnostic)
    {
        for name in site.files(in: "config/_default") ?? [] {
            guard Self.formats.contains(Path.fileExtension(of: name)), !name.stem.contains(".")
            else { continue }
            let key = ["hugo", "config"].contains(name.stem) ? nil : name.stem
            config.inherit(
                from: try Configuration(reading: "config/_default/" + name, in: site), under: key)
        }
        let language = try config.text("defaultContentLanguage") ?? "en"
        let own = "languages.\(language)."
        book.set("title", try config.text(own + "title", "title"))
        book.set("description", config["params.description"]?.scalar)
        book.set(
            "authors",
            (config["params.author.name"] ?? config["params.author"] ?? config["author.name"])?
                .scalar)
        book.set("language", try config.text("locale", "languageCode") ?? language)
        book.set("base-url", try config.text("baseURL").flatMap { $0.contains("://") ? $0 : nil })
        config.dismiss(
            "publishDir", "enableGitInfo", "enableEmoji", "enableRobotsTXT", "disableKinds")

        let key = config[own + "contentDir"] == nil ? "contentDir" : own + "contentDir"
        let (folder, files) = try config.folder(key, else: "content", in: site)
        book.setContent(folder)
        let suffixes = readLanguages(config, original: language, into: &book)
        try readURLs(config, among: files, into: &book)
        book.add("exclude", suffixes.map { "*.\($0).md" })
        try readUnpublished(config, in: folder, into: &book)
        readPages(files, config, into: &book)
        if config.flag("markup.goldmark.extensions.typographer.disable") != true {
            book.set("smart-punctuation", "true")
        }
        if config.flag("markup.goldmark.extensions.passthrough.enable") == true {
            book.set("math", "true")
        }

        book.set("heading-ids", "hugo")
        let parser = "markup.goldmark.parser."
        let ids =
            (config[parser + "autoIDType"] ?? config[parser + "autoHeadingIDType"])?.scalars ?? []
        book.leave(
            "a style of heading ids other than Hugo's usual one", ids.filter { $0 != "github" })
        config.dismiss("module.hugoVersion")
        let modules = config["module.imports"]?.sequence?.compactMap { $0["path"]?.scalar } ?? []
        book.leave("the theme", (config["theme"]?.scalars ?? []) + modules)
        let layouts = site.files(in: "layouts") ?? []
        book.leave(
            "shortcodes", layouts.filter { Path.folder(of: $0).hasSuffix("shortcodes") }.map(\.stem)
        )
        book.leave("the pages of tags and categories, and index.xml, whose place feed.xml takes")
    }

    /// Returns the languages that have no folder of their own.
    private func readLanguages(
        _ config: Configuration, original: String, into book: inout ImportedBook
    ) -> [String] {
        var suffixes: [String] = []
        let disabled = config["disableLanguages"]?.scalars ?? []
        config.dismiss("languages.\(original).weight")
        for language in config.names(under: "languages") where language != original {
            let path = "languages." + language
            config.noteOptions(
                of: config[path], named: path, except: "contentDir", "disabled", "weight")
            guard let folder = config[path + ".contentDir"]?.scalar else {
                suffixes.append(language)
                continue
            }
            guard !disabled.contains(language), config.flag(path + ".disabled") != true
            else { continue }
            book.add("translations", language.lowercased(), Path.join("", folder))
        }
        if config.flag("defaultContentLanguageInSubdir") == true {
            book.add("redirects", original + "/*", "*")
        }
        book.leave("translations by file name, which need a folder under 'translations'", suffixes)
        return suffixes
    }

    private func readURLs(
        _ config: Configuration, among files: [String], into book: inout ImportedBook
    )
        throws(Diagnostic)
    {
        let usesFolders = config.flag("uglyURLs") != true
        let keepsCase = config.flag("disablePathToLower") == true
        book.add(
            "addresses", [usesFolders ? "folders" : "files", keepsCase ? "dashes" : "lowercase"])
        if !usesFolders { book.add("permalinks", "index.md", "/:folders/:slug_or_basename.html") }
        book.add("address-keys", ["url", "slug", "aliases"])
        if files.contains(where: { Path.name(of: $0) == "README.md" }) {
            book.add("permalinks", "README.md", "/:folders/README" + (usesFolders ? "/" : ".html"))
        }
        HugoPermalinks(usesFolders: usesFolders).read(config["permalinks"], into: &book)
    }

    /// These are rules and not lists of files, so they also hold for what is written after the
    /// import.
    private func readUnpublished(
        _ config: Configuration, in folder: String, into book: inout ImportedBook
    )
        throws(Diagnostic)
    {
        book.add("exclude", ["*~", "#*"])
        for node in config["ignoreFiles"].map({ $0.sequence ?? [$0] }) ?? [] {
            guard let regex = node.scalar?.replacing("(?P<", with: "(?<"), !regex.isEmpty else {
                continue
            }
            guard (try? NSRegularExpression(pattern: regex)) != nil else {
                throw node.fault(
                    "'\(regex)' under 'ignoreFiles' is not a regular expression that can be read")
            }
            book.add("exclude-regex", [regex])
        }
        let mounts = config["module.mounts"]?.sequence ?? []
        book.leave(
            "mounts",
            mounts.compactMap { $0["source"]?.scalar }.filter { ![folder, "static"].contains($0) })
        for mount in mounts where mount["source"]?.scalar == folder {
            config.noteOptions(
                of: mount, named: "module.mounts", except: "source", "target", "files",
                "excludeFiles")
            let negated = (mount["files"]?.scalars ?? []).filter { $0.hasPrefix("! ") }.map {
                String($0.dropFirst(2))
            }
            let globs = (mount[at: "excludeFiles"]?.scalars ?? []) + negated
            book.add(
                "exclude",
                globs.map { Path.rooted($0, at: "/").replacing(/\*\*(?=[^\/])/, with: "**/*") })
        }
        // In Hugo the first cascade to match decides, and under `keep-back` the last pattern does.
        for cascade in config["cascade"].map(PublicationReader.cascades)?.reversed() ?? [] {
            for (hold, applies) in cascade.defaults.holds where applies {
                book.keepBack(hold, cascade.patterns)
            }
        }
        book.keepBack(.bundled, ["*"])
        if config.flag("buildFuture") != true { book.keepBack(.future, ["*"]) }
        if config.flag("buildExpired") != true { book.keepBack(.expired, ["*"]) }
        // Hugo leaves the dates in permalinks in their own zones, and `time-zone` would move them.
        if config["permalinks"] == nil { book.set("time-zone", try config.text("timeZone")) }
    }

    private func readPages(
        _ files: [String], _ config: Configuration, into book: inout ImportedBook
    ) {
        let pages = files.filter(\.isMarkdownFile)
        let bundles = Set(pages.filter { $0.stem == "index" }.map(Path.folder)).subtracting([""])
        let templated = files.filter { Self.otherPageFormats.contains(Path.fileExtension(of: $0)) }
        book.exclude(files: templated)
        book.leave("pages that are not Markdown", templated)
        // Hugo makes a list for each section that has no page.
        let sections = Set(pages.map(Path.names).filter { $0.count > 1 }.map { String($0[0]) })
            .subtracting(bundles)
        for section in sections.sorted()
        where !pages.contains(where: { $0.hasPrefix(section + "/_index.") }) {
            let moved = config["permalinks.section." + section]?.scalar.flatMap {
                $0.contains(":") ? nil : Path.rooted($0)
            }
            book.add("redirects", (moved ?? section).lowercased() + "/", "pb/contents.html")
        }
    }
}
