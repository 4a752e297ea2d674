import BookModel
import BracketMatching
import ByteText
import SwiftScanner

/// Names the forms of Swift 1 and 2 where the parser has rejected one, with today's spelling.
///
/// An edit is offered only where the old form has one meaning.
struct OldSwift {
    private let scan: Scan
    private let complaint: String
    /// The lexemes of the line that the parser rejected, and the first one at or after its
    /// complaint.
    private let line: Range<Int>
    private let here: Int
    private var code: [Lexeme] { scan.code }

    init(_ complaint: Parse.Complaint, onLine line: Range<Int>, of scan: Scan) {
        self.scan = scan
        self.complaint = complaint.message
        self.line = line
        here = scan.code.firstIndex { $0.range.upperBound > complaint.offset } ?? scan.code.count
    }

    var fault: SyntaxFault? {
        sharedBinding ?? bareFunctionType ?? whereInCondition ?? inoutBeforeName ?? markedParameter
            ?? composition
            ?? associatedType ?? doWhile ?? availability ?? withoutEdit
    }

    private var sharedBinding: SyntaxFault? {
        guard let keyword = complaint.wholeMatch(of: /expected '(let|var)' in optional binding/)?.1,
            text(here - 1) == ",", text(here + 1) == "=", let value = code[at: here + 2]
        else { return nil }
        // `count = 0` is more likely a comparison that lost an equals sign.
        let isConstant =
            value.kind == .literal || [".", "true", "false", "nil"].contains(value.text)
            || value.text.first?.isNumber == true
        guard !isConstant else { return nil }
        return removed(
            "binding several names after one '\(keyword)'", at: here,
            now: "write '\(keyword) \(text(here)) = …'",
            edits: [(before(here), keyword + " ")])
    }

    private var bareFunctionType: SyntaxFault? {
        guard complaint == "expected '(' to start function type", here < code.count,
            let arrow = code[here...].firstIndex(where: {
                $0.text.hasSuffix("->") || $0.text == "throws"
            }),
            arrow > here
        else { return nil }
        // In `Int?->Bool` the type ends inside the operator.
        let isApart = ["->", "throws"].contains(text(arrow))
        let type =
            code[here].range
            .lowerBound..<(isApart
            ? code[arrow - 1].range.upperBound : code[arrow].range.upperBound - 2)
        let written = scan.bytes.string(type)
        let isSimple = code[here].sharesLine(with: code[arrow]) && !written.contains("...")
        let today = written == "Void" ? "()" : "(\(written))"
        return removed(
            "a function type without parentheses", at: here,
            now: isSimple ? "write '\(today) ->'" : "put its parameter in parentheses",
            edits: isSimple ? [(type, today)] : [])
    }

    private var whereInCondition: SyntaxFault? {
        let opensCondition = ["if", "guard", "while"].contains(text(line.lowerBound))
        let found =
            text(here) == "where" && complaint.contains("condition")
            ? here : opensCondition ? first("where") : nil
        guard let index = found, index > 0, let next = code[at: index + 1] else { return nil }
        let (word, end) = (code[index], code[index - 1].range.upperBound)
        let edits =
            word.startsLine
            ? [(end..<end, ","), (word.range.lowerBound..<next.range.lowerBound, "")]
            : [(end..<word.range.upperBound, ",")]
        return removed(
            "'where' in a condition", at: index, now: "replace 'where' with a comma",
            edits: index == here && next.sharesLine(with: word) ? edits : [])
    }

    private var inoutBeforeName: SyntaxFault? {
        guard complaint.hasPrefix("'inout' before"), text(here) == "inout",
            let colon = code[here...].prefix(4).firstIndex(where: { $0.text == ":" }),
            colon + 1 < code.count
        else { return nil }
        return removed(
            "'inout' before a parameter's name", at: here, now: "move 'inout' in front of the type",
            edits: [
                (code[here].range.lowerBound..<code[here + 1].range.lowerBound, ""),
                (before(colon + 1), "inout "),
            ])
    }

