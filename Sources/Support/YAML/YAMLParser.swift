import BookModel
import CYAML

extension YAMLNode {
    /// Reads one document from text whose lines end in line feeds. A fault is reported under
    /// `rule`.
    ///
    /// With `lastKeyWins` a key may be given twice, as other tools allow in their own files.
    package init(parsing source: MappedText, rule: Rule, lastKeyWins: Bool = false)
        throws(Diagnostic)
    {
        self = try YAMLParser(source, rule: rule, lastKeyWins: lastKeyWins).document()
    }
}

/// Builds nodes from libyaml's events. Its own loader has no depth limit, and expands aliases
/// without bound.
private final class YAMLParser {
    private enum Event: Equatable {
        case scalar(String, isPlain: Bool)
        case alias(String)
        case sequenceStart, mappingStart, end, streamEnd
    }

    private struct Step {
        var event: Event
        var span: SourceSpan
        var anchor: String?
        var tag: String?
    }

    /// A node, with its size and depth after aliases are expanded.
    private struct Measured {
        var node: YAMLNode
        var size = 1
        var height = 0
    }

    private static let quoteIt = Fix("put the value in double quotes")

    private let source: MappedText
    private let rule: Rule
    private let lastKeyWins: Bool
    private var anchors: [String: Measured] = [:]
    private var aliasedSize = 0
    private let input: UnsafeMutableBufferPointer<UInt8>
    private let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    /// libyaml's marks count characters, and ours count bytes.
    private let characterOffsets: [Int]

