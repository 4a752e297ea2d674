import BookModel
import ByteText

/// Hugo's shortcodes and GitBook's tags, other than those that are containers.
extension DirectiveExpander {
    mutating func expandTemplateTag(at start: Int, in prose: inout ProseWalker) throws(Diagnostic)
        -> Bool
    {
        if let spaced = prose.spacedInclude(at: start) {
            try expandInclude(spaced.directive, at: spaced.range, in: &prose)
            return true
        }
        if expandEscapedShortcode(at: start, in: &prose) { return true }
        guard let tag = TemplateTag(at: start, to: prose.paragraphEnd, in: prose.bytes) else {
            return false
        }
        guard tag.isShortcode else { return try expand(gitBook: tag, in: &prose) }
        expand(shortcode: tag, in: &prose)
        return true
    }

    private mutating func expand(gitBook tag: TemplateTag, in prose: inout ProseWalker)
        throws(Diagnostic) -> Bool
    {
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
            try expandInclude(IncludeDirective(path: path), at: tag.range, in: &prose)
        default: return false
        }
        return true
    }

    private mutating func expand(shortcode tag: TemplateTag, in prose: inout ProseWalker) {
        let arguments = tag.arguments
        let subject = tag.isClosing ? nil : arguments["path", "src"] ?? arguments.unnamed.first
        switch (tag.name, subject) {
        case ("ref", let path?), ("relref", let path?):
            let url = path.hasPrefix("#") ? path : "ref:" + path
            prose.replace(tag.range, with: url.replacing(" ", with: "%20"))
        case ("figure", let source?):
            prose.replace(tag.range, with: Self.figure(of: source, arguments))
        case ("highlight", let language?):
            expandHighlight(tag, language: language, in: &prose)
        default:
            // Without a space after it, the angle would start a tag.
            prose.rewriter.replace(
                tag.range.prefix(3),
                with: prose.bytes.string(tag.range.prefix(3)).replacing("<", with: "&lt;"))
            if tag.isClosing { return prose.skip(to: tag.range.upperBound) }
            reportUnknown("{{< \(tag.name) >}}", at: tag.range, in: &prose)
        }
    }

    private mutating func expandHighlight(
        _ tag: TemplateTag, language: String, in prose: inout ProseWalker
    ) {
        guard let closing = prose.closingShortcode(of: tag) else {
            reportUnclosed("{{< highlight >}}", at: tag.range, closer: tag.closer, in: prose.mapped)
            return prose.skip(to: tag.range.upperBound)
        }
        let options = tag.arguments.unnamed.dropFirst().flatMap { $0.split(separator: ",") }.map(
            \.trimmed)
        let attributes = options.compactMap { option -> String? in
            let (name, value) = (
                option.prefix { $0 != "=" }.lowercased(), option.drop { $0 != "=" }.dropFirst()
            )
            return switch name {
            case "linenos" where value != "false": "linenos"
            case "linenostart": "linenums=\"\(value)\""
            case "hl_lines": "hl_lines=\"\(value)\""
            default: nil
            }
        }
        let info = ([language] + attributes).joined(separator: " ")
        let code = HighlightBlock.code(
            between: tag.range, and: closing, info: info, at: tag.range, in: prose)
        replace(tag.range.lowerBound..<closing.upperBound, with: code, in: &prose)
    }

    /// `{{</* name */>}}` shows a shortcode.
    private func expandEscapedShortcode(at start: Int, in prose: inout ProseWalker) -> Bool {
        for (opener, closer) in [("{{</*", "*/>}}"), ("{{%/*", "*/%}}")]
        where prose.bytes.has(opener, at: start) {
            guard let end = prose.end(ofTagAt: start, opener: opener, closer: closer) else {
                continue
            }
            let inside = prose.bytes.string(start + opener.utf8.count..<end - closer.utf8.count)
            let shown = String(opener.prefix(3)) + inside + String(closer.suffix(3))
            prose.replace(start..<end, with: shown.escapedAsMarkdown)
            return true
        }
        return false
    }

    /// The image, and under it the title and the caption, which is Markdown.
    private static func figure(of source: String, _ arguments: TagArguments) -> String {
        var image = source.markdownLink(
            showing: arguments["alt", "caption", "title"] ?? "", isImage: true)
        let size = arguments.all.filter { $0.name == "width" || $0.name == "height" }.map(\.asHTML)
            .joined()
        if !size.isEmpty { image += "{\(size)}" }
        if let link = arguments["link"] { image = "[\(image)](<\(link.escapedAsMarkdown)>)" }
        let words = [
            arguments["title"].map { "**\($0.trimmed.escapedAsMarkdown)**" }, arguments["caption"],
            arguments["attr"],
        ]
        return ([image] + words.compactMap { $0?.replacing("\n", with: " ") }).joined(
            separator: " ")
    }
}

extension ProseWalker {
    /// The `{{< /name >}}` for a shortcode, wherever it stands.
    fileprivate mutating func closingShortcode(of tag: TemplateTag) -> Range<Int>? {
        guard !unclosedTags.contains(tag.closer) else { return nil }
        var offset = tag.range.upperBound
        while let start = bytes.find("{{", from: offset) {
            if let found = TemplateTag(at: start, to: .max, in: bytes), found.isClosing,
                found.closer == tag.closer
            {
                return found.range
            }
            offset = start + 1
        }
        unclosedTags.insert(tag.closer)
        return nil
    }

    /// mdBook allows `{{ #include path }}`.
    fileprivate mutating func spacedInclude(at start: Int) -> (
        directive: IncludeDirective, range: Range<Int>
    )? {
        guard bytes[at: start + 2].isBlank,
            let end = end(ofTagAt: start, opener: "{{", closer: "}}"), end <= line.end
        else { return nil }
        return IncludeDirective(start..<end, in: bytes).map { ($0, start..<end) }
    }
}
