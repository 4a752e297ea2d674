import ByteText

extension MarkdownExtension {
    static let starlight = MarkdownExtension(
        directives: [Directive("<LinkCard", "<LinkButton", expand: Starlight.expandLink)],
        container: Starlight.self)
}

/// Starlight's components, in MDX. Its tabs are spelt as those of Docusaurus.
private enum Starlight: ContainerSpelling {
    static let triggers = "<"

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        guard isMDX, bytes[line.lowerBound + 1].isUppercase,
            let tag = ElementTag(at: line.lowerBound, in: bytes), tag.form == .opening,
            !tag.arguments.all.contains(where: { $0.name == "title" && $0.isExpression })
        else { return nil }
        let (title, closer) = (tag.arguments["title"].map(Container.Title.text), "</\(tag.name)>")
        switch tag.name {
        case "Aside":
            return Container(
                asideNamed: tag.arguments["type"] ?? "note", title: title, opening: tag.range,
                closer: closer)
        // These only style the lists or the text in them. Other tools have a card that is a link.
        case "Steps", "FileTree", "CardGrid", "Card":
            guard tag.arguments["href"] == nil else { return nil }
            return Container(kind: .group, title: title, opening: tag.range, closer: closer)
        default: return nil
        }
    }

    /// The closers of all components are read with those of Docusaurus.
    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        nil
    }

    /// A card becomes a paragraph with its link and its description, and a button becomes a link.
    static func expandLink(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard prose.reading.isMDX, let tag = ElementTag(at: start, in: prose.bytes),
            !tag.arguments.all.contains(where: \.isExpression), let url = tag.arguments["href"]
        else { return false }
        if tag.name == "LinkCard", tag.form == .selfClosing {
            let link = url.markdownLink(showing: tag.arguments["title"] ?? url)
            let description = tag.arguments["description"].map { " " + $0.escapedAsMarkdown } ?? ""
            let isBlock = start == prose.line.content
            let ending = isBlock ? "\n" + prose.scanner.prefix : ""
            prose.replace(
                tag.range, with: link + (description.isEmpty ? "" : " –" + description) + ending)
            if isBlock { prose.scanner.closeLeaf() }
            return true
        }
        let closer = "</LinkButton>"
        guard tag.name == "LinkButton", tag.form == .opening,
            let end = prose.find(closer, from: tag.range.upperBound),
            case let label = prose.bytes.trimming(tag.range.upperBound..<end),
            !prose.bytes[label].contains(where: { $0.isOne(of: "\n<[]") })
        else { return false }
        prose.replace(
            start..<end + closer.utf8.count,
            with: "[\(prose.bytes.string(label))](<\(url.escapedAsMarkdown)>)")
        if prose.line.kind == .html { prose.scanner.closeLeaf() }
        return true
    }
}
