import BookModel
import ByteText
import Foundation

/// The calls that a Mermaid sequence diagram shows. Replies, notes and all else are passed over.
struct SequenceDrawing {
    struct Arrow {
        /// Each end has the names that it may go by: its label and its id.
        var from: [String]
        var to: [String]
        /// Nil if the label is prose.
        var method: String?
        var span: SourceSpan
    }

    enum Item {
        case arrow(Arrow)
        /// A block such as `loop` or `par`. Its branches may happen in any order among themselves.
        case block(repeats: Int, branches: [[Item]])
    }

    private static let deepestBlock = 100
    private static let openers: Set<Substring> = [
        "loop", "alt", "opt", "par", "par_over", "critical", "break", "rect", "box",
    ]
    private static let dividers: Set<Substring> = ["else", "and", "option"]

    private(set) var items: [Item] = []
    private(set) var hasArrow = false
    private var lines: ArraySlice<(text: String, span: SourceSpan)>
    private var labels: [String: String] = [:]

    /// Nil for another kind of diagram.
    init?(_ code: MappedText) {
        let bytes = Array(code.text.utf8)
        let all = code.lineRanges.map(bytes.trimming).filter { !bytes.has("%%", at: $0.lowerBound) }
            .flatMap { line in
                Self.unescaped(bytes.string(line)).split(separator: ";").map {
                    (text: String($0).trimmed, span: code.span(of: line))
                }
            }
        guard let start = all.firstIndex(where: { $0.text.hasPrefix("sequenceDiagram") }) else {
            return nil
        }
        lines = all[(start + 1)...]
        while !lines.isEmpty { items += readBranches(depth: 0).joined() }
    }

    /// Decodes Markdown's `\_` and Mermaid's `#95;`.
    private static func unescaped(_ text: String) -> String {
        guard text.hasBytes("#") || text.hasBytes("\\") else { return text }
        return text.replacing("\\_", with: "_").replacing(/&?#(\w+);/) { escape in
            UInt32(escape.1).flatMap(Unicode.Scalar.init).map(String.init) ?? " "
        }
    }

    /// Reads up to the `end` of the block that is open.
    private mutating func readBranches(depth: Int) -> [[Item]] {
        var branches: [[Item]] = [[]]
        while let (text, span) = lines.popFirst(), text.lowercased() != "end" {
            let keyword = text.prefix { !$0.isWhitespace }.lowercased()[...]
            if Self.openers.contains(keyword), depth < Self.deepestBlock {
                let count = text.wholeMatch(of: /loop\s+(\d+) times/).map { Int($0.1) ?? .max }
                let inside = readBranches(depth: depth + 1)
                branches[branches.count - 1].append(.block(repeats: count ?? 1, branches: inside))
            } else if Self.dividers.contains(keyword) {
                branches.append([])
            } else if let match = text.wholeMatch(
                of: /(?:create\s+)?(?:participant|actor)\s+(.+?)(?:@\{.*\})?\s+as\s+(.+)/)
            {
                // A label may be `keeper: Keeper`, or `Order Service` for `OrderService`.
                let label = match.2.replacing(/<br\s*\/?>|["\s]/, with: "").split(separator: ":")
                labels[String(match.1)] = label.last.map(String.init)
            } else if let arrow = arrow(text, at: span) {
                branches[branches.count - 1].append(.arrow(arrow))
                hasArrow = true
            }
        }
        return branches
    }

    /// A dotted arrow, which is a reply, has a second hyphen.
    private func arrow(_ text: String, at span: SourceSpan) -> Arrow? {
        guard
            let match = text.wholeMatch(
                of: /([^:<>-]+?)\s*-(?:>>|>|x|\))\s*[+-]?\s*([^:]+?)\s*:\s*(.*)/)
        else { return nil }
        func names(_ id: Substring) -> [String] {
            [labels[String(id)], String(id)].compactMap(\.self)
        }
        let method =
            match.3.firstMatch(of: /([\w$?!]+)(?:[<~][^()]*[>~])?\(/)?.1
            ?? match.3.wholeMatch(of: /[\w$?!#]+/)?.0
        return Arrow(
            from: names(match.1), to: names(match.2), method: method.map(ProgramOutline.methodName),
            span: span)
    }
}
