import BookModel
import ByteText

/// Asides, tasks and terms are all recognised by the first words of a container's first paragraph.
extension [Block] {
    var openingInlines: [Inline]? {
        if case .paragraph(let content) = first?.kind { content } else { nil }
    }

    var openingText: [UInt8]? {
        if case .text(let text) = openingInlines?.first?.kind { [UInt8](text.utf8) } else { nil }
    }

    /// With other content in the first paragraph, or without that paragraph if there is none.
    func opening(with content: [Inline]) -> [Block] {
        guard let paragraph = first, !content.isEmpty else { return Array(dropFirst()) }
        return [Block(.paragraph(content), at: paragraph.span)] + dropFirst()
    }

    func droppingOpeningText(_ length: Int) -> [Block] {
        opening(with: (openingInlines ?? []).droppingText(length))
    }
}

extension [Inline] {
    /// Without `length` bytes of the first inline, which is text, and the space or the line end
    /// after them.
    func droppingText(_ length: Int) -> [Inline] {
        guard var head = first, case .text(let text) = head.kind else { return self }
        let bytes = [UInt8](text.utf8)
        let kept = bytes.skippingSpaces(from: length)
        guard kept < bytes.count else {
            return Array(dropFirst().drop { $0.kind == .softBreak || $0.kind == .lineBreak })
        }
        head.kind = .text(bytes.string(kept..<bytes.count))
        if head.span.start.line == head.span.end.line {
            head.span.start.column = Swift.min(head.span.start.column + kept, head.span.end.column)
        }
        return [head] + dropFirst()
    }
}
