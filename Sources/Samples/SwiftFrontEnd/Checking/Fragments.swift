import SwiftScanner

/// The places in a program where a fragment may belong, each as the scaffold that makes it
/// whole.
///
/// Each is offered only to code that resembles it. That keeps the retries few, and keeps a
/// scaffold from supplying what the author really forgot. Names start with `__`, so that the type
/// graph passes over them.
struct Fragments {
    private typealias Wrapping = (before: String, after: String)

    private let code: [Lexeme]
    private let lines: [ArraySlice<Lexeme>]
    /// The lexemes outside all brackets, with the outermost brackets themselves.
    private var outer: [Lexeme] = []

    init(_ scan: Scan) {
        code = scan.code
        lines = scan.lines
        var depth = 0
        for lexeme in code {
            if lexeme.kind == .closer { depth = max(0, depth - 1) }
            if depth == 0 { outer.append(lexeme) }
            if lexeme.kind == .opener { depth += 1 }
        }
    }

    /// Every scaffold worth a try, the bare one first. `closing` supplies the braces that the code
    /// leaves open.
    func scaffolds(closing: Scaffold, end: Int) -> [Scaffold] {
        let around = (continuedStatements + members + listElements + signatures).map {
            before, after in
            closing.adding(before, at: 0).adding("\n" + after, at: end)
        }
        return (continuesBlock ? [] : [closing]) + around + emptyBodies
    }

    /// `} else {` and `} catch {` close a block that the reader is to imagine.
    var continuesBlock: Bool { first == "}" && ["else", "catch"].contains(code[at: 1]?.text) }

    /// Whether the code's only block is one that its last line opens, as in
    /// `class Screen: UIView {` or `else {`.
    var endsWithOpeningLine: Bool {
        guard code.last?.text == "{", code.count(where: \.isBrace) == (continuesBlock ? 2 : 1)
        else { return false }
        if continuesBlock || first == "else" || first == "catch" { return true }
        let keywords = Vocabulary.declarations.union(Vocabulary.branches).union(
            Vocabulary.beforeBlock
        ).union(["="])
        guard let keyword = outer.dropLast().last(where: { keywords.contains($0.text) }),
            Vocabulary.declarations.contains(keyword.text)
        else { return false }
        let isProperty = keyword.text == "var" || keyword.text == "let"
        return !isProperty || outer.last.map(keyword.sharesLine) == true
    }

    private var first: String { code.first?.text ?? "" }
    private var hasBraces: Bool { code.contains(where: \.isBrace) }

    private func hasOuter(_ words: Set<String>) -> Bool {
        outer.contains { words.contains($0.text) }
    }

    private var continuedStatements: [Wrapping] {
        let opening = continuesBlock ? "{\n" : "{}\n"
        switch continuesBlock ? code[1].text : first {
        case "else": return [("if __ " + opening, "")]
        case "catch": return [("do " + opening, "")]
        case "#" where !hasBraces: return lines.count > 1 ? [] : [("", "#endif"), ("if ", "{}")]
        case "case" where !hasOuter([":"]) && lines.count == 1:
            return [("switch __ {\n", ": break }")]
        case "[" where ["weak", "unowned"].contains(code[at: 1]?.text) && !hasOuter(["in"]):
            return [("__ {\n", "in }")]
        case "guard" where !hasOuter(["else"]) && lines.count == 1: return [("", "else {}")]
        case let word where Vocabulary.branches.contains(word) && !hasBraces && lines.count == 1:
            return [("", "{}")]
        default:
            return code.last?.text == "in" || lines.first?.last?.text == "in"
                ? [("__ {\n", "}")] : []
        }
    }

    private var members: [Wrapping] {
        var contexts: [Wrapping] = []
        let startsClause = outer.contains {
            $0.startsLine && ["case", "default", "@"].contains($0.text)
        }
        if startsClause, hasOuter(["case", "default"]) {
            if hasOuter([":"]) { contexts.append(("switch __ {\ndefault:\n", "}")) }
            contexts.append(("enum __ {\n", "}"))
        } else if Vocabulary.modifiers.contains(first) {
            contexts.append(("class __ {\n", "}"))
        }
        if hasOuter(Vocabulary.accessors) { contexts.append(("var __: __ {\n", "}")) }
        if first == "{", Vocabulary.accessors.contains(code[at: 1]?.text ?? "") {
            contexts.append(("var __: __ ", ""))
        }
        return contexts
    }

    /// Arguments, elements of a dictionary, and parameters.
    private var listElements: [Wrapping] {
        let isKeyword =
            Vocabulary.all.contains(first) && code[at: 1]?.text != ":" && code[at: 2]?.text != ":"
        // `val count: Int` would make a good parameter, but is a bad variable.
        let isVariable =
            code[at: 1]?.kind == .word
            && ["let", "var"].contains(Vocabulary.keyword(meantBy: first))
        guard hasOuter([":", ","]), !isKeyword, !isVariable,
            !["let", "var", "case"].contains(first)
        else { return [] }
        let mayBeParameter = code[0].kind == .word && code[at: 1]?.text != "."
        return [("__(\n", ")"), mayBeParameter ? ("func __(\n", ")") : ("[\n", "]")]
    }

    /// Attributes, modifiers, types and the pieces of a function's head.
    private var signatures: [Wrapping] {
        if ["where", "->", "async", "throws", "rethrows"].contains(first) {
            return [("func __() ", "")]
        }
        if first == "<", code.last?.text.hasSuffix(">") == true { return [("func __", "()")] }
        guard !hasBraces else { return [] }
        if ["@", "inout", "some", "any"].contains(first) || Vocabulary.modifiers.contains(first) {
            guard !hasOuter(Vocabulary.declarations) else { return [] }
            return [("", "var __: __"), ("func __(_: ", ")")]
        }
        let isBare =
            code[at: 0]?.kind == .word && !Vocabulary.all.contains(first)
            && ["(", "<"].contains(code[at: 1]?.text)
        return isBare && hasOuter(["->"]) ? [("func ", "")] : []
    }

    /// A list of types' heads, as in `struct Stack<Element>: Sequence`, each of which gets a body.
    private var emptyBodies: [Scaffold] {
        guard !hasBraces, lines.count <= 50 else { return [] }
        var scaffold = Scaffold()
        var isInHead = false
        for line in lines {
            isInHead =
                isInHead
                || line.contains { Vocabulary.types.contains($0.text) }
                    && !line.contains { $0.text == "(" }
            let runsOn =
                [",", ":", "where", "&"].contains(line.last?.text)
                || code[at: line.endIndex]?.text == "where"
            guard isInHead, !runsOn, let last = line.last else { continue }
            scaffold = scaffold.adding(" {}", at: last.range.upperBound)
            isInHead = false
        }
        return scaffold.insertions.isEmpty ? [] : [scaffold]
    }
}
