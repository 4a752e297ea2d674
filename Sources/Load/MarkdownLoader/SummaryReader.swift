import BookModel
import ByteText

/// `SUMMARY.md`, as mdBook and GitBook write it.
package enum SummaryReader {
    package static func read(_ bytes: [UInt8], file: String) -> (
        entries: [OutlineEntry], findings: [Diagnostic]
    ) {
        let loaded = MarkdownFormat(dialect: .book(rawHTML: .keep)).load(file) { path in
            path == file
                ? .success(bytes) : .failure(.unreadable("a summary cannot include other files"))
        }
        var findings = loaded.findings
        // The loader has taken out a leading H1, which is the summary's own title.
        let entries = unfolded(loaded.chapter?.blocks ?? []).flatMap { block -> [OutlineEntry] in
            switch block.kind {
            case .heading(let heading):
                let part = OutlineEntry(
                    kind: .part, label: heading.content.plainText.trimmed, span: block.span)
                let chapters = linked(in: heading.content)
                return chapters.isEmpty ? [part] : chapters
            case .thematicBreak: return [OutlineEntry(kind: .separator, span: block.span)]
            case .paragraph(let content): return linked(in: content)
            default: return numbered(in: block, findings: &findings)
            }
        }
        // A link whose path has a space is text to Markdown, but it has been read here.
        let read = Set(lines(of: entries))
        findings.removeAll { $0.rule == .markupShown && read.contains($0.span.start.line) }
        return (entries, findings)
    }

    private static func lines(of entries: [OutlineEntry]) -> [Int] {
        entries.flatMap { [$0.span.start.line] + lines(of: $0.children) }
    }

    /// A long summary may be folded for those who read it on GitHub.
    private static func unfolded(_ blocks: [Block]) -> [Block] {
        blocks.flatMap { block in
            if case .fold(let fold) = block.kind { unfolded(fold.blocks) } else { [block] }
        }
    }

    private static func numbered(in block: Block, findings: inout [Diagnostic]) -> [OutlineEntry] {
        if case .code = block.kind {
            findings.append(
                Diagnostic(
                    .summary, "this is code to Markdown, so no chapter in it is listed",
                    at: block.span,
                    fix: Fix(
                        "indent an entry by two or four spaces more "
                            + "than the entry that it belongs to"
                    )))
        }
        guard case .list(let list) = block.kind else { return [] }
        return list.items.flatMap { item -> [OutlineEntry] in
            let children = unfolded(item.blocks).flatMap { numbered(in: $0, findings: &findings) }
            guard let content = item.blocks.openingInlines else { return children }
            // GitBook lets words without a link head a group. Links after the first only describe
            // the chapter.
            var entry =
                linked(in: content).first
                ?? OutlineEntry(kind: .draft, label: content.plainText, span: item.blocks[0].span)
            entry.isNumbered = true
            entry.children = children
            return [entry]
        }
    }

    private static func linked(in content: [Inline]) -> [OutlineEntry] {
        content.flatMap { inline -> [OutlineEntry] in
            switch inline.kind {
            case .link(let link):
                [entry(link.content.plainText, to: link.destination, at: inline.span)]
            case .emphasis(let inner), .strong(let inner): linked(in: inner)
            case .text(let text): spacedLink(text, at: inline.span).map { [$0] } ?? []
            default: []
            }
        }
    }

    /// `[Pool](Object Pool.md)` is a link in GitBook, but not in CommonMark.
    private static func spacedLink(_ words: String, at span: SourceSpan) -> OutlineEntry? {
        let text = Array(words.trimmed.utf8)
        guard text[at: 0] == "[", text[text.count - 1] == ")", let middle = text.find("](", from: 0)
        else { return nil }
        return entry(
            text.string(1..<middle), to: text.string(middle + 2..<text.count - 1).trimmed, at: span)
    }

    private static func entry(_ label: String, to destination: String, at span: SourceSpan)
        -> OutlineEntry
    {
        OutlineEntry(
            kind: destination.isEmpty ? .draft : .chapter(destination: destination), label: label,
            span: span)
    }
}
