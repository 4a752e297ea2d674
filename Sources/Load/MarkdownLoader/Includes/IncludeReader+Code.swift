import BookModel
import ByteText

/// One tool's way to write an include inside a code block.
struct CodeIncludeSpelling: Sendable {
    /// Without a directive, the range is an escape character, which is removed.
    typealias Found = (range: Range<Int>, directive: IncludeDirective?)

    /// Code without this text has no such include.
    let trigger: String
    /// Rewrites the code before `find` is called.
    var prepare: (@Sendable (MappedBytes) -> MappedBytes)?
    /// The includes in one line, in order.
    let find: @Sendable (Range<Int>, [UInt8]) -> [Found]
}

extension IncludeReader {
    /// The includes in code. One that fails leaves nothing, so that it is not reported again as bad
    /// syntax.
    mutating func expand(_ code: inout Excerpt) throws(Diagnostic) {
        let spellings = MarkdownExtension.codeIncludeSpellings.filter {
            code.mapped.bytes.find($0.trigger, from: 0) != nil
        }
        guard !spellings.isEmpty else { return }
        // Hidden lines are known by their numbers, which a rewrite could change.
        let source =
            code.hiddenLines.isEmpty
            ? spellings.reduce(code.mapped) { $1.prepare?($0) ?? $0 } : code.mapped
        let bytes = source.bytes
        var rewriter = Rewriter(source)
        var hidden: Set<Int> = []
        var outputLine = 0
        for (number, line) in bytes.lines(in: bytes.indices).enumerated() {
            let firstOutputLine = outputLine
            let indent = bytes.string(line.lowerBound..<bytes.skippingSpaces(from: line.lowerBound))
            let found = spellings.lazy.map { $0.find(line, bytes) }.first { !$0.isEmpty }
            for (range, directive) in found ?? [] {
                guard let directive else {
                    rewriter.replace(range, with: "")
                    continue
                }
                let span = source.span(of: range)
                let included = try self.code(of: directive, at: span)
                let added = max(0, included.mapped.bytes.lineCount - 1)
                try charge(indent.utf8.count * added, at: span)
                rewriter.replace(range, with: included.mapped, prefix: indent)
                hidden.formUnion(included.hiddenLines.map { outputLine + $0 })
                outputLine += added
            }
            if code.hiddenLines.contains(number) { hidden.formUnion(firstOutputLine...outputLine) }
            outputLine += 1
        }
        code = Excerpt(mapped: rewriter.finish(), hiddenLines: hidden)
    }

    /// With the includes in it. It is empty if a fault was reported.
    mutating func code(of directive: IncludeDirective, at span: SourceSpan) throws(Diagnostic)
        -> Excerpt
    {
        guard var excerpt = try enter(directive, at: span, asCode: true) else { return Excerpt() }
        try expand(&excerpt)
        leave()
        return excerpt
    }

}
