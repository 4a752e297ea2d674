import BookModel
import Foundation

/// Gives a chapter its URL, from its path and its front matter, as a book's settings ask.
package struct URLScheme: Sendable {
    package let settings: URLSettings
    private let permalinks: PathPatterns

    package init(_ settings: URLSettings) {
        self.settings = settings
        permalinks = PathPatterns(settings.permalinks.map(\.pattern))
    }

    /// Whether the file is its folder's own page. Hugo's `_index.md` is an ordinary chapter of a
    /// plain book.
    package func isIndex(_ path: String) -> Bool {
        let stem = Path.droppingExtension(Path.name(of: path)).lowercased()
        return stem == "readme" || stem == "index" || (stem == "_index" && !settings.isPlain)
    }

    /// `file` starts at the content folder.
    package func url(of file: String, matter: FrontMatter = FrontMatter()) -> String {
        guard !settings.isPlain else { return urlFromPath(file, slug: nil) }
        let permalink = permalinks.lastMatch(for: file).map { index, length in
            (
                pattern: settings.permalinks[index].pattern,
                template: settings.permalinks[index].template, matchedNames: length
            )
        }
        // Hugo spells the file's own path first, with a dash for each space.
        let path = settings.forms.contains(.lowercase) ? file.replacing(" ", with: "-") : file
        let isSection = Path.name(of: path).hasPrefix("_index.")
        let fields = PermalinkFields(
            path: path, pattern: permalink?.pattern ?? "",
            matchedNames: permalink?.matchedNames ?? 0, matter: matter,
            timeZone: settings.timeZone)
        if let given = value(of: .permalink, in: matter) {
            return Self.page(at: fields.filling(given))
        }
        if let given = value(of: .url, in: matter) {
            return Self.page(at: fields.filling(given), isFolder: true)
        }
        // The page of a section takes only a permalink whose pattern names it.
        if let permalink, !isSection || Path.name(of: permalink.pattern).hasPrefix("_index.") {
            return Self.page(at: inHugoSpelling(fields.filling(permalink.template)))
        }
        return inHugoSpelling(
            urlFromPath(path, slug: isSection ? nil : value(of: .slug, in: matter)))
    }

    /// Whether the front matter changes the URL.
    package func isAddressed(by matter: FrontMatter) -> Bool {
        [.permalink, .url, .slug].contains { value(of: $0, in: matter) != nil }
    }

    /// The URLs that the front matter says the page at `url` once had.
    package func formerURLs(of url: String, matter: FrontMatter) -> [Located<String>] {
        [URLSettings.Key.aliases, .redirectFrom].filter(settings.keys.contains).flatMap {
            key -> [Located<String>] in
            guard let span = matter.places[key.rawValue] else { return [] }
            let page = Path.name(of: url) == SiteURL.home ? Path.folder(of: url) : url
            let start = key == .aliases ? Path.folder(of: page) : ""
            return (matter.lists[key.rawValue] ?? value(of: key, in: matter).map { [$0] } ?? []).map
            { written in
                let path = written.hasPrefix("/") ? written : start + "/" + written
                return Located(
                    Self.page(at: path, isFolder: key == .aliases && settings.usesFolders), at: span
                )
            }
        }.filter { $0.value != url }
    }

    private func urlFromPath(_ path: String, slug: String?) -> String {
        let isIndex = isIndex(path)
        var page = isIndex ? Path.folder(of: path) : Path.droppingExtension(path)
        if let slug, !page.isEmpty { page = Self.inSite(Path.folder(of: page) + "/" + slug) }
        guard !page.isEmpty else { return SiteURL.home }
        // A host looks for the page that it shows for a wrong URL by this name.
        let isFolder = isIndex || (settings.usesFolders && page + ".html" != SiteURL.notFound)
        return isFolder ? Path.join(page, SiteURL.home) : page + ".html"
    }

    private func value(of key: URLSettings.Key, in matter: FrontMatter) -> String? {
        guard settings.keys.contains(key), let value = matter.fields[key.rawValue] else {
            return nil
        }
        return value.isEmpty || value.contains("://") ? nil : value
    }

    /// Hugo's spelling, with a dash for spaces and without most punctuation.
    private func inHugoSpelling(_ url: String) -> String {
        guard !settings.forms.isDisjoint(with: [.dashes, .lowercase]) else { return url }
        let names = url.split(separator: "/", omittingEmptySubsequences: false).map(Self.dashed)
        let dashed = names.joined(separator: "/")
        return settings.forms.contains(.lowercase) ? dashed.lowercased() : dashed
    }

    /// A name that would be left empty or start with a dot, as an emoji's would, keeps all its
    /// characters.
    private static func dashed(_ name: Substring) -> String {
        let kept = name.filter { $0.isLetter || $0.isNumber || "._#+~-@ ".contains($0) }
        let isLost = [nil, "."].contains(kept.first { $0 != " " })
        let text = isLost ? String(name) : String(kept)
        guard text.contains(" "), !text.allSatisfy({ $0 == " " }) else { return text }
        return text.replacing(/\ +$/, with: "").replacing(/\ *-\ *|\ +/, with: "-")
    }

    /// The file for a written URL. With no slash or extension at its end, it is a folder only if
    /// `isFolder`.
    private static func page(at written: String, isFolder: Bool = false) -> String {
        let path = inSite(written.removingPercentEncoding ?? written)
        if path.isEmpty || written.hasSuffix("/") { return Path.join(path, SiteURL.home) }
        if ["html", "htm"].contains(Path.fileExtension(of: path)) { return path }
        return isFolder ? Path.join(path, SiteURL.home) : path + ".html"
    }

    /// No `..` leads out of the site.
    private static func inSite(_ path: String) -> String {
        String(Path.join("/", "./" + path.filter { $0 != "\0" }).dropFirst())
    }
}