    init(_ source: MappedText, rule: Rule, lastKeyWins: Bool) {
        self.lastKeyWins = lastKeyWins
        self.source = source
        self.rule = rule
        let input = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: source.text.utf8.count)
        _ = input.initialize(from: source.text.utf8)
        self.input = input
        characterOffsets = input.indices.filter { !UTF8.isContinuation(input[$0]) }
        yaml_parser_initialize(parser)
        yaml_parser_set_input_string(parser, input.baseAddress, input.count)
    }

    deinit {
        yaml_parser_delete(parser)
        parser.deallocate()
        input.deallocate()
    }

    func document() throws(Diagnostic) -> YAMLNode {
        let first = try next()
        if first.event == .streamEnd { return YAMLNode(value: .null, span: source.span(at: 0)) }
        let root = try node(from: first, depth: 0).node
        let after = try next()
        guard after.event == .streamEnd || after.event == .scalar("", isPlain: true) else {
            throw Diagnostic(
                rule, "a second YAML document starts here", at: after.span,
                fix: Fix("remove the '---'"))
        }
        return root
    }

    private func node(from start: Step, depth: Int) throws(Diagnostic) -> Measured {
        try checkNesting(depth, at: start.span)
        var made = Measured(node: YAMLNode(value: .null, span: start.span))
        switch start.event {
        case .alias(let name):
            return try expansion(of: name, at: start.span, depth: depth)
        case .scalar(let text, let isPlain):
            let isNull = isPlain && ["", "~", "null", "Null", "NULL"].contains(text)
            made.node.value = isNull ? .null : .scalar(text)
            made.size += text.utf8.count
        default:
            var children: [YAMLNode] = []
            while case let step = try next(), step.event != .end {
                let child = try node(from: step, depth: depth + 1)
                children.append(child.node)
                (made.size, made.height) = (
                    made.size + child.size, max(made.height, child.height + 1)
                )
            }
            made.node.value =
                start.event == .mappingStart ? .mapping(try entries(children)) : .sequence(children)
        }
        made.node.tag = start.tag
        if let name = start.anchor { anchors[name] = made }
        return made
    }

    private func expansion(of alias: String, at span: SourceSpan, depth: Int) throws(Diagnostic)
        -> Measured
    {
        guard let named = anchors[alias] else {
            throw Diagnostic(
                rule, "'*' starts a YAML alias, and no '&\(alias)' comes before it", at: span,
                fix: Self.quoteIt)
        }
        try checkNesting(depth + named.height, at: span)
        aliasedSize += named.size
        guard aliasedSize <= Limits.aliasedBytes else {
            throw Diagnostic(
                .limit, "YAML aliases stand for more than \(Limits.aliasedBytes >> 20) MiB",
                at: span)
        }
        return named
    }

    private func checkNesting(_ depth: Int, at span: SourceSpan) throws(Diagnostic) {
        guard depth > Limits.nesting else { return }
        throw Diagnostic(.limit, "YAML is nested more than \(Limits.nesting) deep", at: span)
    }

    private func entries(_ keysAndValues: [YAMLNode]) throws(Diagnostic) -> [YAMLNode.Entry] {
        var (entries, merged): ([YAMLNode.Entry], [YAMLNode.Entry]) = ([], [])
        var places: [String: Int] = [:]
        for index in stride(from: 0, to: keysAndValues.count, by: 2) {
            let (span, value) = (keysAndValues[index].span, keysAndValues[index + 1])
            guard let key = keysAndValues[index].scalar else {
                throw Diagnostic(rule, "a key must be plain text", at: span, fix: Self.quoteIt)
            }
            if key.contains(":\u{A0}") { throw syntaxFault() }
            if key == "<<", value.scalar == nil {
                merged += (value.sequence ?? [value]).flatMap { $0.mapping ?? [] }
            } else if let first = places[key] {
                guard lastKeyWins else {
                    let note = Diagnostic.Note("first given here", at: entries[first].key.span)
                    throw Diagnostic(rule, "'\(key)' is given twice", at: span, notes: [note])
                }
                entries[first].node = value
            } else {
                places[key] = entries.count
                entries.append(YAMLNode.Entry(key: Located(key, at: span), node: value))
            }
        }
        guard !merged.isEmpty else { return entries }
        // What is written here wins over what is merged in, and an earlier merge over a later one.
        var taken = Set(places.keys)
        return entries + merged.filter { taken.insert($0.key.value).inserted }
    }

    private func next() throws(Diagnostic) -> Step {
        func text(_ pointer: UnsafeMutablePointer<yaml_char_t>?) -> String? {
            pointer.map { String(cString: $0) }
        }
        while true {
            var event = yaml_event_t()
            guard yaml_parser_parse(parser, &event) == 1 else { throw syntaxFault() }
            defer { yaml_event_delete(&event) }
            let span = source.span(of: offset(of: event.start_mark)..<offset(of: event.end_mark))
            switch event.type {
            case YAML_SCALAR_EVENT:
                let scalar = event.data.scalar
                let value = String(
                    decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length),
                    as: UTF8.self)
                return Step(
                    event: .scalar(value, isPlain: scalar.style == YAML_PLAIN_SCALAR_STYLE),
                    span: span,
                    anchor: text(scalar.anchor), tag: text(scalar.tag))
            case YAML_SEQUENCE_START_EVENT:
                let start = event.data.sequence_start
                return Step(
                    event: .sequenceStart, span: span, anchor: text(start.anchor),
                    tag: text(start.tag))
            case YAML_MAPPING_START_EVENT:
                let start = event.data.mapping_start
                return Step(
                    event: .mappingStart, span: span, anchor: text(start.anchor),
                    tag: text(start.tag))
            case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT:
                return Step(event: .end, span: span)
            case YAML_STREAM_END_EVENT: return Step(event: .streamEnd, span: span)
            case YAML_ALIAS_EVENT:
                return Step(event: .alias(text(event.data.alias.anchor) ?? ""), span: span)
            default: continue
            }
        }
    }

    private func offset(of mark: yaml_mark_t) -> Int {
        mark.index < characterOffsets.count ? characterOffsets[mark.index] : input.count
    }

    private func syntaxFault() -> Diagnostic {
        // Text copied from a web page has these, and libyaml reports an error only at a later
        // position.
        if let before = input.indices.first(where: {
            ":-".utf8.contains(input[$0]) && input[($0 + 1)...].starts(with: "\u{A0}".utf8)
        }) {
            return Diagnostic(
                rule, "YAML needs a plain space here, not a no-break space",
                at: source.span(of: before + 1..<before + 3))
        }
        let state = parser.pointee
        let problem = state.problem.map { String(cString: $0) } ?? "it cannot be read"
        var place =
            state.error == YAML_READER_ERROR ? state.problem_offset : offset(of: state.problem_mark)
        // A quote or a bracket that never closes is noticed at the very end, far from the mistake.
        if place >= input.count || problem.hasPrefix("could not find") {
            place = offset(of: state.context_mark)
        }
        let span = source.span(at: min(place, max(0, input.count - 1)))
        if problem.hasPrefix("mapping values are not allowed") {
            return Diagnostic(
                rule, "YAML needs quotes around a value that holds ': '", at: span,
                fix: Self.quoteIt)
        }
        if place < input.count, input[place] == UInt8(ascii: "\t") {
            return Diagnostic(
                rule, "YAML cannot be indented with a tab", at: span, fix: Fix("indent with spaces")
            )
        }
        let isAboutQuoting =
            problem.hasPrefix("found character") || problem.hasPrefix("did not find expected key")
        let fix = Fix(
            "check the indentation, and put a value that starts with punctuation in quotes")
        return Diagnostic(
            rule, "this is not valid YAML: \(problem)", at: span, fix: isAboutQuoting ? fix : nil)
    }
}
