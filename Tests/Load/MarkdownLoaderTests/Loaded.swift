import BookModel
import HTMLRenderer
import MarkdownLoader

/// A chapter named `a.md`, loaded with other files beside it.
struct Loaded {
    let chapter: Chapter
    let wasRefused: Bool
    let diagnostics: [Diagnostic]

    init(
        _ markdown: String, files: [String: String] = [:], dialect: Dialect = .book(rawHTML: .keep),
        file: String = "a.md"
    ) {
        self.init(Array(markdown.utf8), files: files, dialect: dialect, file: file)
    }

    init(
        _ bytes: [UInt8], files: [String: String] = [:], dialect: Dialect = .book(rawHTML: .keep),
        file: String = "a.md"
    ) {
        let result = MarkdownFormat(dialect: dialect).load(file) { path in
            if path.hasPrefix("..") { return .failure(.outOfBounds) }
            return path == file
                ? .success(bytes)
                : files[path].map { .success(Array($0.utf8)) } ?? .failure(.missing)
        }
        self.init(result, file: file)
    }

    init(_ result: (chapter: Chapter?, findings: [Diagnostic]), file: String) {
        chapter = result.chapter ?? Chapter(file: file)
        wasRefused = result.chapter == nil
        diagnostics = result.findings
    }

    /// Each as `file:line rule`.
    var findings: [String] {
        diagnostics.map { "\($0.span.file):\($0.span.start.line) \($0.rule.rawValue)" }
    }

    /// Each as `destination line:column`.
    var references: [String] {
        chapter.references.map {
            "\($0.value.destination) \($0.span.start.line):\($0.span.start.column)"
        }
    }

    /// As the specifications write it.
    var html: String {
        var whole = chapter
        if let title = whole.titleHeading {
            whole.blocks.insert(Block(.heading(title), at: SourceSpan(file: "")), at: 0)
        }
        return ContentWriter.chapter(
            ChapterContent(chapter: whole), in: PageContext(url: "a.html", title: ""),
            options: ContentOptions(medium: .commonMark)
        ).body
    }

    /// The blocks and then the footnotes, on one line.
    var tree: String {
        ([dump(chapter.blocks)] + chapter.footnotes.map { "note(\(dump($0)))" }).joined(
            separator: " ")
    }

    /// At every depth.
    var allBlocks: [Block] {
        func flattened(_ blocks: [Block]) -> [Block] {
            blocks.flatMap { block -> [Block] in
                switch block.kind {
                case .quote(let inner), .aside(_, _, let inner): [block] + flattened(inner)
                case .fold(let fold): [block] + flattened(fold.blocks)
                case .tabs(let tabs): [block] + flattened(tabs.flatMap(\.blocks))
                case .list(let list): [block] + flattened(list.items.flatMap(\.blocks))
                case .definitions(let definitions):
                    [block] + flattened(definitions.flatMap(\.blocks))
                default: [block]
                }
            }
        }
        return flattened(chapter.blocks + chapter.footnotes.joined())
    }

    /// At every depth.
    var allInlines: [Inline] {
        func flattened(_ inlines: [Inline]) -> [Inline] {
            inlines.flatMap { inline -> [Inline] in
                switch inline.kind {
                case .emphasis(let inner), .strong(let inner), .strikethrough(let inner):
                    [inline] + flattened(inner)
                case .link(let link), .image(let link): [inline] + flattened(link.content)
                default: [inline]
                }
            }
        }
        return allBlocks.flatMap { block -> [Inline] in
            switch block.kind {
            case .paragraph(let content): flattened(content)
            case .heading(let heading): flattened(heading.content)
            case .table(let table): flattened(Array((table.header + table.rows.joined()).joined()))
            default: []
            }
        }
    }

    private func dump(_ blocks: [Block]) -> String {
        blocks.map { block -> String in
            switch block.kind {
            case .paragraph(let content): "p(\(dump(content)))"
            case .heading(let heading):
                "h\(heading.level)#\(heading.id ?? "")(\(dump(heading.content)))"
            case .code(let index):
                "code:\(chapter.codeBlocks[index].info.text)(\(chapter.codeBlocks[index].code.text))"
            case .quote(let inner): "quote(\(dump(inner)))"
            case .aside(let kind, let title, let inner):
                "\(kind.rawValue):\(dump(title))(\(dump(inner)))"
            case .fold(let fold):
                "\(fold.isOpen ? "open" : "fold"):\(fold.kind?.rawValue ?? ""):\(dump(fold.title))(\(dump(fold.blocks)))"
            case .tabs(let tabs): "tabs(\(tabs.map(dump).joined(separator: " | ")))"
            case .list(let list): "list(\(list.items.map(dump).joined(separator: ", ")))"
            case .definitions(let all):
                all.map { "term(\(dump($0.term)) = \(dump($0.blocks)))" }.joined()
            case .table(let table):
                "table(\(([table.header] + table.rows).map(dump).joined(separator: " / ")))"
            case .html(let html): dump(html)
            case .thematicBreak: "rule"
            }
        }.joined(separator: " ")
    }

    private func dump(_ tab: Tab) -> String {
        "\(dump(tab.label))\(tab.isDefault ? "*" : ""): \(dump(tab.blocks))"
    }

    private func dump(_ item: List.Item) -> String {
        (item.isChecked.map { $0 ? "done " : "todo " } ?? "") + dump(item.blocks)
    }

    private func dump(_ row: [[Inline]]) -> String {
        row.map(dump).joined(separator: ",")
    }

    private func dump(_ inlines: [Inline]) -> String {
        inlines.map { inline -> String in
            switch inline.kind {
            case .text(let text): text
            case .code(let code): "code(\(code))"
            case .emphasis(let inner): "em(\(dump(inner)))"
            case .strong(let inner): "strong(\(dump(inner)))"
            case .strikethrough(let inner): "del(\(dump(inner)))"
            case .link(let link): "link(\(dump(link.content)) > \(link.destination))"
            case .image(let link):
                "image(\(dump(link.content)) > \(link.destination)\(link.width.map { " " + $0 } ?? ""))"
            case .html(let html): dump(html)
            case .math(let formula): "\(formula.isDisplay ? "display" : "math")(\(formula.tex))"
            case .footnote(let index): "^\(index)"
            case .softBreak: "⏎"
            case .lineBreak: "¶"
            }
        }.joined()
    }

    private func dump(_ html: RawHTML) -> String {
        let parts = html.parts.map { part -> String in
            switch part {
            case .markup(let markup): markup
            case .url(let reference): "\(reference.kind.rawValue):\(reference.destination)"
            case .anchor(let id): "anchor:\(id)"
            }
        }
        return "html(\(parts.joined()))"
    }
}

extension SourceSpan {
    /// The bytes of `source` that the span covers, or nothing if it does not lie inside.
    func text(in source: String) -> String? {
        let lines = Array(source.utf8).split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let offsets = [start, end].compactMap { position -> Int? in
            guard lines.indices.contains(position.line - 1) else { return nil }
            let line = lines[position.line - 1]
            return (0...line.count).contains(position.column - 1)
                ? line.startIndex + position.column - 1 : nil
        }
        guard offsets.count == 2, offsets[0] <= offsets[1] else { return nil }
        return String(decoding: Array(source.utf8)[offsets[0]..<offsets[1]], as: UTF8.self)
    }
}
