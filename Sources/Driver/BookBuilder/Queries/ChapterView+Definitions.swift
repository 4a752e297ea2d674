import BookModel
import ByteText
import SampleReader

extension ChapterView {
    /// Where the link, include, attribute or type name at a position leads. `line` is the text of
    /// the position's line.
    package func definition(at position: SourcePosition, line: ArraySlice<UInt8>) -> SourceSpan? {
        let word = Self.word(in: line, at: position.column - 1) {
            !$0.isWhitespace && $0 != "{" && $0 != "}"
        }
        let name = Self.word(in: line, at: position.column - 1) {
            $0.isAlphanumeric || $0 == "_" || $0 >= 0x80
        }
        return linkTarget(at: position) ?? includedLines(atLine: position.line)
            ?? target(ofAttribute: word) ?? source(of: name, at: position)
            ?? declaration(ofType: name, nearLine: position.line)
    }

    private static func word(
        in line: ArraySlice<UInt8>, at offset: Int, where isPart: (UInt8) -> Bool
    ) -> String {
        let before = line.prefix(offset).reversed().prefix(while: isPart).reversed()
        return String(
            decoding: before + line.dropFirst(offset).prefix(while: isPart), as: UTF8.self)
    }

    private func linkTarget(at position: SourcePosition) -> SourceSpan? {
        // Of an image inside a link, the image is the later one.
        guard
            let reference = chapter.summary.references.last(where: {
                $0.span.contains(position, in: file)
            }),
            let page = book.contents.pages.firstIndex(where: { $0.chapter == index })
        else { return nil }
        let links = book.links.ofPages[page]
        switch links.targets[reference.value] {
        case .page(let url, let anchor, _):
            return book.contents.pages.first { $0.url == url }.map {
                book.chapters[$0.chapter].place(ofAnchor: anchor)
            }
        case .file(let url, _), .image(let url, _, _, _):
            return links.copies.keys.first { $0.url == url }.map { SourceSpan(file: $0.file) }
        case .missing, nil:
            return nil
        }
    }

    private func includedLines(atLine line: Int) -> SourceSpan? {
        loaded.chapter.inclusions.first {
            $0.directive.file == file && $0.directive.start.line == line
        }.map { SourceSpan(file: $0.file, line: $0.lines.lowerBound) }
    }

    /// `word` is such as `diff=before`.
    private func target(ofAttribute word: String) -> SourceSpan? {
        guard let match = word.wholeMatch(of: /(\w+)="?([^"]+)"?/) else { return nil }
        let value = String(match.2)
        switch match.1 {
        case "source":
            let path = value.sourcePath(from: chapter.file)
            return location.kind(of: path) == .file ? SourceSpan(file: path) : nil
        case "diff", "after", "trace":
            let destination = Destination(value.contains("#") ? value : "#" + value)
            return chapter(linkedAs: destination.path)?.source.reload()?.samples.first {
                [$0.attributes.name, $0.attributes.group].contains(destination.fragment)
            }?.span.beginning
        default:
            return nil
        }
    }

    /// The declaration of a name in the source files that the chapter's excerpts are compared with.
    /// On a fence's first line, that of the sample's first type.
    private func source(of name: String, at position: SourcePosition) -> SourceSpan? {
        guard let index = sample(atLine: position.line),
            loaded.samples[index].attributes.source?.value != "none"
        else { return nil }
        let sample = loaded.samples[index]
        let types = declaredTypes.filter { $0.sample == index }
        let around = types.last { $0.span(in: loaded.samples).start <= position }
        let names =
            position.line == sample.span.start.line
            ? types.prefix(1).map(\.name) : (around.map { [$0.name + "." + name] } ?? []) + [name]
        let files = chapter.summary.dependencies.readFiles.filter {
            FrontEnds.installed.frontEnd(ofFile: $0)?.language.name == sample.languageName
        }
        for wanted in names {
            // Only a file that has the last word is parsed.
            let word = wanted.lastNamePart
            for file in files where !word.isEmpty {
                guard (try? loaded.inputs.read(file).get())?.find(word, from: 0) != nil,
                    case .found(let lines) = loaded.inputs.declaration(named: wanted, in: file)
                else { continue }
                return SourceSpan(file: file, line: lines[0].lowerBound)
            }
        }
        return nil
    }

    /// The chapter's own declaration, or else that of the first chapter that has one.
    private func declaration(ofType name: String, nearLine line: Int) -> SourceSpan? {
        let types = declaredTypes
        let own = sample(atLine: line).flatMap {
            types.declaration(of: name, in: loaded.samples[$0].languageName, seenFrom: $0)
        }
        if let type = own ?? types.first(where: { $0.name == name }) {
            return type.span(in: loaded.samples)
        }
        for page in book.contents.pages {
            let other = book.chapters[page.chapter]
            if let type = other.summary.types.first(where: { $0.name == name }) {
                return other.place(ofAnchor: type.anchor)
            }
        }
        return nil
    }
}

extension DeclaredType {
    fileprivate func span(in samples: [CodeSample]) -> SourceSpan {
        samples[sample].code.span(of: offset..<offset + name.utf8.count)
    }
}

extension AnalysedChapter {
    /// The heading or the type with that id, or else the top of the file.
    fileprivate func place(ofAnchor id: String?) -> SourceSpan {
        guard let id, let loaded = source.reload() else { return SourceSpan(file: file) }
        let types = DeclaredType.all(in: loaded.samples, tokens: analysis.detail.tokens)
        return Self.heading(withID: id, in: loaded.chapter.blocks)?.beginning
            ?? types.first { $0.anchor == id }?.span(in: loaded.samples) ?? SourceSpan(file: file)
    }

    private static func heading(withID id: String, in blocks: [Block]) -> SourceSpan? {
        blocks.lazy.compactMap { block in
            switch block.kind {
            case .heading(let heading): heading.id == id ? block.span : nil
            case .quote(let inner), .aside(_, _, let inner): heading(withID: id, in: inner)
            case .fold(let fold): heading(withID: id, in: fold.blocks)
            case .tabs(let tabs): heading(withID: id, in: tabs.flatMap(\.blocks))
            case .list(let list): heading(withID: id, in: list.items.flatMap(\.blocks))
            default: nil
            }
        }.first
    }
}
