import BookModel
import ByteText

/// A file of the index: `pbSearch.add("name", [values])`, with the values in JSON, so that any text
/// stays data.
struct Script {
    /// By byte. With `<` escaped, a script stays whole even inside a page.
    private static let needsEscape = (0...UInt8.max).map {
        $0 < .space || #""\<"#.utf8.contains($0)
    }

    private let name: String
    private var bytes: [UInt8]

    init(name: String) {
        self.name = name
        bytes = Array("pbSearch.add(\"\(name)\",[".utf8)
    }

    static func url(of name: String) -> String {
        SiteURL.searchFolder + name + ".js"
    }

    var file: SiteFile {
        SiteFile(url: Self.url(of: name), bytes: bytes + "])\n".utf8)
    }

    mutating func list<Items: Sequence>(
        _ items: Items, each write: (inout Script, Items.Element) -> Void
    ) {
        startValue(with: "[")
        for item in items { write(&self, item) }
        bytes.append(UInt8(ascii: "]"))
    }

    mutating func number(_ number: Int) {
        startValue(with: String(number))
    }

    /// - Parameter collapsingSpace: Whether each run of white space becomes one space, and none is
    ///   left at the ends.
    ///   Code, which stands between two of `Section.codeMark`, keeps its own.
    mutating func string(_ text: String, collapsingSpace: Bool = false) {
        startValue(with: "\"")
        let needsEscape = Self.needsEscape
        var text = text
        text.withUTF8 { text in
            var copied = 0
            var previous = UInt8.space
            var isInCode = false
            for (offset, byte) in text.enumerated() {
                defer { previous = byte }
                guard needsEscape[Int(byte)] || max(byte, previous) <= .space else { continue }
                bytes += Bytes(rebasing: text[copied..<offset])
                copied = offset + 1
                if byte == Section.codeMark { isInCode.toggle() }
                if byte > .space || !collapsingSpace || isInCode || byte == Section.codeMark {
                    appendEscape(for: byte)
                } else if previous > .space {
                    bytes.append(.space)
                }
            }
            bytes += Bytes(rebasing: text[copied...])
        }
        if collapsingSpace, bytes.last == .space { bytes.removeLast() }
        bytes.append(UInt8(ascii: "\""))
    }

    /// For bytes that need no escaping, as words and postings never do.
    mutating func string(plain text: [UInt8]) {
        startValue(with: "\"")
        bytes += text
        bytes.append(UInt8(ascii: "\""))
    }

    private mutating func startValue(with opening: String) {
        if bytes.last != UInt8(ascii: "[") { bytes.append(UInt8(ascii: ",")) }
        bytes += opening.utf8
    }

    private mutating func appendEscape(for byte: UInt8) {
        if byte == .space {
            bytes.append(byte)
        } else if byte == .lineFeed || byte == "\r" {
            bytes += (byte == .lineFeed ? #"\n"# : #"\r"#).utf8
        } else if byte < .space || byte == UInt8(ascii: "<") {
            bytes += ((byte < 0x10 ? "\\u000" : "\\u00") + String(byte, radix: 16)).utf8
        } else {
            bytes += [UInt8(ascii: "\\"), byte]
        }
    }
}
