import BookModel
import Foundation
import HTMLRenderer
import Host

/// Makes markup and styles independent of other files. Images and fonts are embedded, and what
/// cannot be embedded becomes a link or text.
struct Embedder {
    /// An image is read once, however often it is shown.
    private final class KnownImages {
        var byURL: [String: Resource] = [:]
    }

    let book: ExportedBook
    /// Whether a link to a file, such as a download, embeds the file. If not, it leads to the
    /// published site.
    let embedsLinkedFiles: Bool
    /// Stores a resource in the export, and gives its URL there.
    let embed: (Resource) -> String

    private let known = KnownImages()

    /// The book's own cover, if it has one.
    func cover() throws(FileError) -> Resource? {
        try image(at: book.info.cover.map(Referent.file) ?? .nowhere)
    }

    private func image(at referent: Referent) throws(FileError) -> Resource? {
        switch referent {
        case .file(let url):
            if let image = known.byURL[url] { return image }
            known.byURL[url] = try bytes(at: url).flatMap(Resource.init(image:))
            return known.byURL[url]
        case .data(let resource): return resource
        case .id, .web, .nowhere: return nil
        }
    }

    /// Nil for an element that could only load something from outside.
    func embedding(_ element: Element, isInLink: Bool = false) throws(FileError) -> Element? {
        var element = element
        switch element.name {
        case "img":
            return try embedding(image: element, isInLink: isInLink)
        case "source":
            guard let image = try image(at: Referent(element["srcset"] ?? "")) else { return nil }
            element["srcset"] = embed(image)
        case "a":
            try resolveLink(&element)
        case "use":
            guard case .id = Referent(element["xlink:href"] ?? "") else { return nil }
        default:
            break
        }
        var children: [ExportNode] = []
        for node in element.children {
            guard let child = node.element else {
                children.append(node)
                continue
            }
            if let child = try embedding(child, isInLink: isInLink || element.name == "a") {
                children.append(.element(child))
            }
        }
        element.children = children
        if element.name == "picture", !element.contains("img") { return element.elements.last }
        return element
    }

    /// The theme's styles, with the fonts and images that they name.
    func styles(for medium: ContentOptions.Medium) -> String {
        let assets = book.theme.publishedAssets
        return book.theme.contentStyles(for: medium).withoutStyleImports
            .replacing(/url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/) { match in
                let written = String(match.1 ?? match.2 ?? match.3 ?? "")
                if written.hasPrefix("data:") || written.hasPrefix("#") { return String(match.0) }
                let path = String(written.prefix { $0 != "?" && $0 != "#" })
                let name = Path.join(SiteURL.themeFolder, path.removingPercentEncoding ?? path)
                guard
                    let bytes = try? assets.first(where: { $0.url == name })?.bytes
                        ?? self.bytes(at: name)
                else {
                    return "none"
                }
                let resource =
                    Resource(image: bytes)
                    ?? Resource(bytes: bytes, fileExtension: Path.fileExtension(of: name))
                return "url(\"\(embed(resource))\")"
            }
    }

    private func embedding(image element: Element, isInLink: Bool) throws(FileError) -> Element {
        let referent = Referent(element["src"] ?? "")
        var embedded = element
        if let image = try image(at: referent) {
            embedded["src"] = embed(image)
            if let scheme = ColourScheme.className(ofImageAt: element["src"] ?? "") {
                embedded.addClass(scheme)
            }
            return embedded
        }
        let words = element["alt"].flatMap { $0.isEmpty ? nil : $0 } ?? referent.label
        embedded = Element("span", ["class": "pb-absent-image"], text: words)
        embedded["id"] = element["id"]
        if case .web(let url) = referent, !isInLink {
            (embedded.name, embedded["href"]) = ("a", url)
        }
        return embedded
    }

    private func resolveLink(_ link: inout Element) throws(FileError) {
        let isDrawn = link["xlink:href"] != nil
        let attribute = isDrawn ? "xlink:href" : "href"
        guard let href = link[attribute] else { return }
        switch Referent(href) {
        case .id:
            break
        case .web(let url):
            link[attribute] = url
        case .file(let url) where embedsLinkedFiles && !isDrawn:
            let resource = try bytes(at: url).map {
                Resource(bytes: $0, fileExtension: Path.fileExtension(of: url))
            }
            link[attribute] = resource.map(embed)
            link["download"] = resource.map { _ in Path.name(of: url) }
        case .file(let url):
            link[attribute] = book.info.baseURL.map { $0 + Href.path(url) }
        case .data, .nowhere:
            link[attribute] = nil
        }
        if isDrawn, link[attribute] == nil { link.name = "g" }
    }

    private func bytes(at url: String) throws(FileError) -> [UInt8]? {
        guard let path = book.files[url] else { return nil }
        return try Disk.read(path)
    }
}
