import BookModel
import HTMLRenderer
import PatternChecker

/// What a book's chapters give to its catalogue, its indexes and its key.
struct ReferenceData: Sendable {
    private struct Page: Packable {
        var title: String
        var url: String
        var patterns: [String]
        var smells: [String]
        var types: [ChapterSummary.TypeMention]
        var subjects: [Subject]
        var hasClassDiagram: Bool

        func pack(into packer: inout Packer) {
            packer.add([title, url])
            packer.add(patterns)
            packer.add(smells)
            packer.add(types)
            packer.add(subjects.flatMap { [$0.name, $0.anchor] })
            packer.add(hasClassDiagram)
        }

        func mention(at anchor: String? = nil) -> PageMention {
            PageMention(title: title, url: url, anchor: anchor)
        }
    }

    private let pages: [Page]
    private let library: PatternLibrary

    init(of book: CheckedBook) {
        library = book.patterns.library
        pages = book.contents.pages.map { page in
            let summary = book.chapters[page.chapter].summary
            return Page(
                title: page.title, url: page.url, patterns: summary.patterns,
                smells: summary.smells,
                types: summary.types, subjects: summary.subjects,
                hasClassDiagram: summary.hasClassDiagram)
        }
    }

    /// In no order, as the indexes are: their pages sort them.
    var catalogue: [CatalogueEntry] {
        grouped { page in page.patterns.map { ($0, page.mention()) } }.compactMap { entry in
            library.description(of: entry.name).map {
                CatalogueEntry(pattern: $0, mentions: entry.mentions)
            }
        }
    }

    var typeIndex: [IndexEntry] {
        grouped { page in page.types.map { ($0.name, page.mention(at: $0.anchor)) } }
    }

    /// Subjects that differ only in case are one, spelt as the book first has it.
    var subjectIndex: [IndexEntry] {
        let spellings = Dictionary(
            pages.flatMap(\.subjects).map { ($0.name.lowercased(), $0.name) }
        ) { first, _ in
            first
        }
        return grouped { page in
            page.subjects.map {
                (spellings[$0.name.lowercased()] ?? $0.name, page.mention(at: $0.anchor))
            }
        }
    }

    func key(in words: Words) -> ChapterContent {
        let smells = Set(pages.flatMap(\.smells)).sorted().compactMap(library.description(ofSmell:))
        return KeyChapter.content(
            hasDiagrams: pages.contains(where: \.hasClassDiagram), smells: smells, words: words)
    }

    private func grouped(_ mentionsOnPage: (Page) -> [(String, PageMention)]) -> [IndexEntry] {
        var mentions: [String: [PageMention]] = [:]
        for page in pages {
            for (name, mention) in mentionsOnPage(page) {
                mentions[name, default: []].append(mention)
            }
        }
        return mentions.map(IndexEntry.init)
    }
}

extension ReferenceData: Packable {
    func pack(into packer: inout Packer) { packer.add(pages) }
}
