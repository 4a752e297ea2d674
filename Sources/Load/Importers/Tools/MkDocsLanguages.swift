import BookModel
import SettingsLoader
import YAML

/// The options of the mkdocs-static-i18n plugin.
struct MkDocsLanguages {
    private let original: String
    private let others: [(tag: String, options: YAMLNode)]
    /// Each language has a folder. Otherwise a translation's name ends as in `state.fr.md`.
    private let hasFolders: Bool

    /// Nil without a default language.
    init?(_ options: YAMLNode?, of config: Configuration) {
        let languages = (options?["languages"]?.sequence ?? []).compactMap { language in
            language["locale"]?.scalar.map { (tag: $0, options: language) }
        }
        guard let original = languages.first(where: { $0.options["default"]?.scalar == "true" })
        else { return nil }
        self.original = original.tag
        others = languages.filter { $0.tag != original.tag }
        hasFolders = options?["docs_structure"]?.scalar == "folder"
        config.noteOptions(
            of: options, named: "plugins.i18n", except: "docs_structure", "languages",
            "reconfigure_material", "reconfigure_search")
        for (tag, options) in languages {
            config.noteOptions(
                of: options, named: "plugins.i18n.languages." + tag,
                except: "locale", "default", "build", "name", "nav_translations")
        }
    }

    /// Below `docs_dir`.
    var originalFolder: String? { hasFolders ? original : nil }

    /// Translations by file name must not become chapters of the original.
    var exclusions: [String] { hasFolders ? [] : others.map { "*.\($0.tag).md" } }

    /// `folder` is `docs_dir`, and `pages` are the original's. Call it after the original's contents
    /// list has been made.
    func write(
        to book: inout ImportedBook, in folder: String, nav: YAMLNode?, pages: [String],
        usesFolders: Bool
    ) throws(Diagnostic) {
        book.set("language", original)
        let built = others.filter { $0.options["build"]?.scalar != "false" }
        guard hasFolders else {
            book.leave(
                "translations by file name, which need a folder under 'translations'",
                built.map(\.tag))
            return keepURLs(ofPagesWithSuffix: pages, usesFolders: usesFolders, in: &book)
        }
        for (tag, options) in built {
            book.add("translations", tag, Path.join(folder, tag))
            guard let entries = options["nav_translations"]?.mapping else { continue }
            guard let nav, let list = book.contents?.file else {
                book.leave("the nav_translations of '\(tag)', because there is no nav")
                continue
            }
            let titles = Dictionary(entries.map { ($0.key.value, $0.node.scalar ?? $0.key.value) })
            { $1 }
            let text = try MkDocsNavigation(nav, pages: pages, translatedTitles: titles).text
            book.optionalFiles.append(
                (Path.join(Path.join(folder, tag), Path.name(of: list)), text))
        }
    }

    /// The original may have a suffix too, which its URL lacks.
    private func keepURLs(
        ofPagesWithSuffix pages: [String], usesFolders: Bool, in book: inout ImportedBook
    ) {
        let suffix = ".\(original).md"
        for page in pages where page.hasSuffix(suffix) {
            let plain = String(page.dropLast(suffix.count))
            let isIndex = ["index", "README"].contains(Path.name(of: plain))
            let url =
                isIndex
                ? Path.join(Path.folder(of: plain), "index.html")
                : plain + (usesFolders ? "/" : ".html")
            book.add("permalinks", PathPattern.matching(only: page), "/" + url)
        }
    }
}
