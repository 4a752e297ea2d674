import ByteText

/// DocC's `@TabNavigator {`, `@Tab("Label") {`, `@Row {` and the like, each to its `}`.
enum DocCBlock: ContainerSpelling {
    static let closer = "}"
    private static let groups = ["Row", "Column", "Small", "Links"]
    /// `DirectiveExpander` takes these out, or makes other Markdown of them.
    private static let directives = ["Metadata", "Options", "Comment", "Image", "Snippet"]

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        guard let head = DocCHead(at: line.lowerBound, in: bytes), let brace = head.brace,
            !directives.contains(head.name)
        else { return nil }
        let arguments = TagArguments(head.arguments, in: bytes, separator: ":")
        var container = Container(
            kind: .group,
            title: (arguments["title"] ?? arguments.unnamed.first).map(Container.Title.text),
            opening: line.lowerBound..<brace + 1, closer: closer)
        switch head.name {
        case "TabNavigator": container.kind = .tabs()
        case "Tab": container.kind = .tab()
        case _ where groups.contains(head.name): break
        default:
            guard bytes[at: bytes.skippingSpaces(from: brace + 1)] == "\n" else { return nil }
            container.kind = .unknown(name: "@" + head.name)
        }
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        guard bytes[line.lowerBound] == "}",
            bytes[bytes.skippingSpaces(from: line.lowerBound + 1)].isOne(of: "\n}@")
        else { return nil }
        return (closer, line.lowerBound + 1)
    }
}
