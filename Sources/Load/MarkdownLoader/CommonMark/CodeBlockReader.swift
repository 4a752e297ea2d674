import BookModel
import ByteText

/// Collects a chapter's code blocks, with their includes in place.
struct CodeBlockReader {
    /// Absent where includes are not directives.
    private(set) var includes: IncludeReader?
    private(set) var blocks: [CodeBlock] = []
    private(set) var findings: [Diagnostic] = []

    init(includes: IncludeReader? = nil) {
        self.includes = includes
    }

    /// Returns the block's index.
    mutating func keep(_ block: CodeBlock) -> Int {
        blocks.append(block)
        return blocks.count - 1
    }

    mutating func read(_ source: CodeBlockSource, in mapped: MappedBytes) throws(Diagnostic)
        -> CodeBlock
    {
        var standIn: StandInCode?
        if case .code(let code) = mapped.standIn(at: source.range.lowerBound) { standIn = code }
        var code = Excerpt(mapped: standIn?.code ?? source.code(in: mapped))
        try includes?.expand(&code)
        let span = standIn?.span ?? mapped.span(of: source.range)
        if let directive = standIn?.include {
            code = try includes?.code(of: directive, at: span) ?? code
        }
        let text =
            code.mapped.bytes.isEmpty ? nil : code.mapped.mappedText(of: code.mapped.bytes.indices)
        var block = CodeBlock(
            info: standIn?.info ?? source.info(in: mapped),
            code: text ?? MappedText("", file: span.file, at: span.start), span: span,
            form: standIn?.form ?? (source.fence == nil ? .indented : .fenced),
            hiddenLines: code.hiddenLines,
            followsCodeDirectly: source.followsCode && isRightAfterLastBlock(source, in: mapped))
        block.opening = standIn?.opening ?? source.fence.map(mapped.bytes.string) ?? ""
        if let fence = source.fence, !source.isClosed {
            let closer = mapped.bytes.string(fence.prefix(12))
            findings.append(
                Diagnostic(
                    .fenceUnclosed,
                    "this fence is never closed, so what follows it is shown as code",
                    at: mapped.span(of: fence),
                    fix: Fix("end the code with a line of \(closer), indented like this one")))
        }
        return block
    }

    /// This looks at the file, because link definitions and directives between two blocks are not
    /// in libcmark's tree.
    private func isRightAfterLastBlock(_ source: CodeBlockSource, in mapped: MappedBytes) -> Bool {
        let (file, start) = mapped.origin(of: source.range.lowerBound)
        guard let last = blocks.last?.span, last.file == file.name else { return false }
        let end = file.lines.start(of: last.end.line) + last.end.column - 1
        return file.bytes.skipping(from: end) { $0.isWhitespace || $0 == ">" } >= start
            && end <= start
    }
}
