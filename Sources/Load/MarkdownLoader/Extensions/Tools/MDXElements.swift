import BookModel
import ByteText
import XML

extension MarkdownExtension {
    /// Outside MDX, a capitalised name in angle brackets right after a word is a generic argument.
    static let mdxElements = MarkdownExtension(directives: [
        Directive(
            "<", expand: MDXElements.expandElement,
            isLikely: { $1[at: $0 + 1].isUppercase && !$1[at: $0 - 1].isAlphanumeric })
    ])
}

/// The tags of JSX and Vue that are not containers.
private enum MDXElements {
    private static let voidElements = [
        "area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
        "wbr",
    ]

    static func expandElement(at start: Int, in prose: inout ProseWalker) throws(Diagnostic)
        -> Bool
    {
        let bytes = prose.bytes
        if prose.reading.isMDX,
            let fragment = ["<>", "</>"].first(where: { bytes.has($0, at: start) })
        {
            prose.replace(start..<start + fragment.utf8.count, with: "")
            return true
        }
        let isComponent = bytes[at: start + (bytes[at: start + 1] == "/" ? 2 : 1)].isUppercase
        guard isComponent || prose.reading.isMDX, let tag = ElementTag(at: start, in: bytes) else {
            return false
        }
        guard isComponent else { return rewrite(tag, in: &prose) }
        if let path = prose.partials[tag.name] {
            guard tag.form != .closing else { return drop(tag, in: &prose) }
            try prose.include(IncludeDirective(modulePath: path), at: tag.range)
        } else if tag.name == "Badge", tag.form == .selfClosing, let text = tag.arguments["text"] {
            prose.replace(tag.range, with: "`\(text.filter { $0 != "`" && !$0.isNewline })`")
        } else if tag.form == .selfClosing,
            prose.reading.isMDX || !MarkupNode.isHTMLElement(tag.name)
        {
            // Outside MDX it may be inside a picture in SVG, or meant for the book's own script.
            guard prose.reading.isMDX || prose.line.kind != .html || prose.line.content == start
            else {
                return false
            }
            show(tag, in: &prose)
        } else {
            return (prose.reading.isMDX && unwrap(tag, in: &prose)) || prose.escapeTypeName(tag)
        }
        return true
    }

    private static func show(_ tag: ElementTag, in prose: inout ProseWalker) {
        let words = prose.bytes[tag.range].split(whereSeparator: \.isWhitespace).joined(separator: [
            .space
        ])
        let shown = words.map { $0.isPunctuation ? "&#\($0);".utf8.map(\.self) : [$0] }.joined()
        prose.reportUnknown("<\(tag.name)>", at: tag.range)
        prose.replace(tag.range, with: String(decoding: shown, as: UTF8.self))
        if prose.line.kind == .html, prose.line.content == tag.range.lowerBound {
            prose.scanner.closeLeaf()
        }
    }

    /// Removes the tags of a component in a line of text, and keeps its children. A tag that is
    /// never closed is not a component.
    private static func unwrap(_ tag: ElementTag, in prose: inout ProseWalker) -> Bool {
        if tag.form == .closing {
            return prose.openComponents.remove(tag.name) != nil && drop(tag, in: &prose)
        }

        guard prose.maySearchAgain, prose.find("</\(tag.name)>", from: tag.range.upperBound) != nil
        else {
            return false
        }
        prose.openComponents.insert(tag.name)
        prose.report(.unknownContainer("<\(tag.name)>", at: prose.mapped.span(of: tag.range)))
        return drop(tag, in: &prose)
    }

    private static func drop(_ tag: ElementTag, in prose: inout ProseWalker) -> Bool {
        prose.replace(tag.range, with: "")
        return true
    }

    /// An element of HTML with JSX's attributes. Of expressions, only numbers and the paths of
    /// files are kept.
    private static func rewrite(_ tag: ElementTag, in prose: inout ProseWalker) -> Bool {
        let needsCloser = tag.form == .selfClosing && !voidElements.contains(tag.name)
        guard tag.form != .closing,
            needsCloser || tag.arguments["className"] != nil
                || prose.bytes[tag.range].contains(where: { $0 == "{" })
        else { return false }
        let attributes = tag.arguments.all.compactMap { argument -> String? in
            var attribute = argument
            if attribute.name == "className" { attribute.name = "class" }
            guard attribute.isExpression, Double(attribute.value) == nil else {
                return attribute.asHTML
            }
            let quoted = attribute.value.split(omittingEmptySubsequences: false) {
                $0 == "'" || $0 == "\""
            }
            guard quoted.count == 3, ["require(", "useBaseUrl("].contains(quoted[0]) else {
                return nil
            }
            attribute.value = String(quoted[1].trimmingPrefix("@site/static"))
            return attribute.asHTML
        }
        prose.replace(
            tag.range,
            with: "<\(tag.name)\(attributes.joined())>" + (needsCloser ? "</\(tag.name)>" : ""))
        return true
    }
}

extension ProseWalker {
    /// `<Section> is a type`, or `<Item>` alone, would start a block of HTML. Nothing closes it, so
    /// it is a word.
    fileprivate mutating func escapeTypeName(_ tag: ElementTag) -> Bool {
        guard line.kind == .html, line.content == tag.range.lowerBound, tag.form == .opening,
            tag.arguments.all.isEmpty,
            tag.name.contains(where: \.isLowercase), !["Br", "Hr"].contains(tag.name),
            maySearchAgain,
            find("</" + tag.name, from: tag.range.upperBound) == nil,
            find("</" + tag.name.lowercased(), from: tag.range.upperBound) == nil
        else { return false }
        replace(tag.range.prefix(1), with: "&lt;")
        scanner.closeLeaf()
        return true
    }
}
