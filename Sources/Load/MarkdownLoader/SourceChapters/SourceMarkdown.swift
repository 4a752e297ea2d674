import BookModel
import ByteText
import SequenceAlgorithms

/// Writes the Markdown that shows a chapter's source files. Each listing is a stand-in, so no line
/// of code is ever read as Markdown.
struct SourceMarkdown {
    private(set) var text = MappedBytes()
    private(set) var findings: [Diagnostic] = []
    /// Where the doc comments are.
    private(set) var documentation: [SourceSpan] = []
    var pages = PlaygroundPages()
    private var licences: [(lines: [String], file: MappedBytes)] = []
    /// The attributes at the top of the current file.
    private var attributes: [MappedText] = []

    mutating func addHeading(_ words: String, for file: SourceFile) {
        text.append("\n## \(words.escapedAsMarkdown)\n", at: 0, of: MappedBytes(file))
    }

    /// A script is code that runs from top to bottom, and is not built as a file of its own.
    mutating func add(_ file: SourceFile, language: String, isScript: Bool) {
        let source = MappedBytes(file)
        let head = FileHead(of: source, language: language)
        attributes = head.attributes
        licences += head.licences.map { ($0.lines.map { file.bytes.string($0).trimmed }, source) }
        if let comment = head.documentation {
            documentation.append(source.span(of: comment.range))
            _ = addProse(DocCommentText.markdown(of: comment.text(in: source)))
        }
        let pieces =
            language == "swift" ? PlaygroundMarkup.pieces(of: head.code) : [.code(head.code)]
        let isWhole = !isScript && pieces.count == 1
        let info = language + " group=files" + (isWhole ? FenceLabel.titleAttribute(file.name) : "")
        for piece in pieces {
            switch piece {
            case .prose(let prose): findings += addProse(pages.resolvingLinks(in: prose))
            case .code(let code):
                addListing(code, info: info, sourceFile: isWhole ? file.name : nil)
            }
        }
    }

    mutating func addOutput(_ file: SourceFile) {
        attributes = []
        let source = MappedBytes(file)
        var block = CodeBlock(
            info: MappedText("output", file: file.name),
            code: source.mappedText(of: file.bytes.indices),
            span: source.span(of: file.bytes.indices), followsCodeDirectly: true)
        block.sourceFile = file.name
        add(block, at: source)
    }

    /// One fold for the whole chapter, in which each different licence header stands once. Its
    /// title is the line that names the copyright or the licence.
    mutating func addLicences() {
        guard let (first, file) = licences.first else { return }
        let lines = first.filter { !$0.isEmpty }
        let title =
            ["copyright", "©", "licen"].firstResult { word in
                lines.first { $0.lowercased().contains(word) }
            } ?? lines[0]
        let body = licences.map(\.lines).distinct().map {
            $0.map(\.escapedAsMarkdown).joined(separator: "  \n")
        }
        let summary = (title.count > 80 ? title.prefix(80) + "…" : title).escapedAsMarkdown
        let parts = ["\n<details>\n<summary>\(summary)</summary>"] + body + ["</details>\n"]
        text.append(parts.joined(separator: "\n\n"), at: 0, of: file)
    }

    private mutating func addProse(_ prose: MappedBytes) -> [Diagnostic] {
        var prose = prose
        let findings = prose.closeOpenBlock()
        text.append("\n", at: 0, of: prose)
        text.append(prose.bytes.indices, of: prose)
        return findings
    }

    /// Without the blank lines at either end.
    private mutating func addListing(_ code: MappedBytes, info: String, sourceFile: String?) {
        let shown = code.bytes.trimming(code.bytes.indices)
        guard !shown.isEmpty else { return }
        let range =
            code.bytes.line(at: shown.lowerBound)
            .lowerBound..<code.bytes.lineEnd(from: shown.upperBound)
        var lines = code[range]
        let span = lines.span(of: lines.bytes.indices)
        lines.append("\n", at: lines.bytes.count, of: lines)
        var block = CodeBlock(
            info: MappedText(info, file: span.file, at: span.start),
            code: lines.mappedText(of: lines.bytes.indices), span: span)
        (block.sourceFile, block.comments) = (sourceFile, attributes)
        add(block, at: lines)
    }

    private mutating func add(_ block: CodeBlock, at place: MappedBytes) {
        var block = block
        block.isSourceCode = true
        let start = text.bytes.count + 1
        text.append("\n```\n```\n", at: 0, of: place)
        text.mark(start, as: .listing(block))
    }
}
