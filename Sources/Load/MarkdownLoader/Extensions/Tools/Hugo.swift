import BookModel
import ByteText

extension MarkdownExtension {
    static let hugo = MarkdownExtension(directives: [Directive("{{<", "{{%", expand: Hugo.expand)])
}

/// Hugo's shortcodes. `TemplateBlock` reads those that are containers.
private enum Hugo {
    static func expand(at start: Int, in prose: inout ProseWalker) -> Bool {
        if expandEscapedShortcode(at: start, in: &prose) { return true }
        guard let tag = TemplateTag(at: start, to: prose.paragraphEnd, in: prose.bytes) else {
            return false
        }
        expand(shortcode: tag, in: &prose)
        return true
    }

    private static func expand(shortcode tag: TemplateTag, in prose: inout ProseWalker) {
        let arguments = tag.arguments
        let subject = tag.isClosing ? nil : arguments["path", "src"] ?? arguments.unnamed.first
        switch (tag.name, subject) {
        case ("ref", let path?), ("relref", let path?):
            let url = path.hasPrefix("#") ? path : "ref:" + path
            prose.replace(tag.range, with: url.replacing(" ", with: "%20"))
        case ("figure", let source?):
            prose.replace(tag.range, with: figure(of: source, arguments))
        case ("highlight", let language?):
            expandHighlight(tag, language: language, in: &prose)
        default:
            // Without a space after it, the angle would start a tag.
            prose.rewriter.replace(
                tag.range.prefix(3),
                with: prose.bytes.string(tag.range.prefix(3)).replacing("<", with: "&lt;"))
            if tag.isClosing { return prose.skip(to: tag.range.upperBound) }
            prose.reportUnknown("{{< \(tag.name) >}}", at: tag.range)
        }
    }

    private static func expandHighlight(
        _ tag: TemplateTag, language: String, in prose: inout ProseWalker
    ) {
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
        prose.replaceHighlight(tag, info: info, at: tag.range)
    }

    /// `{{</* name */>}}` shows a shortcode.
    private static func expandEscapedShortcode(at start: Int, in prose: inout ProseWalker) -> Bool {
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
