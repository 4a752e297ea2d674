import BookModel
import CTOML
import YAML

extension YAMLNode {
    /// Reads TOML as the same values that YAML gives, so that one reader of settings serves both.
    ///
    /// The lines of `source` end in line feeds. A fault is reported under `rule`.
    package init(parsingTOML source: MappedText, rule: Rule) throws(Diagnostic) {
        self = try TOMLParser(source, rule: rule).document()
    }
}

/// Builds nodes from the events of toml++.
private final class TOMLParser {
    private struct Event {
        var kind: ctoml_kind
        var text: String
        var line: Int
        var column: Int
    }

    /// Each dot of a key is a table, and toml++ follows tables by recursion, with no limit.
    private static let mostDotsInLine = 300

    private let source: MappedText
    private let rule: Rule
    private let lines: [Range<Int>]
    /// toml++ counts characters, and we count bytes.
    private let characterOffsets: [[Int]]
    private let bytes: [UInt8]
    private var events: ArraySlice<Event> = []

    init(_ source: MappedText, rule: Rule) {
        let bytes = Array(source.text.utf8)
        self.source = source
        self.rule = rule
        self.bytes = bytes
        lines = source.lineRanges
        characterOffsets = lines.map { line in line.filter { !UTF8.isContinuation(bytes[$0]) } }
    }

    func document() throws(Diagnostic) -> YAMLNode {
        if let line = lines.first(where: {
            bytes[$0].count { $0 == UInt8(ascii: ".") } > Self.mostDotsInLine
        }) {
            throw Diagnostic(
                .limit, "a line of TOML has more than \(Self.mostDotsInLine) dots",
                at: source.span(at: line.lowerBound),
                fix: Fix("break it into several lines"))
        }
        ctoml_parse(source.text, bytes.count, Unmanaged.passUnretained(self).toOpaque()) {
            context, event in
            guard let context else { return }
            let text = String(
                decoding: UnsafeRawBufferPointer(start: event.text, count: event.length),
                as: UTF8.self)
            Unmanaged<TOMLParser>.fromOpaque(context).takeUnretainedValue().events.append(
                Event(kind: event.kind, text: text, line: event.line, column: event.column))
        }
        return try nextNode(depth: 0)
    }

    private func nextNode(depth: Int) throws(Diagnostic) -> YAMLNode {
        let event = events.removeFirst()
        let place = span(of: event)
        guard depth <= Limits.nesting else {
            throw Diagnostic(.limit, "TOML is nested more than \(Limits.nesting) deep", at: place)
        }
        switch event.kind {
        case ctoml_table:
            var entries: [YAMLNode.Entry] = []
            while let key = events.popFirst(), key.kind == ctoml_key {
                entries.append(
                    YAMLNode.Entry(
                        key: Located(key.text, at: span(of: key)),
                        node: try nextNode(depth: depth + 1)))
            }
            return YAMLNode(
                value: .mapping(entries.sorted { $0.key.span.start < $1.key.span.start }),
                span: place)
        case ctoml_array:
            var items: [YAMLNode] = []
            while events.first?.kind != ctoml_end { items.append(try nextNode(depth: depth + 1)) }
            events.removeFirst()
            return YAMLNode(value: .sequence(items), span: place)
        case ctoml_error:
            let problem = event.text.prefix(1).lowercased() + event.text.dropFirst()
            throw Diagnostic(rule, "this is not valid TOML: \(problem)", at: place)
        default:
            return YAMLNode(value: .scalar(event.text), span: place)
        }
    }

    private func span(of event: Event) -> SourceSpan {
        guard let line = characterOffsets.prefix(max(1, event.line)).last else {
            return source.span(at: 0)
        }
        return source.span(at: line.prefix(max(1, event.column)).last ?? 0)
    }
}
