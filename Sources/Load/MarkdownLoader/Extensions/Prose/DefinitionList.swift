import BookModel
import ByteText

extension MarkdownExtension {
    static let definitionLists = MarkdownExtension(container: DefinitionList.self)
}

/// A term on one line, and below it a colon with its definition, as in MkDocs, Hugo, Jekyll and
/// mdBook. The later lines of a definition are indented as far as its text.
enum DefinitionList: ContainerSpelling {
    static let triggers = ":"
    /// Of one among several terms. A longer line is more likely prose that was wrapped before a colon.
    private static let longestTerm = 40

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        let text = bytes.skippingSpaces(from: line.lowerBound + 1)
        guard text > line.lowerBound + 1, text < line.upperBound,
            followsTerm(line.lowerBound, in: bytes)
        else { return nil }
        var container = Container(kind: .definition, opening: line.lowerBound..<text)
        let hasTab = bytes[line.lowerBound + 1] == "\t"
        container.bodyIndent = hasTab ? 4 : min(text - line.lowerBound, 4)
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        nil
    }

    /// Makes the paragraph before each definition its term, and joins neighbouring terms in one list.
    static func addingTerms(in blocks: [Block]) -> [Block] {
        var (result, list) = ([Block](), [Definition]())
        var span: SourceSpan?
        func endList() {
            if let span = span.take() { result.append(Block(.definitions(list), at: span)) }
            list = []
        }
        for (index, block) in blocks.enumerated() {
            let isDefined = index + 1 < blocks.count && body(of: blocks[index + 1]) != nil
            if case .paragraph(let content) = block.kind, isDefined {
                // Each of its lines is a term.
                let term = content.map {
                    $0.kind == .softBreak ? Inline(.lineBreak, at: $0.span) : $0
                }
                list.append(Definition(term: term, blocks: []))
                span = span ?? block.span
            } else if let body = body(of: block), !list.isEmpty {
                list[list.count - 1].blocks += body
                if span?.file == block.span.file { span?.end = block.span.end }
            } else {
                endList()
                result += body(of: block).map { withColon($0, at: block.span) } ?? [block]
            }
        }
        endList()
        return result
    }

    /// The blocks of a definition that has no term yet.
    private static func body(of block: Block) -> [Block]? {
        guard case .definitions(let list) = block.kind, list.count == 1, list[0].term.isEmpty
        else { return nil }
        return list[0].blocks
    }

    /// Without a term before it, the colon is text.
    private static func withColon(_ blocks: [Block], at span: SourceSpan) -> [Block] {
        guard let content = blocks.openingInlines else {
            return [Block(.paragraph([Inline(.text(":"), at: span)]), at: span)] + blocks
        }
        return blocks.opening(with: [Inline(.text(": "), at: span)] + content)
    }

    /// Whether the nearest line above is a short one, a paragraph of its own, or part of a definition.
    private static func followsTerm(_ colon: Int, in bytes: [UInt8]) -> Bool {
        func isMargin(_ byte: UInt8) -> Bool { byte.isBlank || byte == ">" }
        func line(above offset: Int) -> Range<Int>? {
            let start = bytes.line(at: offset).lowerBound
            guard start > 0 else { return nil }
            let whole = bytes.line(at: start - 1)
            let end = bytes.lineEnd(from: whole.lowerBound)
            return bytes.skipping(from: whole.lowerBound, to: end, while: isMargin)..<end
        }
        func column(of offset: Int) -> Int { offset - bytes.line(at: offset).lowerBound }
        guard let nearest = line(above: colon),
            let term = nearest.isEmpty ? line(above: nearest.lowerBound) : nearest, !term.isEmpty
        else { return false }
        let before = line(above: term.lowerBound)
        return term.count <= longestTerm || bytes[term.lowerBound] == ":"
            || column(of: term.lowerBound) > column(of: colon)
            || before.map { $0.isEmpty || bytes[$0.lowerBound] == "#" } ?? true
    }
}
