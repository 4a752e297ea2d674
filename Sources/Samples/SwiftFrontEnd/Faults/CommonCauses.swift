import BookModel
import SwiftScanner

/// What often breaks a line in a book. Only a line that the parser has rejected is searched for
/// these.
struct CommonCauses {
    private static let entities = ["lt": "<", "gt": ">", "amp": "&", "quot": "\""]
    private static let typography = ["–": "-", "—": "-", "−": "-", "→": "->"]

    private let line: [Lexeme]
    private let words: [String]

    init(in line: [Lexeme]) {
        self.line = line
        words = line.map(\.text)
    }

    var fault: SyntaxFault? {
        line.indices.lazy.compactMap(pastedText).first ?? wrongKeyword
            ?? line.indices.lazy.compactMap(otherLanguageSyntax).first
    }

    /// What a web page, a word processor or a writer's shorthand left in the line.
    private func pastedText(at index: Int) -> SyntaxFault? {
        let (lexeme, previous, next) = (line[index], line[at: index - 1], line[at: index + 1])
        if lexeme.text.hasSuffix("&"), let next, line[at: index + 2]?.text == ";",
            let character = Self.entities[next.text]
        {
            return SyntaxFault(
                "'&\(next.text);' is HTML, which a fence does not decode",
                at: lexeme.range.upperBound - 1..<next.range.upperBound + 1,
                fix: "write '\(character)'")
        }
        if let plain = Self.typography[lexeme.text] {
            return SyntaxFault(
                "'\(lexeme.text)' is typography, not Swift", at: lexeme.range,
                fix: "write '\(plain)'")
        }
        if lexeme.text.hasPrefix("‘") || lexeme.text == "'" {
            let quotes = lexeme.text == "'" ? "single quotes" : "curly single quotes"
            return SyntaxFault(
                "\(quotes) cannot delimit a string", at: lexeme.range,
                fix: "use straight double quotes")
        }
        guard ["=", ":", "(", ","].contains(previous?.text) else {
            guard next == nil, ["❌", "✅", "⚠️", "⛔️", "🛑"].contains(lexeme.text) else { return nil }
            return SyntaxFault(
                "'\(lexeme.text)' is read as code here", at: lexeme.range, fix: "put '//' before it"
            )
        }
        guard lexeme.text == "<" && next?.kind == .word || lexeme.text == "???" else { return nil }
        return SyntaxFault(
            "this looks like a placeholder, but is not one of Swift's", at: lexeme.range,
            fix: "write it as <#name#>")
    }

    var wrongKeyword: SyntaxFault? {
        let line = Array(line.drop { Vocabulary.modifiers.contains($0.text) })
        guard let word = line.first, word.kind == .word,
            let meant = Vocabulary.keyword(meantBy: word.text),
            let next = line[at: 1],
            next.kind == .word || next.text == "(" && Vocabulary.functions.contains(meant)
        else { return nil }
        return SyntaxFault(
            "'\(word.text)' is not a Swift keyword", at: word.range, fix: "did you mean '\(meant)'?"
        )
    }

    /// How another language, or a generated interface, would say it.
    private func otherLanguageSyntax(at index: Int) -> SyntaxFault? {
        let (lexeme, previous, next) = (line[index], line[at: index - 1], line[at: index + 1])
        let fix: String
        switch lexeme.text {
        case "@" where next?.kind == .literal:
            return SyntaxFault(
                "a string that starts with '@' is Objective-C", at: lexeme.range,
                fix: "remove the '@'")
        case "default" where previous?.text == "=":
            return SyntaxFault(
                "'= default' is how a generated interface hides a value", at: lexeme.range,
                fix: "write the value, or '...'")
        case ":" where previous?.text == ")" && words.prefix(4).contains("func"):
            return SyntaxFault(
                "a function's result follows '->', not ':'", at: lexeme.range, fix: "write '->'")
        case "new" where next?.kind == .word && previous?.endsOperand != true: fix = "remove it"
        case "extends" where index > 1 && next?.kind == .word,
            "implements" where index > 1 && next?.kind == .word:
            fix = "list the superclass and the protocols after a ':'"
        case "elseif" where previous?.text == "}", "elif" where previous?.text == "}":
            fix = "write 'else if'"
        default: return nil
        }
        return SyntaxFault("'\(lexeme.text)' is not a Swift keyword", at: lexeme.range, fix: fix)
    }
}
