import BookModel
import ByteText

extension MarkdownExtension {
    static let templateBlocks = MarkdownExtension(
        directives: [Directive("{%", "{{", expand: TemplateBlock.moveCloser)],
        container: TemplateBlock.self)
}

/// GitBook's `{% hint %}`, `{% tabs %}` and `{% code %}`, and the shortcodes that Hugo's themes
/// have for the same.
private enum TemplateBlock: ContainerSpelling {
    static let triggers = "{"

    static func moveCloser(at start: Int, in prose: inout ProseWalker) throws(Diagnostic) -> Bool {
        try prose.breakLine(beforeCloserAt: start)
    }

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        guard let tag = TemplateTag(at: line.lowerBound, to: line.upperBound, in: bytes),
            !tag.isClosing
        else {
            return nil
        }
        let arguments = tag.arguments
        let title = arguments["title", "summary", "header", "name"]
        func container(_ kind: Container.Kind, title: String? = nil) -> Container {
            Container(
                kind: kind, title: title.map(Container.Title.text), opening: tag.range,
                closer: tag.closer)
        }
        switch tag.name {
        case "hint", "notice", "callout", "alert", "admonition":
            let name = arguments["style", "type", "color"] ?? arguments.unnamed.first ?? "note"
            let note = container(.aside(.note), title: title ?? arguments.unnamed.dropFirst().first)
            return Container(
                asideNamed: name, title: note.title, opening: tag.range, closer: tag.closer) ?? note
        case "details", "expand":
            return container(
                .fold(nil, isOpen: arguments["open"] == "true"),
                title: title ?? arguments.unnamed.first)
        case "tabs", "tabpane": return container(.tabs())
        case "tab": return container(.tab(), title: title ?? arguments.unnamed.last)
        case "code" where !tag.isShortcode:
            let numbers = arguments["lineNumbers"] == "true" ? " linenos" : ""
            return container(
                .code(attributes: (title.map(FenceLabel.titleAttribute) ?? "") + numbers))
        case "content-ref", "stepper", "step", "columns", "column": return container(.group)
        default: return nil
        }
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        guard let tag = TemplateTag(at: line.lowerBound, to: line.upperBound, in: bytes),
            tag.isClosing
        else {
            return nil
        }
        return (tag.closer, tag.range.upperBound)
    }
}
