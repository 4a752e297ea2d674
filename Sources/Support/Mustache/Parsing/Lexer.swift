import ByteText

/// Cuts a template into lines of text and tags, and checks that the tags pair up.
struct Lexer {
    private static let deepestNesting = 100

    private var rest: ArraySlice<UInt8>
    private var place: TagPlace
    private var opener = "{{"
    private var closer = "}}"
    private var unclosed: [(scope: Tag.Scope, name: String, place: TagPlace)] = []

    static func lines(of source: String, template: String) throws(MustacheError) -> [Line] {
        var lexer = Lexer(source: source, template: template)
        var lines: [Line] = []
        while !lexer.rest.isEmpty { lines.append(try lexer.readLine()) }
        if let open = lexer.unclosed.last {
            throw open.place.error(
                "'\(open.name)' is never closed; add \(lexer.closingTag(open.name))")
        }
        return lines
    }

    private init(source: String, template: String) {
        rest = ArraySlice(source.utf8)
        place = TagPlace(template: template)
    }

    private mutating func readLine() throws(MustacheError) -> Line {
        var line = Line(indentation: take(upTo: rest.prefix(while: \.isBlank).endIndex))
        while !rest.isEmpty {
            if rest.starts(with: opener.utf8) {
                line.pieces.append(.tag(try readTag()))
                continue
            }
            let stop = rest.indices.first {
                rest[$0] == .lineFeed || rest[$0...].starts(with: opener.utf8)
            }
            let text = take(upTo: stop.map { rest[$0] == .lineFeed ? $0 + 1 : $0 } ?? rest.endIndex)
            line.pieces.append(.text(text))
            if text.last == .lineFeed { break }
        }
        return line
    }

    private mutating func readTag() throws(MustacheError) -> Tag {
        let start = place
        take(upTo: rest.startIndex + opener.utf8.count)
        take(upTo: rest.prefix(while: \.isBlank).endIndex)
        let sigil = rest.first.flatMap { "{&>#^$</!=".utf8.contains($0) ? Unicode.Scalar($0) : nil }
        if sigil != nil { take(upTo: rest.startIndex + 1) }
        let ending = (sigil == "{" ? "}" : sigil == "=" ? "=" : "") + closer
        guard let end = rest.indices.first(where: { rest[$0...].starts(with: ending.utf8) }) else {
            throw start.error("this tag is never closed; add '\(ending)'")
        }
        let words = take(upTo: end).split(whereSeparator: \.isWhitespace).map {
            String(decoding: $0, as: UTF8.self)
        }
        take(upTo: end + ending.utf8.count)

        if sigil == "=" {
            guard words.count == 2 else {
                throw start.error("expected two delimiters with a space between them")
            }
            (opener, closer) = (words[0], words[1])
        }
        if sigil == "=" || sigil == "!" { return Tag(kind: .silent, name: "", place: start) }
        guard let name = words.first else { throw start.error("this tag has no name") }
        guard words.count == 1, !name.contains(opener) else {
            throw start.error("a tag holds one name, without spaces, and ends with '\(ending)'")
        }
        return Tag(kind: try kind(of: sigil, name: name, at: start), name: name, place: start)
    }

    private mutating func kind(of sigil: Unicode.Scalar?, name: String, at start: TagPlace)
        throws(MustacheError)
        -> Tag.Kind
    {
        switch sigil {
        case "#": try open(.section, name: name, at: start)
        case "^": try open(.invertedSection, name: name, at: start)
        case "$": try open(.block, name: name, at: start)
        case "<": try open(.parent, name: name, at: start)
        case "/": try close(name, at: start)
        case ">": .partial
        default: .variable(isEscaped: sigil == nil)
        }
    }

    private mutating func open(_ scope: Tag.Scope, name: String, at start: TagPlace)
        throws(MustacheError) -> Tag.Kind
    {
        guard unclosed.count < Self.deepestNesting else {
            throw start.error("tags are nested more than \(Self.deepestNesting) deep")
        }
        unclosed.append((scope, name, start))
        return .open(scope)
    }

    private mutating func close(_ name: String, at start: TagPlace) throws(MustacheError)
        -> Tag.Kind
    {
        guard let open = unclosed.popLast() else {
            throw start.error("\(closingTag(name)) closes nothing")
        }
        guard open.name == name else {
            throw start.error(
                "expected \(closingTag(open.name)) for line \(open.place.line), "
                    + "found \(closingTag(name))"
            )
        }
        return .close(open.scope)
    }

    private func closingTag(_ name: String) -> String {
        "'\(opener)/\(name)\(closer)'"
    }

    @discardableResult
    private mutating func take(upTo end: Int) -> ArraySlice<UInt8> {
        let taken = rest[..<end]
        rest = rest[end...]
        for byte in taken where !UTF8.isContinuation(byte) {
            (place.line, place.column) =
                byte == .lineFeed ? (place.line + 1, 1) : (place.line, place.column + 1)
        }
        return taken
    }
}
