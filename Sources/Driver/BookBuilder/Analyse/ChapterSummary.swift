import BookModel
import SequenceAlgorithms

/// What the rest of the book needs to know about a chapter.
struct ChapterSummary: Equatable, Codable, Sendable {
    struct TypeMention: Equatable, Codable, Sendable {
        var name: String
        var anchor: String
    }

    /// False past a limit or in another encoding. Such a chapter has findings and no page.
    var isLoaded = false
    var title: String?
    /// A shorter title for the contents.
    var label: String?
    var description: String?
    var date: String?
    var authors: [String] = []
    var publication = Publication()
    var order: Double?
    /// A name that other tools gave the page, by `slug` or `permalink`.
    var slug: String?
    /// Its page's URL, if the book's settings change the usual one.
    var url: String?
    /// Whether its own front matter gave the URL, so that a translation does not take the
    /// original's.
    var choseURL = false
    var formerURLs: [Located<String>] = []
    var rules: [Rule: Severity] = [:]
    var anchors: [Anchor] = []
    /// The links and images that do not lead out of the book.
    var references: [Located<Reference>] = []
    var topics: [OutlineEntry] = []
    var inclusions: [Inclusion] = []
    var dependencies = Dependencies()
    var sampleCount = 0
    var languages: [LanguageTally] = []
    /// The first declaration of each.
    var types: [TypeMention] = []
    /// The names of the patterns that were claimed and verified.
    var patterns: [String] = []
    /// Without their proofs, which only `explain` shows.
    var claims: [ClaimVerdict] = []
    var smells: [String] = []
    var subjects: [Subject] = []
    var hasClassDiagram = false
    /// Only in a book with translations.
    var shapes: [Located<SampleShape>] = []
    var findings: [Diagnostic] = []
}

extension ChapterSummary {
    /// With those that could not be included.
    var includedFiles: [String] { dependencies.includedFiles }

    /// The destinations of all that the page shows in place.
    var images: [String] {
        references.filter { $0.value.kind == .image }.map(\.value.destination)
    }

    /// What the pages about the whole book are made from, such as the indexes. This and `placement`
    /// are made by leaving fields out, so that a new field is safe by default.
    var listing: ChapterSummary {
        var rest = self
        (rest.anchors, rest.references, rest.inclusions, rest.findings) = ([], [], [], [])
        (rest.sampleCount, rest.languages, rest.claims, rest.shapes) = (0, [], [], [])
        rest.dependencies = Dependencies(includedFiles: includedFiles)
        return rest
    }

    /// What the order, the contents and the URLs of the book depend on.
    var placement: ChapterSummary {
        var rest = listing
        (rest.types, rest.patterns, rest.smells, rest.subjects) = ([], [], [], [])
        rest.hasClassDiagram = false
        return rest
    }

    /// Docusaurus's, VuePress's and Hugo's.
    private static let labelKeys = ["sidebar_label", "shortTitle", "linkTitle", "linktitle"]

    init(_ chapter: Chapter, types declared: [DeclaredType], patterns verified: [VerifiedPattern]) {
        let frontMatter = chapter.frontMatter
        self.init(
            isLoaded: true, title: chapter.title,
            label: Self.labelKeys.lazy.compactMap { frontMatter.fields[$0] }.first,
            description: frontMatter.description, date: frontMatter.date,
            authors: frontMatter.authors, publication: frontMatter.publication,
            order: frontMatter.order,
            slug: frontMatter.fields["slug"] ?? frontMatter.fields["permalink"],
            rules: frontMatter.checks.rules,
            anchors: chapter.anchors,
            references: chapter.references.filter { !Destination.isExternal($0.value.destination) },
            topics: chapter.topics,
            inclusions: chapter.inclusions, sampleCount: chapter.codeBlocks.count,
            types: declared.distinct(by: \.name).map {
                TypeMention(name: $0.name, anchor: $0.anchor)
            },
            patterns: Set(verified.map(\.name)).sorted())
    }
}

/// The fields that most chapters have are packed by hand, for speed. The others are stored as JSON,
/// so a new field needs no code here.
extension ChapterSummary: Unpackable {
    private static let plain = ChapterSummary(isLoaded: true)

    func pack(into packer: inout Packer) {
        var rest = self
        (rest.title, rest.anchors, rest.references, rest.types) = (nil, [], [], [])
        (rest.sampleCount, rest.languages, rest.url, rest.shapes) = (0, [], nil, [])
        rest.findings = []
        packer.add(json: rest == Self.plain ? nil : rest)
        packer.add(title)
        packer.add(anchors)
        packer.add(references)
        packer.add(sampleCount)
        packer.add(languages)
        packer.add(types)
        packer.add(url)
        packer.add(shapes)
        packer.add(findings)
    }

    init(from unpacker: inout Unpacker) {
        self = unpacker.nextJSON() ?? Self.plain
        title = unpacker.next()
        anchors = unpacker.next()
        references = unpacker.next()
        sampleCount = unpacker.next()
        languages = unpacker.next()
        types = unpacker.next()
        url = unpacker.next()
        shapes = unpacker.next()
        findings = unpacker.next()
    }
}

extension ChapterSummary.TypeMention: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(name)
        packer.add(anchor)
    }

    init(from unpacker: inout Unpacker) {
        self.init(name: unpacker.next(), anchor: unpacker.next())
    }
}
