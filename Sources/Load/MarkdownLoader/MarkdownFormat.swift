import BookModel
import SettingsLoader

/// Reads a Markdown file as a `Chapter`, in these steps:
///
/// 1. The front matter is cut off (`FrontMatterBlock`).
/// 2. Directives are replaced by the Markdown that they stand for (`DirectiveExpander`).
/// 3. A scan of the lines applies the limits, and rewrites tables, footnotes and containers as
///    plain CommonMark (`PreparedText`).
/// 4. libcmark parses the result.
/// 5. Its tree is converted to the model, and the other extensions are applied (`BlockConverter`).
package struct MarkdownFormat: ChapterFormat {
    /// Markdown that follows the file's own. Its directives are not expanded.
    var appendix: MappedBytes?
    private let dialect: Dialect
    private let options: ProseOptions
    private let cache: IncludeCache?
    private let findDeclaration: DeclarationFinder?

    package init(
        dialect: Dialect, options: ProseOptions = ProseOptions(), cache: IncludeCache? = nil,
        findDeclaration: DeclarationFinder? = nil
    ) {
        self.dialect = dialect
        self.options = options
        self.cache = cache
        self.findDeclaration = findDeclaration
    }

    package func load(_ file: String, read: (String) -> Result<[UInt8], AccessFailure>)
        -> (chapter: Chapter?, findings: [Diagnostic])
    {
        withoutActuallyEscaping(read) { read in
            do throws(Diagnostic) {
                let source = try SourceFile(reading: file, with: read)
                var includes = IncludeReader(
                    chapter: source, cache: cache ?? IncludeCache(), read: read)
                includes.findDeclaration = findDeclaration
                includes.snippetFolders = options.snippetFolders
                return try load(source, includes: includes)
            } catch {
                return (nil, [error])
            }
        }
    }

    /// Nil if the file has none, or is not UTF-8.
    package static func frontMatter(of bytes: [UInt8], file: String) -> FrontMatter? {
        guard let top = try? FrontMatterBlock(of: SourceFile(bytes, name: file)), top.bodyStart > 0
        else { return nil }
        return FrontMatterReader.read(top.entries, file: file).matter
    }

    private func load(_ source: SourceFile, includes: IncludeReader) throws(Diagnostic)
        -> (Chapter?, [Diagnostic])
    {
        var chapter = Chapter(file: source.name)
        guard dialect.hasExtensions else {
            let text = try PreparedText(
                MappedBytes(source), reading: ReadingMode(hasExtensions: false))
            let body = try BlockConverter(text, of: source.name, code: CodeBlockReader())
                .converted()
            let findings = body.fill(&chapter)
            return (chapter, findings)
        }
        let top = FrontMatterBlock(of: source)
        let (frontMatter, faults) = FrontMatterReader.read(top.entries, file: source.name)
        chapter.frontMatter = frontMatter
        let reading = ReadingMode(
            escapesHTML: dialect.escapesHTML, isMDX: Path.fileExtension(of: source.name) == "mdx",
            options: options.overridden(by: frontMatter))
        let directives = DirectiveExpander(includes: includes, reading: reading)
        var text = try directives.expand(MappedBytes(source)[top.bodyStart..<source.bytes.count])
        if let appendix {
            directives.findings += text.closeOpenBlock(reading: directives.reading)
            text.append(appendix.bytes.indices, of: appendix)
        }
        let body = try BlockConverter(
            try PreparedText(text, reading: directives.reading), of: source.name,
            code: CodeBlockReader(includes: directives.includes)
        ).converted()
        let findings =
            (top.fault.map { [$0] } ?? faults) + top.cutValues + directives.findings
            + body.fill(&chapter)
        for syntax in MarkdownExtension.all { syntax.finish?(&chapter, directives.reading) }
        TitleHeading.take(from: &chapter)
        return (chapter, findings)
    }
}
