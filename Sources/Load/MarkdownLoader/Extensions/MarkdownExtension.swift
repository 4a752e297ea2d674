import BookModel

/// Syntax that CommonMark does not have. Each extension is one file, and an entry in `all`.
///
/// An extension sets only the hooks that it needs. They are listed in the order in which they run.
struct MarkdownExtension: Sendable {
    /// Rewrites the whole text, and may change how it is read.
    var prepare: (@Sendable (MappedBytes, inout ReadingMode) -> MappedBytes)?
    /// Replace syntax in prose by Markdown.
    var directives: [Directive] = []
    /// Recognises the first and the last line of blocks that hold Markdown.
    var container: (any ContainerSpelling.Type)?
    /// Finds includes inside code blocks.
    var codeIncludes: CodeIncludeSpelling?
    /// Reads the destination of a link in angle brackets, such as `<doc:State>`.
    var angledLink: (@Sendable (String, SourceSpan) -> Link?)?
    /// Changes the parsed text of a paragraph, a heading or a table cell.
    var inlineRule: InlineRule?
    /// Reads a quote as a container. The byte is the first of the quote's content in the source,
    /// which tells `[` from `\[`.
    var quote: (@Sendable ([Block], UInt8, SourceSpan) -> ContainerBuilder.Filled?)?
    /// Reads a list item. The byte is as for `quote`.
    var item: (@Sendable ([Block], UInt8) -> List.Item?)?
    /// Reads a list as another kind of block.
    var list: (@Sendable (List) -> Block.Kind?)?
    /// Changes the finished chapter.
    var finish: (@Sendable (inout Chapter, ReadingMode) -> Void)?
}

extension MarkdownExtension {
    static let codeIncludeSpellings = all.compactMap(\.codeIncludes)
    static let angledLinkReaders = all.compactMap(\.angledLink)
    static let quoteReaders = all.compactMap(\.quote)
    static let itemReaders = all.compactMap(\.item)
    static let listReaders = all.compactMap(\.list)
}

extension Array {
    /// For each byte, the elements that it triggers, in their order.
    func byByte(triggers: (Element) -> some Sequence<UInt8>) -> [[Element]] {
        var table = [[Element]](repeating: [], count: 256)
        for element in self {
            for byte in Set(triggers(element)) { table[Int(byte)].append(element) }
        }
        return table
    }

    /// The first result that is not nil.
    func firstResult<Result>(_ read: (Element) -> Result?) -> Result? {
        for element in self {
            if let result = read(element) { return result }
        }
        return nil
    }
}
