import BookModel
import ByteText

/// Finds the heading that gives a chapter its title: a level 1 heading with no text before it. A
/// logo, badges and anchors may come before it.
enum TitleHeading {
    static func take(from chapter: inout Chapter) {
        guard let index = chapter.blocks.firstIndex(where: { !isWordless($0) }),
            case .heading(var heading) = chapter.blocks[index].kind, heading.level == 1
        else { return }
        let badges = takeBadges(from: &heading.content)
        let words = heading.content.plainText.trimmed
        guard !words.isEmpty, words == chapter.frontMatter.title ?? words else { return }
        chapter.titleHeading = heading
        if badges.isEmpty {
            chapter.blocks.remove(at: index)
        } else {
            chapter.blocks[index].kind = .paragraph(badges)
        }
    }

    /// The images after the last word. Their alternative text would be in the book's name and in
    /// its contents.
    private static func takeBadges(from content: inout [Inline]) -> [Inline] {
        guard let lastWord = content.lastIndex(where: { ![$0].wordsOutsideImages.trimmed.isEmpty })
        else { return [] }
        let badges = Array(content[(lastWord + 1)...])
        // A tag may close one that was opened before the last word.
        let hasTags = badges.contains { if case .html = $0.kind { true } else { false } }
        guard !hasTags, !badges.plainText.trimmed.isEmpty else { return [] }
        content.removeLast(badges.count)
        if case .text(let words) = content[lastWord].kind {
            let text = Array(words.utf8)
            content[lastWord].kind = .text(
                text.string(0..<text.skippingBack(from: text.count, while: \.isWhitespace)))
        }
        return badges
    }

    /// A component that is shown as its tag stands for a banner or the like.
    private static func isWordless(_ text: String) -> Bool {
        text.isEmpty || (text.hasPrefix("<") && text.hasSuffix("/>"))
    }

    private static func isWordless(_ block: Block) -> Bool {
        switch block.kind {
        case .html(let html): html.plainText.isEmpty
        case .paragraph(let content): isWordless(content.wordsOutsideImages.trimmed)
        default: false
        }
    }
}
