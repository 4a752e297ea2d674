import BookModel
import ByteText

extension MarkdownExtension {
    static let mdBook = MarkdownExtension(
        directives: [Directive("{{", expand: MdBook.expand)],
        codeIncludes: CodeIncludeSpelling(trigger: "{{", find: MdBook.includes))
}

/// `{{#include path:part}}` and `{{#rustdoc_include path:part}}`, also with a space before the `#`.
private enum MdBook {
    private static let advice = [
        "playground": "write {{#include path}} in a fence",
        "title": "put the title in the front matter",
    ]

    static func expand(at start: Int, in prose: inout ProseWalker) throws(Diagnostic) -> Bool {
        guard opens(at: start, in: prose.bytes),
            let end = prose.end(ofTagAt: start, opener: "{{", closer: "}}"), end <= prose.line.end
        else { return false }
        let (name, include) = read(start..<end, in: prose.bytes)
        if let include {
            try prose.include(include, at: start..<end)
        } else if prose.bytes[start + 2] == "#" {
            prose.reportUnknown("{{#\(name)}}", at: start..<end, advice: advice[name])
        }
        return true
    }

    static func includes(inCodeLine line: Range<Int>, of bytes: [UInt8]) -> [CodeIncludeSpelling
        .Found]
    {
        var found: [CodeIncludeSpelling.Found] = []
        var offset = line.lowerBound
        while let start = bytes.find("{{", from: offset, to: line.upperBound) {
            offset = start + 1
            guard opens(at: start, in: bytes) else { continue }
            guard let close = bytes.find("}}", from: start, to: line.upperBound) else { break }
            offset = close + 2
            guard let include = read(start..<offset, in: bytes).include else { continue }
            let isEscaped = bytes[at: start - 1] == "\\"
            found.append(isEscaped ? (start - 1..<start, nil) : (start..<offset, include))
        }
        return found
    }

    private static func opens(at start: Int, in bytes: [UInt8]) -> Bool {
        bytes[at: bytes.skippingSpaces(from: start + 2)] == "#"
    }

    /// The word after the `#`, and the include if it is one. `tag` has the braces.
    private static func read(_ tag: Range<Int>, in bytes: [UInt8]) -> (
        name: String, include: IncludeDirective?
    ) {
        let start = bytes.skippingSpaces(from: bytes.skippingSpaces(from: tag.lowerBound + 2) + 1)
        let end = bytes.skipping(from: start, while: \.isInName)
        let name = bytes.string(start..<end)
        guard name == "include" || name == "rustdoc_include" else { return (name, nil) }
        // mdBook ignores words after the path and its part, such as `editable`.
        let argument = bytes.string(end..<tag.upperBound - 2).trimmed
        let colon = argument.firstIndex(of: ":") ?? argument.endIndex
        let part = argument[colon...].split(separator: " ", maxSplits: 1)
        let hasWords = part.count > 1 && part[0].count > 1 && part[1].first?.isLetter == true
        var include = IncludeDirective(
            argument: hasWords ? String(argument[..<colon] + part[0]) : argument)
        include.mayEndInWords = true
        include.hidesRest = name != "include"
        return (name, include)
    }
}
