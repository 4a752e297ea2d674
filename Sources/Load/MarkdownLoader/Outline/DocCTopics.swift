import BookModel

/// The order that a DocC page gives its children: `## Topics`, then `### Group` headings and lists
/// of links.
enum DocCTopics {
    static func read(_ blocks: [Block]) -> [OutlineEntry] {
        var entries: [OutlineEntry] = []
        var group: OutlineEntry?
        var isInTopics = false
        for block in blocks {
            switch block.kind {
            case .heading(let heading) where heading.level <= 2:
                isInTopics = heading.level == 2 && heading.content.plainText == "Topics"
                group = nil
            case .heading(let heading) where isInTopics:
                group = OutlineEntry(
                    kind: .part, label: heading.content.plainText, span: block.span)
            case .list(let list) where isInTopics:
                let chapters = list.items.compactMap(chapter)
                if !chapters.isEmpty, let part = group.take() { entries.append(part) }
                entries += chapters
            default: break
            }
        }
        return entries
    }

    private static func chapter(in item: List.Item) -> OutlineEntry? {
        guard let first = item.blocks.openingInlines?.first, case .link(let link) = first.kind,
            link.destination.hasPrefix(DocCLink.scheme)
        else { return nil }
        let label = link.showsTargetTitle ? "" : link.content.plainText
        return OutlineEntry(
            kind: .chapter(destination: link.destination), label: label, span: first.span)
    }
}
