import BookModel
import ByteText

extension MarkdownExtension {
    /// The host's name is found fastest by its rarest letter.
    static let gravizo = MarkdownExtension(directives: [
        Directive(
            "![", "<img", expand: GravizoImage.expand,
            mayOccur: { bytes, _ in bytes.find("zo.com/", from: 0) != nil })
    ])
}

/// An image whose URL is a DOT graph for g.gravizo.com to draw. We draw it ourselves.
///
/// The graph is often written out over many lines, which CommonMark does not take for an image at
/// all.
private struct GravizoImage {
    static let host = "g.gravizo.com/"

    var range: Range<Int>
    private var graph: Range<Int>
    private var alternativeText = ""
    private var title = ""

    /// `![text](URL "title")` or `<img src='URL'>`.
    init?(at start: Int, in prose: inout ProseWalker) {
        let bytes = prose.bytes
        if bytes[start] == "!" {
            guard let label = prose.end(ofTagAt: start, opener: "![", closer: "]("),
                let first = Self.graphStart(
                    inURLAt: label + (bytes[at: label] == "<" ? 1 : 0), in: bytes),
                let (last, end) = Self.graphEnd(
                    from: first, to: prose.find(Self.host, from: first), in: bytes)
            else { return nil }
            (range, graph) = (start..<end, first..<last)
            alternativeText = bytes.string(start + 2..<label - 2)
            let quoted = bytes[last..<end].split(omittingEmptySubsequences: false) { $0 == "\"" }
            if quoted.count > 2 { title = String(decoding: quoted[1], as: UTF8.self) }
        } else {
            guard let source = prose.end(ofTagAt: start, opener: "<img", closer: "src="),
                let first = Self.graphStart(inURLAt: source + 1, in: bytes),
                let last = prose.find(bytes.string(source..<source + 1), from: first),
                let close = prose.find(">", from: last)
            else { return nil }
            (range, graph) = (start..<close + 1, first..<last)
            let attributes = HTMLFragment(Array(bytes[start...source] + bytes[last...close]))
                .attributes
            alternativeText = attributes.first { $0.name == "alt" }?.value ?? ""
        }
    }

    func code(in prose: ProseWalker) -> StandInCode {
        var code = MappedBytes()
        for line in prose.contentLines(in: graph) {
            let written = Array(prose.bytes[line])
            if case let decoded = Self.percentDecoded(written), decoded != written {
                // All the lines that were encoded stand on this one.
                for part in decoded.split(whereSeparator: { $0 == "\n" || $0 == "\r" }) {
                    code.append(
                        String(decoding: part, as: UTF8.self) + "\n", at: line.lowerBound,
                        of: prose.mapped)
                }
            } else {
                code.append(line, of: prose.mapped)
            }
        }
        code = code[code.bytes.trimming(code.bytes.indices)]
        code.append("\n", at: graph.upperBound, of: prose.mapped)
        var block = StandInCode(info: "dot", code: code, at: prose.mapped.span(of: range))
        block.form = .image(alternativeText: alternativeText, title: title)
        return block
    }

    /// A `%` that starts no escape stays, since a graph that is written out may have one in a
    /// label.
    private static func percentDecoded(_ text: [UInt8]) -> [UInt8] {
        var decoded: [UInt8] = []
        var offset = 0
        while offset < text.count {
            let mayEscape =
                text[offset] == "%" && offset + 2 < text.count && text[offset + 1].isAlphanumeric
            let byte = mayEscape ? UInt8(text.string(offset + 1..<offset + 3), radix: 16) : nil
            decoded.append(byte ?? text[offset])
            offset += byte == nil ? 1 : 3
        }
        return decoded
    }

    /// The service also draws PlantUML and SVG; those stay images.
    private static func graphStart(inURLAt url: Int, in bytes: [UInt8]) -> Int? {
        guard
            let origin = ["https://", "http://", "//"].map({ $0 + host }).first(where: {
                bytes.has($0, at: url)
            })
        else { return nil }
        let query = bytes.skipping(from: url + origin.utf8.count, while: \.isLetter)
        let word = skippingSpace(from: query + 1, in: bytes)
        let isDOT = ["digraph", "graph", "strict"].contains { bytes.has(anyCase: $0, at: word) }
        return bytes[at: query] == "?" && isDOT ? query + 1 : nil
    }

    /// The first closing brace outside a string that the image's `)` follows, before the next such
    /// image.
    private static func graphEnd(from start: Int, to limit: Int?, in bytes: [UInt8]) -> (
        graph: Int, image: Int
    )? {
        var isQuoted = false
        for offset in start..<(limit ?? bytes.count) {
            if bytes[offset] == "\n" { isQuoted = false }
            if bytes[offset] == "\"", bytes[offset - 1] != "\\" { isQuoted.toggle() }
            guard !isQuoted, bytes[offset] == "}" || bytes.has(anyCase: "%7d", at: offset) else {
                continue
            }
            let end = offset + (bytes[offset] == "}" ? 1 : 3)
            var next = skippingSpace(from: end, in: bytes)
            if bytes[at: next] == "\"" {
                next = bytes.skippingSpaces(from: bytes.skipping(from: next + 1) { $0 != "\"" } + 1)
            }
            if bytes[at: next] == ")" { return (end, next + 1) }
        }
        return nil
    }

    /// Also skips what is encoded, a semicolon, and the `>` of a quote or of a URL in angle
    /// brackets.
    private static func skippingSpace(from start: Int, in bytes: [UInt8]) -> Int {
        var offset = start
        while true {
            offset = bytes.skipping(from: offset) { $0.isWhitespace || $0 == ";" || $0 == ">" }
            guard
                ["%20", "%0a", "%0d", "%09", "%3b"].contains(where: {
                    bytes.has(anyCase: $0, at: offset)
                })
            else {
                return offset
            }
            offset += 3
        }
    }

    static func expand(at start: Int, in prose: inout ProseWalker) -> Bool {
        // A table cell or a heading cannot hold a block.
        guard prose.line.kind != .tableRow, prose.line.kind != .heading,
            var image = GravizoImage(at: start, in: &prose)
        else { return false }
        // A link cannot hold a block either, so one around the image is dropped.
        if prose.bytes[at: start - 1] == "[", prose.bytes.has("](", at: image.range.upperBound),
            let close = prose.find(")", from: image.range.upperBound)
        {
            image.range = start - 1..<close + 1
        }
        prose.replace(image.range, with: image.code(in: prose))
        return true
    }
}
