import ByteText

/// The parts of a file between VitePress's `#region name` and `#endregion`, or Material for
/// MkDocs's `--8<-- [start:name]` and `--8<-- [end:name]`.
struct Regions: Sendable {
    /// All the regions of each name, or the first section. One that never ends is not here.
    private(set) var lines: [String: [Range<Int>]] = [:]
    private(set) var regionMarkers: Set<Int> = []
    /// Unlike a `#region`, these mean nothing in any language, so no include shows them.
    private(set) var sectionMarkers: Set<Int> = []

    init(in source: SourceFile) {
        findSections(in: source)
        findRegions(in: source)
    }

    private mutating func findSections(in source: SourceFile) {
        let bytes = source.bytes
        var starts: [String: Int] = [:]
        var offset = 0
        while let mark = bytes.find("8<-", from: offset) {
            offset = bytes.lineEnd(from: mark)
            let bracket = bytes.skipping(from: mark + 2) { $0 == "-" || $0.isBlank }
            guard bytes[at: bracket] == "[",
                let close = bytes.find(byte: "]", from: bracket, to: offset),
                case let words = bytes.string(bracket + 1..<close).split(separator: ":").map(
                    \.trimmed),
                words.count == 2, ["start", "end"].contains(words[0])
            else { continue }
            let line = source.lines.line(at: mark)
            sectionMarkers.insert(line)
            if words[0] == "start" {
                starts[words[1]] = starts[words[1]] ?? line
            } else if let start = starts[words[1]], lines[words[1]] == nil {
                lines[words[1]] = [start + 1..<line]
            }
        }
    }

    private mutating func findRegions(in source: SourceFile) {
        let bytes = source.bytes
        let sections = Set(lines.keys)
        var open: [(name: String, line: Int)] = []
        var offset = 0
        while let word = bytes.find("region", from: offset) {
            let text = bytes.line(at: word)
            offset = text.upperBound
            let isEnd = bytes.has("end", at: word - 3)
            let lead = bytes[text.lowerBound..<word - (isEnd ? 3 : 0)]
            let letters = String(decoding: lead.filter(\.isAlphanumeric), as: UTF8.self)
            let after = word + "region".utf8.count
            guard ["", "pragma"].contains(letters), lead.contains(where: { $0.isOne(of: "#/") }),
                bytes[at: after].isWhitespace
            else { continue }
            let line = source.lines.line(at: word)
            let name = bytes.skippingSpaces(from: after)
            if !isEnd {
                open.append(
                    (bytes.string(name..<bytes.skipping(from: name, while: \.isInName)), line))
            } else if let start = open.popLast() {
                regionMarkers.formUnion([start.line, line])
                if !sections.contains(start.name) {
                    lines[start.name, default: []].append(start.line + 1..<line)
                }
            }
        }
    }
}
