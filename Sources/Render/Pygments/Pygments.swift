import BookModel
import Foundation
import Host

/// Colours for languages other than Swift, from one Python process for all of a build's samples.
package enum Pygments {
    private static let otherwiseShown: Set = [
        "", "swift", "dot", "graphviz", "mermaid", "output", "text", "txt", "plain", "plaintext",
        "none", "nohighlight",
    ]

    private static let kindsByName = Dictionary(
        uniqueKeysWithValues: Token.Kind.allCases.map { ("\($0)", $0) })

    package static func handles(_ language: String) -> Bool {
        !otherwiseShown.contains(language)
    }

    /// The tokens of each sample. One has none if its language is unknown, or if its lexer fails or
    /// hangs.
    package static func tokens(of samples: [(language: String, code: String)]) throws(ToolFailure)
        -> [[Token]]
    {
        try tokens(of: samples, interpreters: Subprocess.find("python3") + pygmentizeInterpreters)
    }

    static func tokens(of samples: [(language: String, code: String)], interpreters: [String])
        throws(ToolFailure)
        -> [[Token]]
    {
        var script = PythonScript(
            EmbeddedFiles.all["highlight.py", default: ""], needing: "pygments")
        script.interpreters = interpreters
        let answers = try script.answers(to: samples.map { [$0.language, $0.code] })
        return try zip(answers, samples).map { answer, sample throws(ToolFailure) in
            tokens(in: try answer.get(), codeLength: sample.code.utf8.count)
        }
    }

    /// Homebrew and pipx give Pygments a Python of its own, which only the first line of
    /// `pygmentize` names.
    private static var pygmentizeInterpreters: [String] {
        Subprocess.find("pygmentize").compactMap { path in
            let script = (try? String(contentsOfFile: path, encoding: .utf8)) ?? ""
            return script.prefixMatch(of: /#!\s*(\/\S*python[\d.]*)\s/).map { String($0.1) }
        }
    }

    /// Neighbours of one kind are joined, since Pygments cuts a string at every quote and escape.
    private static func tokens(in line: ArraySlice<UInt8>, codeLength: Int) -> [Token] {
        let words = line.split(separator: UInt8(ascii: " ")).map {
            String(decoding: $0, as: UTF8.self)
        }
        var tokens: [Token] = []
        for index in stride(from: 0, to: words.count - 2, by: 3) {
            guard let kind = kindsByName[words[index]], var start = Int(words[index + 1]),
                let end = Int(words[index + 2]),
                tokens.last?.range.upperBound ?? 0 <= start, start < end, end <= codeLength
            else { return [] }
            if let last = tokens.last, last.kind == kind, last.range.upperBound == start {
                start = tokens.removeLast().range.lowerBound
            }
            tokens.append(Token(kind, start..<end))
        }
        return tokens
    }
}
