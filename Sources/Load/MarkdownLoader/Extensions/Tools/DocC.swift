import BookModel
import ByteText

/// DocC's `@Name(arguments) { … }` at the start of a line, other than those that are containers.
extension DirectiveExpander {
    private static let unpublished = ["Metadata", "Options", "Comment"]

    mutating func expandDocCDirective(at start: Int, in prose: inout ProseWalker) {
        let bytes = prose.bytes
        guard prose.line.hasInlines, let head = DocCHead(at: start, in: bytes) else { return }
        if Self.unpublished.contains(head.name), let brace = head.brace,
            let end = blockEnd(from: brace, in: &prose)
        {
            return prose.replace(start..<end, with: "")
        }
        // A sentence may start with one of Swift's attributes, but has no brace or labelled
        // argument to end the line.
        let label = bytes.skipping(from: head.arguments.lowerBound) {
            $0.isLetter || $0.isWhitespace
        }
        let hasLabel = !head.arguments.isEmpty && bytes[at: label] == ":"
        if head.brace != nil
            || (hasLabel && bytes[at: bytes.skippingSpaces(from: head.range.upperBound)] == "\n")
        {
            reportUnknown("@" + head.name, at: start..<start + 1 + head.name.utf8.count, in: &prose)
        }
    }

    /// `@Image`, with its caption in braces, and `@Snippet`.
    mutating func expandDocCMedia(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard prose.line.hasInlines, let head = DocCHead(at: start, in: prose.bytes) else {
            return false
        }
        let arguments = TagArguments(head.arguments, in: prose.bytes, separator: ":")
        if head.name == "Snippet", let path = arguments["path"] {
            let snippet = IncludeDirective(snippetPath: path, slice: arguments["slice"])
            replace(head.range, withCodeOf: snippet, info: "swift", in: &prose)
            return true
        }
        guard head.name == "Image", let source = arguments["source"] else { return false }
        let image = source.markdownLink(showing: arguments["alt"] ?? "", isImage: true)
        guard let brace = head.brace, let end = blockEnd(from: brace, in: &prose) else {
            prose.replace(head.range, with: image)
            return true
        }
        let caption = prose.contentLines(in: brace + 1..<end - 1).map {
            prose.bytes.string($0).trimmed
        }
        prose.replace(
            start..<end, with: ([image] + caption.filter { !$0.isEmpty }).joined(separator: " "))
        return true
    }

    private func blockEnd(from brace: Int, in prose: inout ProseWalker) -> Int? {
        guard !prose.unclosedTags.contains("}") else { return nil }
        let bytes = prose.bytes
        var (offset, depth) = (brace, 0)
        while offset < bytes.count {
            if bytes[offset] == "{" { depth += 1 } else if bytes[offset] == "}" { depth -= 1 }
            if depth == 0 { return offset + 1 }
            offset = DocCHead.step(from: offset, in: bytes)
        }
        prose.unclosedTags.insert("}")
        return nil
    }
}
