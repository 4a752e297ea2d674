import BookModel
import ByteText

extension MarkdownExtension {
    static let jekyll = MarkdownExtension(directives: [
        Directive("{%", expand: Jekyll.expandTag), Directive("{{", expand: Jekyll.expandVariable),
    ])
    static let liquidRaw = MarkdownExtension(directives: [
        Directive("{", expand: Jekyll.keepRawText, mayOccur: { _, _ in false })
    ])
}

/// Jekyll's Liquid tags and variables. They are read as syntax and never run.
private enum Jekyll {
    /// Between `{% raw %}` and `{% endraw %}`, only Kramdown's braces are directives.
    static func keepRawText(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard let rawEnd = prose.rawEnd, start <= rawEnd.lowerBound else { return false }
        let rest = start..<prose.line.end
        if start == rawEnd.lowerBound {
            prose.replace(rawEnd, with: "")
        } else if ContainerSpellings.opening(rest, in: prose.bytes, isMDX: false) != nil
            || ContainerSpellings.closing(rest, in: prose.bytes) != nil
        {
            // The raw tags are removed, so an entity has to keep this tag from being read later.
            prose.replace(start..<start + 1, with: "&#123;")
        }
        return prose.bytes[at: start + 1] != ":"
    }

    static func expandTag(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard let tag = TemplateTag(at: start, to: prose.paragraphEnd, in: prose.bytes) else {
            return false
        }
        let name = (tag.isClosing ? "end" : "") + tag.name
        switch name {
        case "post_url", "link":
            replace(tag.range, withPath: prose.bytes.string(tag.argumentRange), in: &prose)
        case "highlight":
            let info = fenceInfo(prose.bytes[tag.argumentRange])
            prose.replaceHighlight(tag, info: info, at: tag.argumentRange)
        case "raw":
            guard let closing = prose.closingTag(of: tag) else { break }
            prose.rawEnd = closing
            prose.replace(tag.range, with: "")
        case "comment":
            guard let closing = prose.closingTag(of: tag) else { break }
            prose.replace(start..<closing.upperBound, with: "")
        case "include", "include_relative":
            prose.reportUnknown("{% \(name) %}", at: tag.range, advice: "write {{#include path}}")
        default:
            let opensBlock =
                ContainerSpellings.opening(tag.range, in: prose.bytes, isMDX: false) != nil
            prose.reportUnknown(
                "{% \(name) %}", at: tag.range, advice: opensBlock ? "start a line with it" : nil)
        }
        return true
    }

    /// Only Jekyll's own variables count: other double braces in prose are just text.
    static func expandVariable(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard let end = prose.end(ofTagAt: start, opener: "{{", closer: "}}") else { return false }
        let range = start..<end
        let inside = prose.bytes[range.dropFirst(2).dropLast(2)].drop { $0 == "-" }
        let words = inside.split { $0 == "|" }.map { String(decoding: $0, as: UTF8.self).trimmed }
        guard let subject = words.first else { return false }
        let isURL = words.dropFirst().contains {
            $0.hasSuffix("_url") || $0.contains("site.baseurl")
        }
        if ["site.baseurl", "site.url"].contains(String(subject.prefix { $0 != " " })),
            words.count == 1
        {
            prose.replace(range, with: "")
        } else if isURL, subject.hasPrefix("\"") || subject.hasPrefix("'") {
            replace(range, withPath: subject, in: &prose)
        } else if ["site.", "page.", "include."].contains(where: subject.hasPrefix) {
            prose.reportUnknown("{{ \(subject.prefix { !$0.isWhitespace }) }}", at: range)
        }
        return true
    }

    private static func replace(
        _ range: Range<Int>, withPath written: String, in prose: inout ProseWalker
    ) {
        let path = written.filter { $0 != "\"" && $0 != "'" }.drop { $0 == "/" }
        let root = prose.bytes[at: range.lowerBound - 1] == "/" ? "" : "/"
        prose.replace(
            range, with: root + path.split(whereSeparator: \.isWhitespace).joined(separator: "%20"))
    }

    /// The arguments of `highlight`, as the attributes of a fence.
    private static func fenceInfo(_ arguments: ArraySlice<UInt8>) -> String {
        arguments.wordsKeepingQuotes.map { $0.replacing("\n", with: " ") }.map { word in
            if word.hasPrefix("linenos") { return "linenos" }
            guard word.hasPrefix("mark_lines=") || word.hasPrefix("hl_lines=") else { return word }
            return "{" + word.split { !$0.isNumber && $0 != "-" }.joined(separator: ",") + "}"
        }.joined(separator: " ")
    }
}
