import BookModel
import Host

/// A file of the author's that goes into the site as it is.
struct CopiedFile: Hashable, Sendable {
    var url: String
    /// From the book's root.
    var file: String
}

/// Finds the images and downloads that chapters point at, and gives them URLs.
struct FileFinder: Sendable {
    struct NamedImage {
        var light: CopiedFile
        var dark: CopiedFile?
        var scale: Int
        var darkScale: Int
    }

    /// Where files from outside the content folder go, since `..` would lead out of the site.
    private static let outsideFolder = SiteURL.themeFolder + "files/"
    private static let imageExtensions = ["svg", "png", "jpg", "jpeg", "gif", "webp"]

    private let location: BookLocation
    /// The relative path to the site's root, where the files are that all languages share.
    private let root: String
    private let byName: [String: String]

    init(in book: Book) {
        location = book.location
        root = book.isTranslation ? "../" : ""
        byName = Dictionary(book.otherFiles.map { (Path.name(of: $0), $0) }) { first, _ in first }
    }

    /// The file at a path from the book's root, or else the one for that URL in `static` or
    /// VitePress's `public`.
    func file(at path: String) -> CopiedFile? {
        let folders = [Book.staticFolder, Path.join(location.contentFolder, "public")]
        let others = location.pathInContent(path).map { url in folders.map { Path.join($0, url) } }
        let paths =
            [path] + (location.isInTranslation(path) ? [location.original(of: path)] : [])
            + (others ?? [])
        return paths.first { location.kind(of: $0) == .file }.map(copy)
    }

    /// A second copy for links to use, if a name in the URL starts with a dot: GitHub's upload to
    /// Pages drops those.
    static func visibleCopy(of copy: CopiedFile) -> CopiedFile? {
        let root = copy.url.hasPrefix("../") ? "../" : ""
        let names = Path.names(
            in: String(copy.url.dropFirst(root.count).trimmingPrefix(outsideFolder)))
        // A page is not moved, because its relative links would break.
        guard names.contains(where: { $0.hasPrefix(".") }), MediaType.of(copy.url) != "text/html"
        else {
            return nil
        }
        let visible = names.map { $0.hasPrefix(".") ? "dot-\($0.dropFirst())" : String($0) }
        return CopiedFile(
            url: root + outsideFolder + visible.joined(separator: "/"), file: copy.file)
    }

    func copy(of file: String) -> CopiedFile {
        let outside =
            Self.outsideFolder
            + Path.names(in: file).map { $0 == ".." ? "up" : $0 }.joined(separator: "/")
        let isStatic = Path.isInside(file, Book.staticFolder)
        let url =
            isStatic
            ? Path.relative(file, from: Book.staticFolder) : location.pathInContent(file) ?? outside
        return CopiedFile(url: location.isInTranslation(file) ? url : root + url, file: file)
    }

    /// DocC's way: `name` is `name.png` or `name@2x.png` in any folder, and `name~dark@2x.png` in
    /// dark mode. The dark image may have another scale or format.
    func image(named name: String) -> NamedImage? {
        let written = Path.fileExtension(of: name)
        let hasExtension = Self.imageExtensions.contains(written)
        let stem = hasExtension ? Path.droppingExtension(name) : name
        func variants(of stem: String, as extensions: [String]) -> [(file: String, scale: Int)] {
            extensions.flatMap { ending in
                [(2, "@2x"), (3, "@3x"), (1, "")].compactMap { scale, density in
                    byName["\(stem)\(density).\(ending)"].map { ($0, scale) }
                }
            }
        }
        let extensions = hasExtension ? [written] : Self.imageExtensions
        guard let light = variants(of: stem, as: extensions).first else { return nil }
        let darks = variants(
            of: stem + "~dark", as: [Path.fileExtension(of: light.file)] + extensions)
        let dark = darks.first { $0.scale == light.scale } ?? darks.first
        return NamedImage(
            light: copy(of: light.file), dark: dark.map { copy(of: $0.file) }, scale: light.scale,
            darkScale: dark?.scale ?? light.scale)
    }
}
