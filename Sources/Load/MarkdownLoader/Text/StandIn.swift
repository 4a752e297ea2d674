import BookModel

/// What a piece of plain CommonMark stands for.
///
/// libcmark knows none of these constructs. So each is rewritten as one that it does know, and the
/// offset of that text is marked in `MappedBytes`. The converters look each node's offset up there.
enum StandIn: Sendable {
    /// One heading for each cell.
    case table(TableShape)
    /// A list item.
    case footnote(Footnotes.Name)
    /// A quote that starts with a heading, which holds the title.
    indirect case container(Container)
    /// An empty fence.
    indirect case code(StandInCode)
    /// An empty fence. The block is from a source file, and is taken as it is.
    indirect case listing(CodeBlock)
    /// A code span.
    case formula(isDisplay: Bool)
}

/// A code block that was not written as a fence.
struct StandInCode: Sendable {
    var info: MappedText
    var code: MappedBytes
    var span: SourceSpan
    var form = CodeBlock.Form.fenced
    var opening = ""
    /// Where the code is, if it is not in `code`.
    var include: IncludeDirective?

    init(
        info: String, code: MappedBytes = MappedBytes(), at span: SourceSpan,
        include: IncludeDirective? = nil
    ) {
        self.info = MappedText(info, file: span.file, at: span.start)
        (self.code, self.span, self.include) = (code, span, include)
    }
}
