import BookModel
import ByteText

extension MarkdownExtension {
    /// Reads the mentions. `FootnoteDefinition` is part of the block structure.
    static let footnotes = MarkdownExtension(
        inlineRule: InlineRule(
            triggers: Array("^".utf8),
            apply: { $1.isInLink ? $0 : $1.footnotes.mentions(in: $0, of: $1.mapped) }))
}

/// A chapter's footnotes, numbered by their first mention.
struct Footnotes {
    /// A file that a chapter includes has labels of its own.
    struct Name: Hashable {
        var label: String
        var file: String
    }

    private let names: Set<Name>
    /// For a mention whose own file does not define its label: the chapter's definition, or else
    /// the first.
    private var shared: [String: Name] = [:]
    private var numbers: [Name: Int] = [:]
    private var definitions: [(name: Name, blocks: [Block])] = []

    init(in text: MappedBytes, chapter: String) {
        let names = text.standIns.compactMap {
            if case .footnote(let name) = $0.standIn { name } else { nil }
        }
        self.names = Set(names)
        for name in names where shared[name.label] == nil || name.file == chapter {
            shared[name.label] = name
        }
    }

    /// As with links, a mention leads to the first definition of its name. Those that no mention
    /// leads to come last, so that no text is lost.
    var all: [[Block]] {
        var unclaimed = numbers
        var notes = [[Block]](repeating: [], count: numbers.count)
        for (name, blocks) in definitions {
            if let number = unclaimed.removeValue(forKey: name) {
                notes[number] = blocks
            } else {
                notes.append(blocks)
            }
        }
        return notes
    }

    var isEmpty: Bool { names.isEmpty }

    func defines(_ label: String) -> Bool {
        shared[label] != nil
    }

    /// Reads `[^label]`. Labels match in any case.
    static func label(at start: Int, in bytes: [UInt8]) -> (label: String, end: Int)? {
        guard bytes[at: start] == "[", bytes[at: start + 1] == "^" else { return nil }
        let close = bytes.skipping(from: start + 2) { $0 != "]" && $0 != "[" && $0 != "\n" }
        guard close > start + 2, bytes[at: close] == "]" else { return nil }
        return (bytes.string(start + 2..<close).lowercased(), close + 1)
    }

    mutating func define(_ name: Name, as blocks: [Block]) {
        definitions.append((name, blocks))
    }

    func removingMentions(from words: String) -> String {
        guard !isEmpty, words.hasBytes("[^") else { return words }
        return words.replacing(/\[\^([^\[\]]+)\]/) { defines($0.1.lowercased()) ? "" : $0.0 }
    }

    mutating func mentions(in pieces: [InlinePiece], of mapped: MappedBytes) -> [InlinePiece] {
        pieces.replacingText { text, from, piece in
            for start in from..<text.count {
                guard let (label, end) = Self.label(at: start, in: text),
                    let fallback = shared[label]
                else { continue }
                let own = Name(
                    label: label,
                    file: mapped.origin(of: piece.place(of: start..<end).lowerBound).file.name)
                let name = names.contains(own) ? own : fallback
                let number = numbers[name] ?? numbers.count
                numbers[name] = number
                return (start..<end, .footnote(number))
            }
            return nil
        }
    }
}
