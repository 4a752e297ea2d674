import BookModel
import ByteText

/// Jekyll's Liquid tags and variables, read as syntax and never run.
extension DirectiveExpander {
    mutating func expandLiquid(at start: Int, in prose: inout ProseWalker) {
        if let rawEnd = prose.rawEnd, start <= rawEnd.lowerBound {
            if start == rawEnd.lowerBound { prose.replace(rawEnd, with: "") }
            return
        }
        switch prose.bytes[at: start + 1] {
        case "%":
            guard let end = prose.end(ofTagAt: start, opener: "{%", closer: "%}"),
                let tag = LiquidTag(start..<end, in: prose.bytes)
            else { return }
            expand(tag, in: &prose)
        case "{":
            guard let end = prose.end(ofTagAt: start, opener: "{{", closer: "}}") else { return }
            expandVariable(start..<end, in: &prose)
        default: break
        }
    }

    private mutating func expand(_ tag: LiquidTag, in prose: inout ProseWalker) {
        switch tag.name {
        case "post_url", "link":
            replace(tag.range, withPath: prose.bytes.string(tag.arguments), in: &prose)
        case "highlight", "raw", "comment":
            guard let closing = prose.closingTag(of: tag) else {
                return reportUnclosed(
                    "{% \(tag.name) %}", at: tag.range, closer: "{% end\(tag.name) %}",
                    in: prose.mapped)
            }
            let whole = tag.range.lowerBound..<closing.upperBound
            if tag.name == "highlight" {
                replace(
                    whole, with: HighlightBlock.code(from: tag, to: closing, in: prose), in: &prose)
            } else {
                if tag.name == "raw" { prose.rawEnd = closing }
                prose.replace(tag.name == "raw" ? tag.range : whole, with: "")
            }
        default:
            reportUnknown("{% \(tag.name) %}", at: tag.range, in: &prose)
        }
    }

    /// Only Jekyll's own variables count: other double braces in prose are just text.
    private mutating func expandVariable(_ range: Range<Int>, in prose: inout ProseWalker) {
        let inside = prose.bytes[range.dropFirst(2).dropLast(2)].drop { $0 == "-" }
        let words = inside.split { $0 == "|" }.map { String(decoding: $0, as: UTF8.self).trimmed }
        guard let subject = words.first else { return }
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
            reportUnknown("{{ \(subject.prefix { !$0.isWhitespace }) }}", at: range, in: &prose)
        }
    }

    private func replace(_ range: Range<Int>, withPath written: String, in prose: inout ProseWalker)
    {
        let path = written.filter { $0 != "\"" && $0 != "'" }.drop { $0 == "/" }
        let root = prose.bytes[at: range.lowerBound - 1] == "/" ? "" : "/"
        prose.replace(
            range, with: root + path.split(whereSeparator: \.isWhitespace).joined(separator: "%20"))
    }
}
