import BookBuilder
import BookModel
import ByteText

/// The answers to the client's requests, in the protocol's terms. Call `update` first.
extension OpenBooks {
    func diagnostics(at path: String) -> LSP.PublishDiagnosticsParams {
        var converter = SpanConverter(documents)
        return LSP.PublishDiagnosticsParams(
            uri: documents.uri(of: path), version: documents.open[path]?.version,
            diagnostics: findings(at: path).map { converter.diagnostic(for: $0, in: $1) })
    }

    /// The fixes of the findings on the lines of the range.
    func codeActions(for request: LSP.CodeActionParams) -> [LSP.CodeAction] {
        guard request.context?.only?.contains(LSP.CodeAction.quickFix) != false,
            let path = documents.realPath(of: request.textDocument.uri)
        else { return [] }
        var converter = SpanConverter(documents)
        return findings(at: path).compactMap { finding, book in
            let span = finding.diagnostic.span
            guard let fix = finding.diagnostic.fix, !fix.edits.isEmpty,
                span.start.line - 1 <= request.range.end.line,
                request.range.start.line <= span.end.line - 1
            else { return nil }
            var changes: [String: [LSP.TextEdit]] = [:]
            for edit in fix.edits {
                let (uri, change) = converter.textEdit(for: edit, in: book)
                changes[uri, default: []].append(change)
            }
            return LSP.CodeAction(
                title: fix.message.capitalisingFirst,
                diagnostics: [converter.diagnostic(for: finding, in: book)],
                edit: LSP.CodeAction.Edit(changes: changes))
        }
    }

    func completions(at request: LSP.PositionParams) -> [LSP.CompletionItem] {
        guard let cursor = cursor(at: request) else { return [] }
        let (line, column) = (cursor.place.line, cursor.place.column)
        let before = String(decoding: cursor.line.prefix(column - 1), as: UTF8.self)
        let suggestions: Suggestions?
        if Path.name(of: cursor.path) == Book.settingsFile {
            let parent = stride(from: line - 1, to: 0, by: -1).lazy.compactMap { cursor.lines[$0] }
                .first { $0.first?.isLetter == true }
            suggestions = Suggestions(
                inSettingsAfter: before, under: String(decoding: parent ?? [], as: UTF8.self))
        } else {
            suggestions = chapter(at: cursor.path)?.view.suggestions(
                after: before, in: String(decoding: cursor.line, as: UTF8.self), atLine: line)
        }
        guard let suggestions else { return [] }
        let typed = suggestions.typed.utf8.count
        let range = documents.encoding.range(
            of: SourceSpan(file: "", line: line, column: column - typed, length: typed),
            in: cursor.lines)
        return suggestions.items.map {
            LSP.CompletionItem(
                label: $0.label, kind: $0.kind.number, detail: $0.detail,
                textEdit: LSP.TextEdit(range: range, newText: $0.label + $0.suffix))
        }
    }

    func definition(at request: LSP.PositionParams) -> LSP.Location? {
        guard let cursor = cursor(at: request), let (view, book) = chapter(at: cursor.path),
            let span = view.definition(at: cursor.place, line: cursor.line)
        else { return nil }
        var converter = SpanConverter(documents)
        return converter.location(of: span, in: book)
    }

    func hover(at request: LSP.PositionParams) -> LSP.Hover? {
        guard let cursor = cursor(at: request), let view = chapter(at: cursor.path)?.view,
            let explanation = view.explanation(atLine: cursor.place.line)
        else { return nil }
        return LSP.Hover(contents: LSP.Hover.Contents(value: explanation.text { $0 }))
    }

    private struct Cursor {
        let path: String
        let lines: SourceLines
        let place: SourcePosition

        var line: ArraySlice<UInt8> { lines[place.line] ?? [] }
    }

    private func cursor(at request: LSP.PositionParams) -> Cursor? {
        documents.realPath(of: request.textDocument.uri).map { path in
            let lines = documents.lines(at: path)
            let place = documents.encoding.place(of: request.position, in: lines)
            return Cursor(path: path, lines: lines, place: place)
        }
    }

    private func chapter(at path: String) -> (view: ChapterView, book: OpenBook)? {
        guard let (book, file) = book(of: path), let checked = book.book else { return nil }
        return ChapterView(of: file, in: checked).map { ($0, book) }
    }
}

extension Suggestions.Item.Kind {
    /// The protocol's `CompletionItemKind`.
    fileprivate var number: Int {
        switch self {
        case .type: 7
        case .key: 10
        case .value: 12
        case .file: 17
        case .anchor: 18
        case .folder: 19
        }
    }
}
