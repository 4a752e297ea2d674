/// A code block whose label, attributes and hidden lines have been read.
package struct CodeSample: Equatable, Sendable {
    /// The label in lower case, the guessed language, or `text`.
    package var language: String
    /// The same for all of a language's labels, if a front end knows it: `csharp` for `cs`.
    /// Otherwise the label.
    package var languageName: String
    package var isLanguageGuessed: Bool
    package var attributes: SampleAttributes
    /// All of the code, hidden lines too, without the marks that hide them.
    package var code: MappedText
    /// Lines of `code`, counted from 0.
    package var hiddenLines: Set<Int>
    /// In order. Only a language with a front end has any.
    package var elisions: [Elision]
    package var block: CodeBlock
    /// It has `pattern=none`, so no title claims it.
    package var waivesTitleClaim = false

    package init(
        language: String, isLanguageGuessed: Bool = false,
        attributes: SampleAttributes = SampleAttributes(),
        code: MappedText, hiddenLines: Set<Int> = [], elisions: [Elision] = [], block: CodeBlock
    ) {
        self.language = language
        languageName = language
        self.isLanguageGuessed = isLanguageGuessed
        self.attributes = attributes
        self.code = code
        self.hiddenLines = hiddenLines
        self.elisions = elisions
        self.block = block
    }

    package var span: SourceSpan { block.span }
    package var isOutput: Bool { language == "output" }
    package var isOverLimit: Bool { block.code.text.utf8.count > Limits.sampleBytes }
    package var isDiagram: Bool {
        (language == "dot" || language == "graphviz" || isMermaid) && !attributes.isIgnored
    }
    /// It is not plain text, a program's output or a drawing.
    package var isCode: Bool { language != "text" && !isOutput && !isDiagram }
    package var isMermaid: Bool { language == "mermaid" }
    /// The group whose code this drawing is checked against.
    package var drawnGroup: String? { isMermaid && !attributes.isIgnored ? attributes.group : nil }
}
