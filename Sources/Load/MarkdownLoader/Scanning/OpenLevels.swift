import ByteText

/// The quotes, list items and containers that are open, from the outside in.
struct OpenLevels {
    enum Level {
        case quote
        /// A list item or a footnote.
        case item(width: Int)
        /// The body of a container. A line that lacks the indentation ends it, unless it waits for
        /// a closer.
        case body(width: Int, endsAtCloser: Bool)
        /// Indentation that means nothing, as in MDX.
        case margin(width: Int)
    }

    /// A container that has had no line yet. The first tells how far its body is indented.
    private struct Awaited {
        var indent: Int
        var mayStartWithCode: Bool
    }

    private(set) var levels: [Level] = []
    /// A blank line closes an item that has nothing in it yet.
    var isInEmptyItem = false
    private var closers: [(level: Int, closer: String, opening: Int)] = []
    private var awaited: Awaited?
    /// The outermost level that libcmark does not know.
    private var firstRewritten: Int?

    var depth: Int { levels.count }
    var awaitsCloser: Bool { !closers.isEmpty }

    func hasRewrittenLevel(within depth: Int) -> Bool {
        firstRewritten ?? .max < depth
    }

    /// What a line must start with to stay inside the first `depth` levels, as it is written or as
    /// libcmark gets it.
    func prefix(_ depth: Int, isRewritten: Bool) -> String {
        levels.prefix(depth).reduce(into: "") { prefix, level in
            switch level {
            case .quote: prefix += "> "
            case .body where isRewritten: prefix += ContainerRewriter.quoteMarker
            case .margin where isRewritten: break
            case .item(let width), .body(let width, _), .margin(let width):
                prefix += String(repeating: " ", count: width)
            }
        }
    }

    /// Takes the markers of as many levels as the line continues, and returns their number.
    func match(_ cursor: inout LineCursor, in bytes: [UInt8], isInLiteral: Bool) -> Int {
        for index in levels.indices {
            let byte = bytes[at: cursor.offset]
            switch levels[index] {
            case .quote:
                guard cursor.indent < 4, byte == ">" else { return index }
                cursor.takeQuoteMarker(in: bytes)
            case .item(let width):
                let isBlankInside = byte == "\n" && !(isInEmptyItem && index == depth - 1)
                guard cursor.indent >= width || isBlankInside else { return index }
                cursor.take(columns: min(width, cursor.indent))
            case .body(let width, let endsAtCloser):
                guard cursor.indent >= width || byte == "\n" || endsAtCloser else { return index }
                cursor.take(columns: min(width, cursor.indent))
            case .margin(let width):
                guard cursor.indent >= width || byte == "\n" || isInLiteral else { return index }
                cursor.take(columns: min(width, cursor.indent))
            }
        }
        return depth
    }

    /// Lets a line that continues every level set the width of a new body. Returns how many levels
    /// it then continues.
    mutating func measureBody(_ cursor: inout LineCursor, in bytes: [UInt8], followsBlank: Bool)
        -> Int
    {
        guard awaited != nil, bytes[at: cursor.offset] != "\n", let container = awaited.take(),
            case .body(_, let endsAtCloser) = levels.last
        else { return depth }
        let indent = cursor.indent - container.indent
        guard endsAtCloser || indent >= 2 else {
            levels[depth - 1] = .body(width: container.indent + 4, endsAtCloser: false)
            return depth - 1
        }
        let isCode =
            container.mayStartWithCode && followsBlank && indent >= 4
            && !bytes[cursor.offset].isOne(of: "`~<")
        let width = container.indent + (isCode ? 0 : endsAtCloser ? indent : min(indent, 4))
        levels[depth - 1] = .body(width: width, endsAtCloser: endsAtCloser)
        cursor.take(columns: width)
        return depth
    }

    mutating func open(_ level: Level) {
        awaited = nil
        switch level {
        case .body, .margin: firstRewritten = firstRewritten ?? depth
        case .quote, .item: break
        }
        levels.append(level)
    }

    mutating func open(_ container: Container, indent: Int, isMDX: Bool) {
        if let closer = container.closer {
            closers.append((depth, closer, container.opening.lowerBound))
        }
        if let width = container.bodyIndent {
            return open(.body(width: indent + width, endsAtCloser: false))
        }
        open(.body(width: 0, endsAtCloser: container.closer != nil))
        awaited = Awaited(indent: indent, mayStartWithCode: container.mayStartWithCode && !isMDX)
    }

    /// The innermost container has text on the line of its opening, so its body has no indentation
    /// to measure.
    mutating func noteText() {
        awaited = nil
    }

    mutating func close(after kept: Int) {
        guard kept < depth else { return }
        levels.removeLast(depth - kept)
        while let last = closers.last, last.level >= kept { closers.removeLast() }
        if !hasRewrittenLevel(within: kept) { firstRewritten = nil }
        awaited = nil
    }

    /// The container that `closer` ends, on a line that continues `matched` levels. Failing one of
    /// its own length, a run of colons ends a shorter one.
    func container(endedBy closer: String, matched: Int) -> (level: Int, opening: Int)? {
        let found =
            closers.last { $0.closer == closer } ?? closers.last { closer.hasPrefix($0.closer) }
        guard let found else { return nil }
        // A closer need not be indented as far as its list item, but it must stand in its quote.
        for case .quote in levels[min(matched, found.level)..<found.level] { return nil }
        return (found.level, found.opening)
    }
}
