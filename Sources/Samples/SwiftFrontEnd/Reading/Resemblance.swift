import ByteText
import SwiftScanner

/// What some text reads like, judged line by line and without the parser, so that broken Swift is
/// still Swift.
struct Resemblance {
    enum Sign {
        /// A line that hardly another language would have.
        case swift
        /// A call or an assignment, as in many languages.
        case statement
        case objectiveC, otherLanguage, shell, toolOutput
        /// Plain words in a row.
        case words
        /// Brackets, and whatever else says nothing.
        case neutral
    }

    private static let objectiveCDirectives: Set = [
        "interface", "implementation", "end", "property", "synthesize", "selector", "protocol",
        "autoreleasepool",
    ]
    private static let foreignKeywords: Set = [
        "fn", "fun", "def", "val", "const", "function", "impl", "use", "pub", "trait", "interface",
        "namespace", "void",
        "export", "using", "from", "type", "object", "data",
    ]
    private static let commands: Set = [
        "$", "swift", "git", "cd", "brew", "pod", "xcodebuild", "sudo", "curl", "mkdir",
    ]

    private var counts: [Sign: Int] = [:]
    private var semicolons = 0

    init(_ scan: Scan) {
        for line in scan.lines {
            // A line of parameters, such as `from start: Int`, would pass for words or for another
            // language.
            let isInList = [",", "("].contains(scan.code[at: line.startIndex - 1]?.text)
            counts[isInList ? .neutral : Self.sign(of: Array(line)), default: 0] += 1
            if line.last?.text == ";" { semicolons += 1 }
        }
    }

    subscript(sign: Sign) -> Int { counts[sign] ?? 0 }

    var isObjectiveC: Bool { self[.objectiveC] > self[.swift] }

    /// It has no sign of another language.
    var maybeSwift: Bool {
        let code = self[.swift] + self[.statement]
        return !isObjectiveC && self[.otherLanguage] + self[.shell] + self[.toolOutput] == 0
            && semicolons * 3 <= code && self[.words] * 2 <= code
    }

    var isSwift: Bool { self[.swift] > 0 && maybeSwift }

    private static func sign(of line: [Lexeme]) -> Sign {
        let words = line.map(\.text)
        if isObjectiveC(line) { return .objectiveC }
        if isToolOutput(words) { return .toolOutput }
        if commands.contains(words[0]), let next = line[at: 1], !line[0].touches(next),
            next.kind != .symbol,
            next.kind != .opener
        {
            return .shell
        }
        if isOtherLanguage(line) { return .otherLanguage }
        if startsSwift(Array(line.drop { Vocabulary.modifiers.contains($0.text) })) {
            return .swift
        }
        if hasPlainWords(line) { return .words }
        let neighbours = zip(line, line.dropFirst())
        let isCall = neighbours.contains { $0.kind == .word && $1.text == "(" && $0.touches($1) }
        guard isCall || words.contains("=") || words[0] == "return" else { return .neutral }
        let startsAsCall =
            line[0].kind == .word && [".", "(", "=", "?", "!"].contains(line[at: 1]?.text)
        let hasLabel = line.indices.contains { words[$0] == "(" && line[at: $0 + 2]?.text == ":" }
        let mayBePrinted = words[0].utf8.first?.isUppercase == true && !words.contains(".")
        return startsAsCall && hasLabel && !mayBePrinted ? .swift : .statement
    }

    private static func startsSwift(_ line: [Lexeme]) -> Bool {
        guard let second = line[at: 1] else { return false }
        let third = line[at: 2]?.text
        let namesType = second.text.utf8.first?.isUppercase == true
        switch line[0].text {
        case "@": return line.contains { Vocabulary.declarations.contains($0.text) }
        case "func": return third == "(" || third == "<"
        case "let", "var": return third == "=" || third == ":"
        case "typealias", "associatedtype": return namesType
        case "import": return namesType && line.count == 2
        case "init":
            return ["(", "?"].contains(second.text)
                && line.contains { $0.text == "{" || $0.text == ":" }
        case "guard": return second.text == "let" || line.contains { $0.text == "else" }
        case "if", "while": return ["let", "var", "case", "#"].contains(second.text)
        case "case": return second.text == "." || second.text == "let"
        case "for": return third == "in" && line.contains { $0.text == "{" }
        case "class" where second.text == "func": return true
        case let word:
            return Vocabulary.types.contains(word) && namesType
                && ["{", ":", "<", ".", "where"].contains(third)
        }
    }

    private static func isObjectiveC(_ line: [Lexeme]) -> Bool {
        let (first, second) = (line[0].text, line[at: 1]?.text)
        if first == "#" { return second == "import" || second == "pragma" }
        if first == "-" || first == "+", second == "(",
            line.dropLast().contains(where: { $0.text == ")" })
        {
            return zip(line, line.dropFirst()).contains { $0.text == ")" && $1.kind == .word }
        }
        if first == "[", line.last?.text == ";" { return true }
        if line.last?.text == ";", line[0].kind == .word, second == "*", line[at: 4]?.text == "[" {
            return true
        }
        return zip(line, line.dropFirst()).contains {
            $0.text == "@" && $0.touches($1)
                && ($1.kind == .literal || objectiveCDirectives.contains($1.text))
        }
    }

    private static func isToolOutput(_ words: [String]) -> Bool {
        if words.allSatisfy({ $0.hasPrefix("^") || $0.hasPrefix("~") })
            || words.starts(with: ["(", "lldb", ")"])
        {
            return true
        }
        // `error:` is also a label in a call or a signature, whose line ends differently.
        guard ![",", ")", "{"].contains(words.last) else { return false }
        let severity = words.indices.dropLast(3).first { index in
            ["error", "warning"].contains(words[index]) && words[index + 1] == ":"
                && (index == 0 || [":", "Fatal", "fatal"].contains(words[index - 1]))
        }
        guard let severity else { return false }
        return words[(severity + 2)...].count { $0.utf8.first?.isLetter == true } > 2
    }

    private static func isOtherLanguage(_ line: [Lexeme]) -> Bool {
        let (first, second) = (line[0].text, line[at: 1])
        if foreignKeywords.contains(first), second?.kind == .word, second?.text != "in" {
            return true
        }
        if first == "let" && second?.text == "mut" || first == "#" && second?.text == "include" {
            return true
        }
        if first == "package", line.count == 2 { return true }
        if first == "class", line.last?.text == ":" || line[at: 2]?.text == "extends" {
            return true
        }
        if first == "console" || first == "fmt" || first == "document", second?.text == "." {
            return true
        }
        return line.contains { $0.text == "=>" || $0.text == "function" && first == "var" }
            || zip(line, line.dropFirst()).contains {
                $0.text == ":" && $0.touches($1) && ($1.text == ":" || $1.text == "=")
                    || $0.text == "new" && $1.kind == .word
            }
    }

    /// Three in a row, or two that label a value, as in `pool size: 3`.
    private static func hasPlainWords(_ line: [Lexeme]) -> Bool {
        var (run, isInBrackets) = (0, false)
        for lexeme in line where lexeme.kind != .literal {
            if run == 2, lexeme.text == ":", !isInBrackets, line.last?.text != "{" { return true }
            isInBrackets = isInBrackets || lexeme.kind == .opener
            run = lexeme.kind == .word && !Vocabulary.all.contains(lexeme.text) ? run + 1 : 0
            if run == 3 { return true }
        }
        return false
    }
}
