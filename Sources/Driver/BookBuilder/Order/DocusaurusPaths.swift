import BookModel

/// The paths by which a Docusaurus site links to its pages. Its URLs leave out the numbers that order
/// files and folders, so `./behaviour/state` leads to `02-behaviour/01-state.md`.
struct DocusaurusPaths: Sendable {
    private static let configurationFiles = ["", "../"].flatMap { folder in
        ["js", "ts", "mjs", "cjs"].map { "\(folder)docusaurus.config.\($0)" }
    }

    private var byURL: [String: Int] = [:]

    /// It is empty in a book that Docusaurus does not build, where such a link is broken.
    init(_ files: [String], in location: BookLocation) {
        guard Self.configurationFiles.contains(where: { location.kind(of: $0) == .file }) else {
            return
        }
        for (index, file) in files.enumerated().reversed() {
            guard let path = Path.below(location.contentFolder, file) else { continue }
            // A link from the site's root starts with `/docs`, unless the site has chosen otherwise.
            for route in [Path.join("docs", path), path] {
                let url = ChapterName.url(
                    of: Self.unnumbered(Path.join(location.contentFolder, route)))
                byURL[url] = index
            }
        }
    }

    /// `path` starts at the book's folder, and has no extension.
    func chapter(at path: String) -> Int? {
        guard !byURL.isEmpty else { return nil }
        let plain = Self.unnumbered(path)
        return byURL[plain + ".html"] ?? byURL[Path.join(plain, SiteURL.home)]
    }

    /// A name that starts like a date or a version keeps its number.
    private static func unnumbered(_ path: String) -> String {
        Path.names(in: path).map {
            $0.replacing(/^(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s])(?!mdx?$)/, with: "")
        }.joined(separator: "/")
    }
}
