extension MarkdownExtension {
    /// Every extension, in the order in which they are tried. Where two directives have the same
    /// trigger, the first that reads the text wins. Each inline rule gets the result of those
    /// before it.
    static let all: [MarkdownExtension] = [
        // These two come first, because they move a closing tag to a line of its own.
        .details, .templateBlocks,
        // This one hides Liquid tags and includes from those after it.
        .liquidRaw,

        .mdBook, .hugo, .gitBook, .material, .vitePress, .colonBlocks, .pyMdownBlocks, .admonish,
        .hiddenLinePrefixes, .starlight, .components, .mdxModules,
        .mdxElements, .docC, .gravizo, .kramdown, .jekyll,

        .math, .ideographicEmphasis, .looseURLs, .asides, .taskItems, .definitionLists,

        .inlineTypos, .inlineAttributes, .footnotes, .strikethrough, .emoji, .smartPunctuation,
        .autolinks, .ideographicBreaks, .abbreviations,
    ]
}
