import BookModel
import Mustache

extension PageData {
    mutating func add(_ chapter: Chapter, as html: ChapterHTML) {
        let frontMatter = chapter.frontMatter
        self["heading"] = .string(html.title)
        self["headingID"] = .init(html.titleID)
        self["headingAttributes"] = .string(html.titleAttributes)
        self["content"] = .string(html.body)
        self["date"] = .init(frontMatter.date)
        self["day"] = .init(frontMatter.date.map { String($0.prefix("2015-09-26".count)) })
        self["authors"] = .list(frontMatter.authors.map(MustacheValue.string))
        self["byline"] = .string(frontMatter.authors.joined(separator: ", "))
        self["tags"] = .list(frontMatter.tags.map(MustacheValue.string))
        self["hasByline"] = .bool(
            frontMatter.date != nil || !(frontMatter.authors + frontMatter.tags).isEmpty)
        self["fields"] = .object(frontMatter.fields.mapValues(MustacheValue.string))
        let opening = Self.opening(of: chapter)
        if let description = frontMatter.description ?? opening {
            self["description"] = .string(description)
        }
        // Many authors describe a page by its first words, which would then stand twice.
        self["standfirst"] = .init(
            frontMatter.description.flatMap { opening?.hasPrefix($0.prefix(24)) == true ? nil : $0 }
        )
        setOutline(Self.outline(of: chapter))
    }

    /// The two highest levels that the chapter uses, whichever they are.
    private static func outline(of chapter: Chapter) -> [(
        title: String, id: String, isSubsection: Bool
    )] {
        let headings = chapter.blocks.compactMap {
            if case .heading(let heading) = $0.kind { heading } else { nil }
        }
        let levels = Set(headings.map(\.level)).sorted().prefix(2)
        return headings.compactMap { heading in
            let title = heading.content.plainText
            guard let id = heading.id, levels.contains(heading.level), !title.isEmpty else {
                return nil
            }
            return (title, id, heading.level != levels.first)
        }
    }

    /// As much of the first paragraph as a search engine shows.
    private static func opening(of chapter: Chapter) -> String? {
        let longest = 160
        for block in chapter.blocks {
            guard case .paragraph(let content) = block.kind, content.contains(where: \.isWords)
            else { continue }
            let text = content.plainText.unicodeScalars
            let start = text.prefix(longest)
            if start.endIndex == text.endIndex { return String(text) }
            let wordEnd = start.suffix(longest / 4).lastIndex(of: " ") ?? start.endIndex
            return String(text[..<wordEnd]) + "…"
        }
        return nil
    }
}

extension Inline {
    /// False for all of a paragraph that is only a picture or a row of badges.
    fileprivate var isWords: Bool {
        if case .text(let text) = kind {
            text.utf8.contains { $0 != UInt8(ascii: " ") }
        } else {
            false
        }
    }
}
