import BookModel
import ByteText

extension MarkdownExtension {
    static let gitBook = MarkdownExtension(directives: [Directive("{%", expand: GitBook.expand)])
}

/// GitBook's `{% embed %}`, `{% file %}` and `{% include %}`. `TemplateBlock` reads its containers.
private enum GitBook {
    static func expand(at start: Int, in prose: inout ProseWalker) throws(Diagnostic) -> Bool {
        guard let tag = TemplateTag(at: start, to: prose.paragraphEnd, in: prose.bytes) else {
            return false
        }
        switch tag.name {
        case "embed" where tag.isClosing, "file" where tag.isClosing:
            prose.replace(tag.range, with: "")
        case "embed", "file":
            guard let url = tag.arguments["url", "src"] else { return false }
            let words = tag.arguments["caption"] ?? (tag.name == "file" ? Path.name(of: url) : url)
            prose.replace(tag.range, with: url.markdownLink(showing: words))
        // Jekyll's `include` names a template, and has no quotes.
        case "include" where prose.bytes[tag.range].contains { $0 == "\"" }:
            guard tag.arguments.all.count == 1, let path = tag.arguments.unnamed.first,
                Path.fileExtension(of: path) == "md"
            else { return false }
            try prose.include(IncludeDirective(path: path), at: tag.range)
        default: return false
        }
        return true
    }
}
