import BookModel
import ByteText

/// Reads a chapter whose code is in source files: its README, then each file, then the output.
package struct SourceFormat: ChapterFormat {
    private let source: SourceChapter
    private let markdown: MarkdownFormat

    /// `markdown` reads the chapter's prose.
    package init(_ source: SourceChapter, prose markdown: MarkdownFormat) {
        (self.source, self.markdown) = (source, markdown)
    }

    /// A file that cannot be read gets a finding, and the chapter is made of the others.
    package func load(_ file: String, read: (String) -> Result<[UInt8], AccessFailure>)
        -> (chapter: Chapter?, findings: [Diagnostic])
    {
        var findings: [Diagnostic] = []
        var files: [String: SourceFile] = [:]
        var size = 0
        for name in source.allFiles {
            do {
                files[name] = try SourceFile(reading: name, with: read)
            } catch {
                findings.append(error)
            }
            size += files[name]?.bytes.count ?? 0
            guard size <= Limits.chapterBytes else {
                return (nil, findings + [Self.tooLarge(file)])
            }
        }
        guard !files.isEmpty else { return (nil, findings) }

        var writer = SourceMarkdown()
        if let playground = source.playground {
            let manifest = (try? read(playground.manifest).get()) ?? []
            writer.pages = PlaygroundPages(playground, manifest: manifest, from: file)
        }
        write(files, with: &writer)
        var format = markdown
        format.appendix = writer.text
        let prose = source.prose.flatMap { files[$0] }?.bytes ?? []
        var (chapter, others) = format.load(file) { $0 == file ? .success(prose) : read($0) }
        // A doc comment was not written as Markdown, so what is odd Markdown in it is no mistake.
        others.removeAll { finding in
            finding.rule != .limit
                && writer.documentation.contains {
                    $0.file == finding.span.file && ($0.start...$0.end).contains(finding.span.start)
                }
        }
        if source.playground != nil { chapter?.frontMatter.order = Double(writer.pages.index) }
        return (chapter.map(titled), findings + writer.findings + others)
    }

    /// Whether each file has a heading. They part the code from a README's last section, and put
    /// the files into the page's outline.
    private var hasHeadings: Bool {
        source.isFolder && (source.prose != nil || source.files.count > 1)
    }

    private func write(_ files: [String: SourceFile], with writer: inout SourceMarkdown) {
        for script in source.scripts.compactMap({ files[$0] }) {
            writer.add(script, language: language(of: script.name), isScript: true)
        }
        let shown = source.files.compactMap { files[$0] }.filter {
            !$0.bytes.allSatisfy(\.isWhitespace)
        }
        if let first = shown.first, !source.scripts.isEmpty {
            writer.addHeading("Sources", for: first)
        }
        let byName = Dictionary(grouping: shown) { Path.name(of: $0.name) }
        for file in shown {
            let name = Path.name(of: file.name)
            let isUnique = byName[name]?.count == 1
            if hasHeadings {
                writer.addHeading(
                    isUnique ? name : Path.relative(file.name, from: source.name), for: file)
            }
            writer.add(file, language: language(of: file.name), isScript: false)
        }
        if let output = source.output.flatMap({ files[$0] }) { writer.addOutput(output) }
        writer.addLicences()
    }

    /// A `.h` file is in the language of the files that go with it.
    private func language(of file: String) -> String {
        let others =
            Path.fileExtension(of: file) == "h"
            ? source.files.compactMap { SourcePath($0).language } : []
        return ["objective-c", "c"].first(where: others.contains)
            ?? (others.contains("swift") ? "objective-c" : SourcePath(file).language ?? "text")
    }

    /// The title is the prose's, or a heading in the code's comments, or else is made from the name.
    private func titled(_ loaded: Chapter) -> Chapter {
        var chapter = loaded
        chapter.sourceName = source.name
        if chapter.title == nil, source.prose == nil, !hasHeadings,
            let index = Self.titleIndex(in: chapter.blocks),
            case .heading(let heading) = chapter.blocks[index].kind
        {
            chapter.titleHeading = heading
            chapter.blocks.remove(at: index)
        }
        if chapter.title == nil, !source.title.isEmpty { chapter.frontMatter.title = source.title }
        return chapter
    }

    /// A heading of any level that comes first, or else the only one of level 1. A playground's page
    /// often starts with a link or an import.
    private static func titleIndex(in blocks: [Block]) -> Int? {
        if case .heading = blocks.first?.kind { return 0 }
        let tops = blocks.indices.filter {
            if case .heading(let heading) = blocks[$0].kind { heading.level == 1 } else { false }
        }
        return tops.count == 1 ? tops[0] : nil
    }

    private static func tooLarge(_ file: String) -> Diagnostic {
        Diagnostic(
            .limit, "the files of this chapter are larger than \(Limits.chapterBytes >> 20) MiB",
            at: SourceSpan(file: file),
            fix: Fix("exclude some of them, or make chapters of smaller folders"))
    }
}