    private var markedParameter: SyntaxFault? {
        guard first("func") != nil, let index = first("#") else { return nil }
        return removed(
            "'#' before a parameter's name", at: index, in: 2,
            now: "remove the '#': a parameter's name is its label",
            edits: text(index + 2) == ":" ? [(code[index].range, "")] : [])
    }

    private var composition: SyntaxFault? {
        guard let index = first("protocol"), text(index + 1).hasPrefix("<") else { return nil }
        let rest = scan.bytes.string(
            code[index].range.lowerBound..<scan.bytes.lineEnd(from: code[index].range.lowerBound))
        // An optional one would need parentheses.
        let match = rest.prefixMatch(of: /protocol<([\w., ]+)>(?![?!.])/)
        let start = code[index].range.lowerBound
        let edit = match.map {
            (start..<start + $0.0.utf8.count, $0.1.replacing(/\s*,\s*/, with: " & "))
        }
        return removed(
            "'protocol<…>'", at: index, now: "join the protocols with '&'",
            edits: edit.map { [($0, String($1))] } ?? []
        )
    }

    private var associatedType: SyntaxFault? {
        guard complaint.hasSuffix("in typealias declaration"), let index = first("typealias"),
            code[..<index].last(where: { Vocabulary.types.contains($0.text) && $0.text != "class" }
            )?.text
                == "protocol",
            Brackets(among: code[..<index]).unclosed.count == 1
        else { return nil }
        return removed(
            "'typealias' for an associated type", at: index, now: "write 'associatedtype'",
            edits: [(code[index].range, "associatedtype")])
    }

    private var doWhile: SyntaxFault? {
        guard let index = first("while"),
            let end = code[at: index - 1]?.range.lowerBound,
            let block = Brackets(masked: scan.masked).pairs.first(where: { $0.closer == end }),
            let keyword = code.last(where: { $0.range.lowerBound < block.opener }),
            keyword.text == "do"
        else { return nil }
        return removed(
            "'do … while'", at: index, in: 2, now: "write 'repeat … while'",
            edits: [(keyword.range, "repeat")])
    }

    private var availability: SyntaxFault? {
        guard complaint.hasSuffix("in attribute"), first("available") != nil, text(here) == "="
        else { return nil }
        let signs = line.filter {
            text($0) == "="
                && ["introduced", "deprecated", "obsoleted", "message", "renamed"].contains(
                    text($0 - 1))
        }
        return removed(
            "'=' in an attribute", at: here, now: "write a colon, as in 'deprecated: 1.0'",
            edits: signs.map { (code[$0].range, ": ") })
    }

    private var withoutEdit: SyntaxFault? {
        if complaint.hasPrefix("C-style for") {
            return removed(
                "a C-style for statement", at: here,
                now: "write 'for i in 0..<n', or use 'stride' or 'while'")
        }
        if complaint.hasPrefix("operator should not be declared with body") {
            return removed(
                "a body on an operator", at: here,
                now: "remove it, and name a 'precedencegroup' after a colon")
        }
        if complaint.hasSuffix("in function"), text(here) == "(", text(here - 1) == ")",
            first("func") != nil
        {
            return removed(
                "a second list of parameters", at: here, now: "return a closure that takes them")
        }
        guard let function = first("func"),
            let index = (function..<line.upperBound).first(where: { text($0) == "var" }),
            ["(", ","].contains(text(index - 1))
        else { return nil }
        return removed(
            "'var' on a parameter", at: index, now: "copy the parameter into a 'var' in the body")
    }

    private func text(_ index: Int) -> String { code[at: index]?.text ?? "" }
    private func first(_ word: String) -> Int? { line.first { text($0) == word } }
    private func before(_ index: Int) -> Range<Int> {
        code[index].range.lowerBound..<code[index].range.lowerBound
    }

    private func removed(
        _ form: String, at index: Int, in version: Int = 3, now: String,
        edits: [(Range<Int>, String)] = []
    )
        -> SyntaxFault?
    {
        guard let lexeme = code[at: index] else { return nil }
        var fault = SyntaxFault(
            "\(form) is Swift \(version - 1), and was removed in Swift \(version)",
            at: lexeme.range,
            fix: now + ", or add 'ignore' to the fence to show old code as it was")
        fault.edits = edits
        return fault
    }
}
