/// One rendering of one template.
struct Renderer {
    /// A block's replacement, with the replacements that were in force where it was written.
    struct Argument {
        let block: TemplateNode.Block
        let outer: [String: Argument]
    }

    private static let deepestNesting = 500

    private(set) var output = Output()
    private let templates: [String: Result<[TemplateNode], MustacheError>]
    private var contexts: [MustacheValue]
    private var budget: Budget
    private var depth = 0

    init(templates: [String: Result<[TemplateNode], MustacheError>], data: MustacheValue) {
        self.templates = templates
        contexts = [data]
        budget = Budget(data: data)
    }

    /// - Parameter place: The tag that asked for these nodes, which is blamed if they go past the
    ///   budget.
    mutating func render(
        _ nodes: [TemplateNode], arguments: [String: Argument], for place: TagPlace
    )
        throws(MustacheError)
    {
        depth += 1
        defer { depth -= 1 }
        budget.steps += nodes.count + 1
        guard !budget.isSpent(bytesWritten: output.bytes.count) else {
            throw place.error("this tag is repeated far more often than the data calls for")
        }
        for node in nodes {
            switch node {
            case .lineStart:
                output.isAtLineStart = true
            case .text(let bytes):
                output.write(bytes)
            case .variable(let path, let isEscaped):
                output.write(lookUp(path).text, escaping: isEscaped)
            case .section(let path, let isInverted, let body, let place):
                let value = lookUp(path)
                if isInverted {
                    if !value.isTruthy { try render(body, arguments: arguments, for: place) }
                } else if case .list(let items) = value {
                    for item in items {
                        try render(body, in: item, arguments: arguments, for: place)
                    }
                } else if value.isTruthy {
                    try render(body, in: value, arguments: arguments, for: place)
                }
            case .block(let block):
                try render(block, arguments: arguments)
            case .inclusion(let inclusion):
                try render(inclusion, arguments: arguments)
            }
        }
    }

    private mutating func render(
        _ body: [TemplateNode], in context: MustacheValue, arguments: [String: Argument],
        for place: TagPlace
    ) throws(MustacheError) {
        contexts.append(context)
        defer { contexts.removeLast() }
        try render(body, arguments: arguments, for: place)
    }

    private mutating func render(_ block: TemplateNode.Block, arguments: [String: Argument])
        throws(MustacheError)
    {
        let shown = arguments[block.name] ?? Argument(block: block, outer: arguments)
        output.indentation += block.indentation
        defer { output.indentation.removeLast(block.indentation.count) }
        try render(shown.block.body, arguments: shown.outer, for: shown.block.place)
    }

    private mutating func render(_ inclusion: TemplateNode.Inclusion, arguments: [String: Argument])
        throws(MustacheError)
    {
        guard let nodes = try templates[inclusion.name]?.get() else { return }
        guard depth < Self.deepestNesting else {
            throw inclusion.place.error("'\(inclusion.name)' includes itself without end")
        }
        var merged = arguments
        for block in inclusion.arguments where arguments[block.name] == nil {
            merged[block.name] = Argument(block: block, outer: arguments)
        }
        let outerIndentation = output.indentation
        defer { output.indentation = outerIndentation }
        if let indentation = inclusion.indentation {
            output.indentation += indentation
        } else {
            output.write([])  // The line that holds the tag is still indented.
            output.indentation = []
        }
        try render(nodes, arguments: merged, for: inclusion.place)
    }

    /// Only the first key is looked up in the outer contexts; the others must be found inside what
    /// it names.
    private mutating func lookUp(_ path: TemplateNode.KeyPath) -> MustacheValue {
        guard let first = path.first else { return contexts.last ?? .null }
        budget.steps += contexts.count
        for context in contexts.reversed() {
            if let found = context[first] {
                return path.dropFirst().reduce(found) { $0[$1] ?? .null }
            }
        }
        return .null
    }
}
