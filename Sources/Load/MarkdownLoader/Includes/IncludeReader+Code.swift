import BookModel
import ByteText

extension IncludeReader {
    /// The includes in code. One that fails leaves nothing, so that it is not reported again as bad
    /// syntax.
    mutating func expand(_ code: inout Excerpt) throws(Diagnostic) {
        let hasSnippets = code.mapped.bytes.find("8<-", from: 0) != nil
        guard hasSnippets || code.mapped.bytes.find("{{", from: 0) != nil else { return }
        let source =
            hasSnippets && code.hiddenLines.isEmpty
            ? Self.spellingOutSnippets(in: code.mapped) : code.mapped
        let bytes = source.bytes
        var rewriter = Rewriter(source)
        var hidden: Set<Int> = []
        var outputLine = 0
        for (number, line) in bytes.lines(in: bytes.indices).enumerated() {
            let firstOutputLine = outputLine
            let indent = bytes.string(line.lowerBound..<bytes.skippingSpaces(from: line.lowerBound))
            var directives = Self.directives(in: line, of: bytes)
            if hasSnippets, let snippet = SnippetLine(bytes.trimming(line), in: bytes) {
                if case .escaped = snippet.kind {
                    rewriter.replace(snippet.range.prefix(1), with: "")
                }
                if case .files(let files) = snippet.kind, files[0].range == snippet.range {
                    directives = [(snippet.range, files[0].directive)]
                }
            }
            for (range, directive) in directives {
                guard bytes[at: range.lowerBound - 1] != "\\" else {
                    rewriter.replace(range.lowerBound - 1..<range.lowerBound, with: "")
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

    /// Gives each file in a list of snippets a directive of its own, and takes out the lines that
    /// only mark a section.
    private static func spellingOutSnippets(in code: MappedBytes) -> MappedBytes {
        let bytes = code.bytes
        var rewriter = Rewriter(code)
        var start = 0
        while start < bytes.count {
            let text = bytes.skippingSpaces(from: start)..<bytes.lineEnd(from: start)
            let snippet = SnippetLine(text, in: bytes)
            let next = min((snippet?.range ?? text).upperBound + 1, bytes.count)
            if case .marker = snippet?.kind {
                rewriter.replace(start..<next, with: "")
            } else if case .files(let files) = snippet?.kind, snippet?.range != text {
                var done = text.lowerBound
                for (index, file) in files.enumerated() {
                    let lineStart = index == 0 ? "" : "\"\n" + bytes.string(start..<text.lowerBound)
                    rewriter.replace(
                        done..<file.range.lowerBound, with: lineStart + SnippetLine.mark + " \"")
                    done = file.range.upperBound
                }
                rewriter.replace(done..<next, with: "\"\n")
            }
            start = next
        }
        return rewriter.finish()
    }

    private static func directives(in line: Range<Int>, of bytes: [UInt8]) -> [(
        Range<Int>, IncludeDirective
    )] {
        var found: [(Range<Int>, IncludeDirective)] = []
        var offset = line.lowerBound
        while let start = bytes.find("{{", from: offset, to: line.upperBound) {
            offset = start + 1
            guard IncludeDirective.opens(at: start, in: bytes) else { continue }
            guard let close = bytes.find(IncludeDirective.closer, from: start, to: line.upperBound)
            else { break }
            offset = close + IncludeDirective.closer.utf8.count
            if let directive = IncludeDirective(start..<offset, in: bytes) {
                found.append((start..<offset, directive))
            }
        }
        return found
    }
}
