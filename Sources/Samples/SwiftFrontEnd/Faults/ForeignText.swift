import BookModel
import ByteText
import SwiftScanner

/// What a Swift fence holds instead of Swift. The parser's complaints about it would only confuse.
struct ForeignText {
    private typealias Reading = (what: String, fix: String)

    /// The first word of a line of a Podfile or a Cartfile, which a quoted name follows.
    private static let dependencyWords: Set = ["pod", "github", "git", "binary"]

    let fault: SyntaxFault

    init?(_ scan: Scan) {
        if let fence = scan.code.first(where: {
            $0.startsLine && scan.bytes.has("```", at: $0.range.lowerBound)
        }) {
            fault = SyntaxFault(
                "a fence starts inside this sample, whose own fence was not closed",
                at: fence.range,
                fix: "put ``` on a line of its own after the sample's last line of code")
            return
        }
        guard let first = scan.code.first,
            let reading = Self.byLayout(scan) ?? Self.byResemblance(scan)
        else {
            return nil
        }
        let start = first.range.lowerBound
        fault = SyntaxFault(
            "this reads like \(reading.what), not Swift",
            at: start..<scan.bytes.lineEnd(from: start), fix: reading.fix)
    }

    /// The formats that show in how their lines start, whatever Swift stands in the rest of them.
    private static func byLayout(_ scan: Scan) -> Reading? {
        let lines = scan.lines.map { Array($0.prefix(3)) }
        let object = Array(scan.code.drop { $0.text == "[" }.prefix(3))
        if object.first?.text == "{", object[at: 1]?.kind == .literal, object[at: 2]?.text == ":" {
            return ("JSON", "label the fence 'json'")
        }
        let namesDependency = lines.contains {
            dependencyWords.contains($0[0].text)
                && ($0[at: 1]?.kind == .literal || $0[at: 1]?.text == "'")
        }
        if namesDependency {
            return ("a Podfile or a Cartfile", "label the fence 'ruby' or 'text'")
        }
        if scan.code.dropFirst().prefix(3).map(\.text) == [":", ":", "="] {
            return ("a grammar", "label the fence 'text'")
        }
        let numbers = lines.map { Int($0[0].text) }
        if numbers[0] != nil, lines[0][at: 1]?.text == ">" {
            return ("a REPL session", "label the fence 'text'")
        }
        let ascends = zip(numbers, numbers.dropFirst()).allSatisfy { $0 ?? .max < $1 ?? .min }
        if lines.count > 1, ascends, lines.contains(where: { $0[at: 1]?.kind == .word }) {
            return (
                "a listing with its line numbers",
                "remove the numbers, and add 'linenos' to the fence"
            )
        }
        let showsChange = lines.contains {
            ["+", "-"].contains($0[0].text) && $0[0].indentation == 0
                && Vocabulary.declarations.union(Vocabulary.modifiers).contains(
                    $0[at: 1]?.text ?? "")
        }
        return showsChange
            ? ("a diff", "label the fence 'diff', or mark lines with ins={…} and del={…}") : nil
    }

    private static func byResemblance(_ scan: Scan) -> Reading? {
        let signs = Resemblance(scan)
        if signs.isObjectiveC { return ("Objective-C", "label the fence 'objc'") }
        if signs[.otherLanguage] > max(2, signs[.swift]) {
            return ("another language", "label the fence with that language")
        }
        if signs[.toolOutput] >= max(1, signs[.swift]) {
            return ("a compiler's or debugger's output", "label the fence 'text'")
        }
        guard signs[.swift] == 0 else { return nil }
        if signs[.shell] > signs[.statement] { return ("a shell command", "label the fence 'sh'") }

        // A string that lost a quote reads as words too, and so does a declaration whose keyword is
        // misspelt.
        let first = scan.code[0].text
        let meant = first.utf8.first?.isUppercase == true ? nil : Vocabulary.keyword(meantBy: first)
        let misspelt = meant.map(Vocabulary.declarations.contains) == true ? 1 : 0
        let words = signs[.words] - misspelt - scan.flaws.count { $0.kind == .unclosedString }
        guard words > signs[.statement], !scan.code.contains(where: { $0.text == "{" }) else {
            return nil
        }
        return ("prose or a program's output", "label the fence 'text'")
    }
}
