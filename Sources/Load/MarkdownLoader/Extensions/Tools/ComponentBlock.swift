import ByteText

extension MarkdownExtension {
    static let components = MarkdownExtension(container: ComponentBlock.self)
}

/// Docusaurus's `<Tabs>`, `<TabItem>` and `<Admonition>`, and in MDX any component whose tag ends
/// its line.
private enum ComponentBlock: ContainerSpelling {
    static let triggers = "<"

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        guard bytes[line.lowerBound + 1].isUppercase,
            let tag = ElementTag(at: line.lowerBound, in: bytes),
            tag.form == .opening
        else { return nil }
        let arguments = tag.arguments
        let title = arguments.all.first {
            ["label", "title"].contains($0.name) && !$0.isExpression
        }?.value
        var container = Container(
            kind: .unknown(name: "<\(tag.name)>"), title: title.map(Container.Title.text),
            opening: tag.range, closer: "</\(tag.name)>")
        switch tag.name {
        case "Tabs":
            (container.kind, container.title) = (
                .tabs(labels: labels(in: arguments["values"] ?? "")), nil
            )
        case "TabItem":
            container.kind = .tab(
                key: arguments["value"] ?? "", isDefault: arguments.has("default"))
        case "Admonition":
            let name = arguments["type"] ?? "note"
            return Container(
                asideNamed: name, title: container.title, opening: tag.range,
                closer: container.closer)
                ?? container
        default:
            guard isMDX, bytes[at: bytes.skippingSpaces(from: tag.range.upperBound)] == "\n" else {
                return nil
            }
        }
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        guard bytes[line.lowerBound + 1] == "/",
            let tag = ElementTag(at: line.lowerBound, in: bytes)
        else {
            return nil
        }
        return ("</\(tag.name)>", tag.range.upperBound)
    }

    /// From `[{label: 'Swift', value: 'swift'}, …]`.
    private static func labels(in values: String) -> [String: String] {
        var labels: [String: String] = [:]
        for object in values.utf8.split(whereSeparator: { $0 == "{" || $0 == "}" }).map(Array.init)
        {
            let fields = TagArguments(object.indices, in: object, separator: ":")
            if let key = fields["value"] { labels[key] = fields["label"] }
        }
        return labels
    }
}
