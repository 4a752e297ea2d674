/// A block of code as Markdown gives it, with its includes in place and nothing else interpreted.
package struct CodeBlock: Equatable, Sendable {
    package enum Form: Equatable, Sendable {
        case fenced
        case indented
        /// An image whose URL was a DOT graph.
        case image(alternativeText: String, title: String)
    }

    /// What follows the opening fence: the label and the attributes. Other tools' syntax is
    /// rewritten into ours.
    package var info: MappedText
    /// Every line ends in a line feed.
    package var code: MappedText
    /// From the opening fence to the end of the closing one.
    package var span: SourceSpan
    package var form: Form
    /// Lines, counted from 0, that an include brought in hidden.
    package var hiddenLines: Set<Int>
    /// Nothing but blank lines stands between the code block before and this one.
    package var followsCodeDirectly: Bool
    /// The characters of the opening fence, such as `~~~`. Only blocks with the same fence can be
    /// joined.
    package var opening = ""
    /// The attributes in each `<!-- patternbook: ... -->` comment directly above it, nearest first.
    package var comments: [MappedText] = []
    /// The same for the comments above the headings of the sections that it is in.
    package var sectionComments: [MappedText] = []
    /// It comes from a source chapter's files, and not from a fence.
    package var isSourceCode = false
    /// Set if it is a whole file, to that file's path from the book's folder.
    package var sourceFile: String?

    package init(
        info: MappedText, code: MappedText, span: SourceSpan, form: Form = .fenced,
        hiddenLines: Set<Int> = [],
        followsCodeDirectly: Bool = false
    ) {
        self.info = info
        self.code = code
        self.span = span
        self.form = form
        self.hiddenLines = hiddenLines
        self.followsCodeDirectly = followsCodeDirectly
    }
}
