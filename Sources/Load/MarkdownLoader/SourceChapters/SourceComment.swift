import BookModel
import ByteText

/// A comment that has its lines to itself.
struct SourceComment {
    /// How a language writes comments. Longer markers come first.
    struct Syntax {
        var lineMarkers: [String] = []
        var blocks: [(opener: String, closer: String)] = []

        static let playgroundMarkup = Syntax(lineMarkers: ["//:"], blocks: [("/*:", "*/")])
    }

    private static let documentationMarkers = ["///", "//!", "/**", "/*!", "=begin"]

    /// From its first marker to its end, without the last line feed.
    let range: Range<Int>
    /// Whether its marker is one for documentation. A Python docstring is documentation too.
    let isDocumentation: Bool
    /// The text of each line, without markers, common indentation and line feed.
    private(set) var lines: [Range<Int>] = []

    /// A run of line comments also ends before a line for which `endsRun` holds.
    init?(at start: Int, in bytes: [UInt8], syntax: Syntax, endsRun: (Int) -> Bool = { _ in false })
    {
        func lineMarker(at offset: Int) -> String? {
            syntax.lineMarkers.first { bytes.has($0, at: offset) }
        }
        let marker: String
        if let (opener, closer) = syntax.blocks.first(where: { bytes.has($0.opener, at: start) }) {
            let first = start + opener.utf8.count
            guard let close = Self.close(of: closer, from: first, in: bytes) else { return nil }
            (marker, range) = (opener, start..<close + closer.utf8.count)
            lines = bytes.lines(in: first..<close).map {
                $0.lowerBound..<min($0.upperBound, bytes.lineEnd(from: $0.lowerBound))
            }
        } else if let found = lineMarker(at: start) {
            var (offset, end) = (start, start)
            repeat {
                end = bytes.lineEnd(from: offset)
                lines.append(offset + found.utf8.count..<end)
                offset = bytes.skippingSpaces(from: end + 1)
            } while lineMarker(at: offset) == found && !endsRun(offset)
            (marker, range) = (found, start..<end)
        } else {
            return nil
        }
        isDocumentation =
            Self.documentationMarkers.contains(marker) || marker.hasSuffix("\"")
            || marker.hasSuffix("'")
        let isBlock = !syntax.lineMarkers.contains(marker)
        if marker.hasPrefix("/*"), marker != "/*:" { dropStars(in: bytes) }
        dropIndentation(in: bytes, isBlock: isBlock)
    }

    /// With a line feed after each line.
    func text(in source: MappedBytes) -> MappedBytes {
        lines.reduce(into: MappedBytes()) { text, line in
            text.append(line, of: source)
            text.append("\n", at: line.upperBound, of: source)
        }
    }

    /// Comments nest in some languages and not in others. This counts them as nested, so in the
    /// others a comment with `/*` in it finds no end, and stays in the code.
    private static func close(of closer: String, from start: Int, in bytes: [UInt8]) -> Int? {
        guard closer == "*/" else { return bytes.find(closer, from: start) }
        var (offset, depth) = (start, 1)
        while let close = bytes.find(closer, from: offset) {
            if let open = bytes.find("/*", from: offset, to: close) {
                (offset, depth) = (open + 2, depth + 1)
            } else if depth == 1 {
                return close
            } else {
                (offset, depth) = (close + 2, depth - 1)
            }
        }
        return nil
    }

    /// The column of stars at the left of a block comment, if every line has one.
    private mutating func dropStars(in bytes: [UInt8]) {
        let later = lines.indices.dropFirst().filter { !bytes.trimming(lines[$0]).isEmpty }
        guard later.allSatisfy({ bytes[bytes.trimming(lines[$0]).lowerBound] == "*" }) else {
            return
        }
        for index in later {
            lines[index] = bytes.trimming(lines[index]).lowerBound + 1..<lines[index].upperBound
        }
    }

    /// Also empties the lines that only draw a border. A block's first line follows its opener, so
    /// its indentation says nothing about the others.
    private mutating func dropIndentation(in bytes: [UInt8], isBlock: Bool) {
        for index in lines.indices where bytes[lines[index]].allSatisfy({ $0.isOne(of: " \t/*#") })
        {
            lines[index] = lines[index].prefix(0)
        }
        func indent(of line: Range<Int>) -> Int {
            bytes.trimming(line).lowerBound - line.lowerBound
        }
        let common = lines.dropFirst(isBlock ? 1 : 0).filter { !$0.isEmpty }.map(indent).min() ?? 0
        lines = lines.enumerated().map { index, line in
            line.dropFirst(isBlock && index == 0 ? indent(of: line) : common)
        }
    }
}

extension SourceComment.Syntax {
    /// `language` is as `SourcePath` gives it.
    init(of language: String) {
        switch language {
        case "python":
            let quotes = ["\"\"\"", "'''"]
            self.init(lineMarkers: ["#"], blocks: quotes.flatMap { [($0, $0), ("r" + $0, $0)] })
        case "ruby": self.init(lineMarkers: ["#"], blocks: [("=begin", "=end")])
        case "elixir", "perl", "julia", "nim", "crystal": self.init(lineMarkers: ["#"])
        case "haskell", "lua", "erlang", "clojure", "ocaml", "vb.net": self.init()
        default:
            self.init(
                lineMarkers: ["///", "//!", "//"], blocks: ["/**", "/*!", "/*"].map { ($0, "*/") })
        }
    }
}
