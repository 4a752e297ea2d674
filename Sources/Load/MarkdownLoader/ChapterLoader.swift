import BookModel
import SettingsLoader

/// Bytes to a `Chapter`:
///
///     front matter   is cut off, and read by SettingsLoader               FrontMatterBlock
///     directives     are replaced by the Markdown that they stand for     Directives/, Includes/
///     a line scan    applies the limits, and respells block extensions    Scanning/, Containers/
///     libcmark       parses what is now plain CommonMark                  CommonMark/
///     conversion     builds the model, and applies the other extensions   Extensions/, HTML/, Slips/
///
/// A chapter that has more than a plain `ReadingMode` knows is read plainly as well, for its
/// headings' ids.
package struct ChapterLoader: Sendable {
    private let dialect: Dialect
    private let options: ProseOptions
    private let shelf: IncludeCache?

    package init(
        dialect: Dialect, options: ProseOptions = ProseOptions(), shelf: IncludeCache? = nil
    ) {
        self.dialect = dialect
        self.options = options
        self.shelf = shelf
    }

    /// There is no chapter if the file is not UTF-8 or is past a limit.
    ///
    /// `readInclude` is given a path relative to the book's folder, and decides whether that path
    /// is in bounds.
    package func load(
        _ bytes: [UInt8], file: String, readInclude: (String) -> Result<[UInt8], AccessFailure>
    )
        -> (chapter: Chapter?, findings: [Diagnostic])
    {
        withoutActuallyEscaping(readInclude) { readInclude in
            do throws(Diagnostic) {
                let source = try SourceFile(bytes, name: file)
                var includes = IncludeReader(
                    chapter: source, shelf: shelf ?? IncludeCache(), read: readInclude)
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

    private func load(_ source: SourceFile, includes: IncludeReader) throws(Diagnostic) -> (
        Chapter?, [Diagnostic]
    ) {
        var chapter = Chapter(file: source.name)
        guard dialect.hasExtensions else {
            let text = try PreparedText(
                MappedBytes(source), reading: ReadingMode(level: .commonMark))
            let body = try BlockConverter(text, of: source.name, code: CodeBlockReader())
                .converted()
            let findings = body.fill(&chapter)
            return (chapter, findings)
        }
        let top = FrontMatterBlock(of: source)
        let (frontMatter, faults) = FrontMatterReader.read(top.entries, file: source.name)
        chapter.frontMatter = frontMatter
        let isMDX = Path.fileExtension(of: source.name) == "mdx"
        let reading = ReadingMode(
            level: .full, escapesHTML: dialect.escapesHTML, isMDX: isMDX,
            options: options.overridden(by: frontMatter))
        let converter = try Self.converter(
            of: source, from: top.bodyStart, reading: reading, includes: includes)
        var body = try converter.converted(anchors: AnchorList(style: options.headingIDs))
        if top.isBeyondPlain || body.isBeyondPlain, !isMDX, options.headingIDs == .github,
            !body.inlines.anchors.all.isEmpty
        {
            let start = FrontMatterBlock(of: source, isPlain: true).bodyStart
            let plain = try? Self.converter(
                of: source, from: start, reading: reading.plain, includes: includes
            )
            .converted()
            if let plain {
                body = try converter.converted(anchors: AnchorList(keeping: plain.inlines.anchors))
            }
        }
        let findings = (top.fault.map { [$0] } ?? faults) + top.cutValues + body.fill(&chapter)
        chapter.topics = DocCTopics.read(chapter.blocks)
        TitleHeading.take(from: &chapter)
        return (chapter, findings)
    }

    /// Runs the steps that come before libcmark.
    private static func converter(
        of source: SourceFile, from start: Int, reading: ReadingMode, includes: IncludeReader
    )
        throws(Diagnostic) -> BlockConverter
    {
        var directives = DirectiveExpander(includes: includes, reading: reading)
        let body = try directives.expand(MappedBytes(source)[start..<source.bytes.count])
        var converter = BlockConverter(
            try PreparedText(body, reading: directives.reading), of: source.name,
            code: CodeBlockReader(includes: directives.includes, standIns: directives.standIns))
        converter.findings.insert(contentsOf: directives.findings, at: 0)
        if directives.isBeyondPlain { converter.isBeyondPlain = true }
        return converter
    }
}
