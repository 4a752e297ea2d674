import BookModel
import Host

/// The files of an EPUB, and the package document that lists them.
///
/// We name the files and put them in one folder, so the author's file names need not be valid in an
/// archive or a URL.
struct EPUBPackage {
    private struct Item {
        var name: String
        var bytes: [UInt8]
        var properties: [String] = []
    }

    private static let folder = "book/"
    private static let packageName = folder + "package.opf"
    /// EPUB 3.2 asks for a fallback for an image of any other type, though today's readers show it.
    private static let coreImageTypes: Set = [
        "image/png", "image/jpeg", "image/gif", "image/svg+xml",
    ]
    private static let fallbackImage = Item(
        name: "blank.svg",
        bytes: Array(#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#.utf8))

    private var items: [Item] = []
    private var resourceNames: [ContentHash: String] = [:]
    private var coverName: String?

    /// Gives the name of the resource, which is stored once however often it is added.
    mutating func add(_ resource: Resource, isCover: Bool = false) -> String {
        let hash = ContentHash(resource.bytes)
        let name =
            resourceNames[hash] ?? "file-\(resourceNames.count + 1).\(resource.fileExtension)"
        if resourceNames.updateValue(name, forKey: hash) == nil {
            let rewritten =
                resource.fileExtension == "svg" ? SVGImage.rewriting(resource.bytes) : nil
            add(rewritten ?? resource.bytes, named: name)
        }
        if isCover { coverName = name }
        return name
    }

    mutating func add(_ bytes: [UInt8], named name: String) {
        items.append(Item(name: name, bytes: bytes))
    }

    /// Pages are read in the order in which they are added.
    mutating func add(page: Element, named name: String) {
        let features = [("nav", "nav"), ("svg", "svg"), ("math", "mathml")]
        items.append(
            Item(
                name: name, bytes: page.xmlDocument,
                properties: features.filter { page.contains($0.0) }.map(\.1)))
    }

    func files(of book: ExportedBook) -> [SiteFile] {
        let all = items + (items.contains(where: needsFallback) ? [Self.fallbackImage] : [])
        let pages = items.filter { $0.name.hasSuffix(".xhtml") }
        let package = Element(
            "package",
            [
                "xmlns": "http://www.idpf.org/2007/opf", "version": "3.0",
                "unique-identifier": "identifier",
                "xml:lang": book.languageTag,
            ],
            holding: [
                metadata(of: book), Element("manifest", holding: all.map(manifestEntry)),
                Element(
                    "spine", ["page-progression-direction": book.direction],
                    holding: pages.map { Element("itemref", ["idref": $0.name]) }),
            ])
        let root = Element(
            "rootfile",
            ["full-path": Self.packageName, "media-type": "application/oebps-package+xml"])
        let container = Element(
            "container",
            ["xmlns": "urn:oasis:names:tc:opendocument:xmlns:container", "version": "1.0"],
            holding: [Element("rootfiles", holding: [root])])
        return [
            SiteFile(url: "mimetype", text: "application/epub+zip"),
            SiteFile(url: "META-INF/container.xml", bytes: container.xmlDocument),
            SiteFile(url: Self.packageName, bytes: package.xmlDocument),
        ] + all.map { SiteFile(url: Self.folder + $0.name, bytes: $0.bytes) }
    }

    private func metadata(of book: ExportedBook) -> Element {
        // It stays the same from edition to edition, so that a reader's library replaces the old
        // one.
        let identity = ContentHash(of: [book.info.title, book.info.language] + book.info.authors)
        let facts =
            [
                ("title", book.info.title), ("language", book.languageTag),
                ("description", book.info.description ?? ""),
            ]
            + book.info.authors.map { ("creator", $0) }
        return Element(
            "metadata", ["xmlns:dc": "http://purl.org/dc/elements/1.1/"],
            holding: [
                Element(
                    "dc:identifier", ["id": "identifier"], text: "urn:patternbook:" + identity.hex),
                Element("meta", ["property": "dcterms:modified"], text: book.modified),
                // Older readers look for the cover here.
                coverName.map { Element("meta", ["name": "cover", "content": $0]) },
            ] + facts.filter { !$0.1.isBlank }.map { Element("dc:" + $0, text: $1) })
    }

    private func manifestEntry(for item: Item) -> Element {
        var entry = Element(
            "item", ["id": item.name, "href": item.name, "media-type": MediaType.of(item.name)])
        let properties = item.properties + (item.name == coverName ? ["cover-image"] : [])
        entry["properties"] = properties.isEmpty ? nil : properties.joined(separator: " ")
        entry["fallback"] = needsFallback(item) ? Self.fallbackImage.name : nil
        return entry
    }

    private func needsFallback(_ item: Item) -> Bool {
        let type = MediaType.of(item.name)
        return type.hasPrefix("image/") && !Self.coreImageTypes.contains(type)
    }
}
