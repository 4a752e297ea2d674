import ByteText
import Foundation

/// One graph as `dot` is given it. Its lines are the author's.
struct DOTSource: Sendable {
    /// Times is Graphviz's own default. These cannot be options of `dot`, which would overrule the
    /// author's.
    private static let defaults = ["graph", "node", "edge"].map { "\($0)[fontname=Helvetica];" }
        .joined()
    private static let engineChoice = try? NSRegularExpression(pattern: #"layout"?\s*="#)

    let text: [UInt8]
    /// `layout=neato` stays in force for the later graphs of a run.
    let choosesEngine: Bool

    /// What follows the first graph is judged here, because newer versions of Graphviz ignore it
    /// without a message.
    init(_ dot: String) throws(DiagramFault) {
        var bytes = Array(dot.utf8)
        let tokens = DOTTokens(in: bytes)
        guard !tokens.offsets.isEmpty else {
            throw .mistake("there is no graph here; write one as 'digraph { a -> b }'")
        }
        if let end = tokens.endOfFirstGraph {
            let rest = tokens.offsets.filter { $0 >= end && bytes[$0] != ";" }
            if let first = rest.first {
                let message =
                    rest.contains { bytes[$0] == "{" }
                    ? "there is more than one graph here; give each its own fence"
                    : "syntax error in DOT: the graph has ended before this; "
                        + "is there a '}' too many?"
                throw .mistake(message, line: Self.lineCount(of: bytes[...first]))
            }
            bytes.removeSubrange(end...)
        }
        if let brace = tokens.offsets.first(where: { bytes[$0] == "{" }) {
            bytes.insert(contentsOf: Self.defaults.utf8, at: brace + 1)
        }
        text = bytes
        choosesEngine =
            Self.engineChoice?.firstMatch(in: dot, range: NSRange(dot.startIndex..., in: dot))
            != nil
    }

    var lineCount: Int { Self.lineCount(of: text[...]) }

    private static func lineCount(of text: ArraySlice<UInt8>) -> Int {
        text.dropLast().count { $0 == "\n" } + 1
    }
}

/// Where DOT has something other than blanks and comments. Only the first byte of a string is
/// listed.
private struct DOTTokens {
    private(set) var offsets: [Int] = []
    private(set) var endOfFirstGraph: Int?

    init(in dot: [UInt8]) {
        var (index, depth) = (0, 0)
        while index < dot.count {
            if dot.has("/*", at: index) {
                index = dot.find("*/", from: index + 2).map { $0 + 2 } ?? dot.count
            } else if dot.has("//", at: index) || dot[index] == "#" {
                index = dot[index...].firstIndex(of: .lineFeed) ?? dot.count
            } else {
                if dot[index] > .space { offsets.append(index) }
                if dot[index] == "{" { depth += 1 }
                if dot[index] == "}" {
                    depth -= 1
                    if depth == 0, endOfFirstGraph == nil { endOfFirstGraph = index + 1 }
                }
                index = Self.end(ofTokenAt: index, in: dot)
            }
        }
    }

    private static func end(ofTokenAt start: Int, in dot: [UInt8]) -> Int {
        var index = start + 1
        if dot[start] == "\"" {
            while index < dot.count, dot[index] != "\"" {
                index += dot[index] == "\\" ? 2 : 1
            }
            return index + 1
        }
        var openBrackets = dot[start] == "<" ? 1 : 0
        while index < dot.count, openBrackets > 0 {
            if dot[index] == "<" { openBrackets += 1 }
            if dot[index] == ">" { openBrackets -= 1 }
            index += 1
        }
        return index
    }
}
