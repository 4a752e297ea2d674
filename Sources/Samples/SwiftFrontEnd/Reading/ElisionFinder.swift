import BookModel
import BracketMatching
import ByteText
import SwiftScanner

/// Tells the dots that leave code out from those of a range or a variadic parameter, by what stands
/// around them.
struct ElisionFinder {
    /// What the innermost bracket holds.
    enum Scope {
        case file, list, members, cases, statements
        /// Statements that have to return a value.
        case result
    }

    private static let spellings: [StaticString] = [
        "..", ". . .", "…", "⋮", "⋯", ".\n.", " .\n", "\t.\n",
    ]

    let scan: Scan
    var code: [Lexeme] { scan.code }

    static func elisions(in text: String) -> [Elision] {
        guard spellings.contains(where: text.hasBytes) else { return [] }
        return ElisionFinder(scan: Scan(text)).elisions()
    }

    private func elisions() -> [Elision] {
        var found: [Elision] = []
        var scopes: [Scope] = []
        var upcoming = Scope.statements
        var comments = scan.comments[...]
        for (index, lexeme) in code.enumerated() {
            switch lexeme.kind {
            case .opener:
                scopes.append(lexeme.isBrace ? upcoming : .list)
                if lexeme.isBrace { upcoming = .statements }
            case .closer:
                _ = scopes.popLast()
                if lexeme.isBrace { upcoming = .statements }
            case .dots where lexeme.range.lowerBound >= found.last?.range.upperBound ?? 0:
                found += elisions(at: index, in: scopes.last ?? .file)
            default:
                if scopes.last != .list { upcoming = scope(announcedAt: index) ?? upcoming }
            }
            let following = comments.prefix {
                $0.range.lowerBound < code[at: index + 1]?.range.lowerBound ?? .max
            }
            comments.removeFirst(following.count)
            if let elision = elision(among: following, after: index, in: scopes.last ?? .file) {
                found.append(elision)
            }
        }
        // Two elisions in one list may both claim the comma between them.
        return found.reduce(into: []) { kept, elision in
            if elision.range.lowerBound >= kept.last?.range.upperBound ?? 0 { kept.append(elision) }
        }
    }

    /// What the next brace will hold, if this lexeme says.
    private func scope(announcedAt index: Int) -> Scope? {
        guard code[at: index - 1]?.text != "." else { return nil }
        switch code[index].text {
        case "switch": return .cases
        case "->", "get": return .result
        case "var": return code[at: index + 2]?.text == ":" ? .result : nil
        case "=", "if", "guard", "for", "while", "do", "func", "init", "deinit": return .statements
        case let word: return Vocabulary.types.contains(word) ? .members : nil
        }
    }

    private func elisions(at index: Int, in scope: Scope) -> [Elision] {
        let last = endOfRemark(from: index)
        let (dots, previous, next) = (code[index], code[at: index - 1], code[at: last + 1])
        let range = dots.range.lowerBound..<code[last].range.upperBound
        let endsLine = next?.sharesLine(with: dots) != true
        if let line = bracketedLine(around: index...last) ?? namelessFunction(at: index) {
            return [Elision(.gap, line)]
        }
        if last == index, dots.text == ".." ? !(dots.startsLine && endsLine) : isOperator(at: index)
        {
            return []
        }
        if previous?.text == "," || next?.text == ",", !wantsValue(after: index - 1),
            !isKey(at: last)
        {
            return withComma(
                Elision(.gap, range), previous: previous, next: next,
                isLast: scope != .list && endsLine)
        }
        if let previous, previous.text == "where", isInDeclarationHead(index) {
            return [Elision(.gap, previous.range), Elision(.gap, range)]
        }
        if let previous, Vocabulary.beforeBlock.contains(previous.text),
            code.directive(at: index - 1) == nil,
            next?.text != "{"
        {
            return [Elision(.block, range)]
        }
        if wantsValue(after: index - 1)
            || (!endsLine && ["in", "=", ":", "."].contains(next?.text))
        {
            return [Elision(.value, range)]
        }
        if dots.startsLine, endsLine, previous?.endsOperand == true,
            startsElement(at: last + 1, in: scope)
        {
            return [Elision(.separator, range)]
        }
        guard next?.text == "}" else { return [Elision(.gap, range)] }
        if scope == .cases { return [Elision(.cases, range)] }
        let isBody = scope == .result || (scope == .statements && previous?.text == "{")
        return [Elision(isBody && (dots.startsLine || previous?.text == "{") ? .body : .gap, range)]
    }

    /// A line that is only `[...]`, `(...)`, `<...>` or `{...}`, where no value or body is due.
    private func bracketedLine(around dots: ClosedRange<Int>) -> Range<Int>? {
        guard let open = code[at: dots.lowerBound - 1], let close = code[at: dots.upperBound + 1],
            open.startsLine,
            ["[]", "()", "<>", "{}"].contains(open.text + close.text), close.sharesLine(with: open),
            code[at: dots.upperBound + 2]?.sharesLine(with: open) != true,
            !wantsValue(after: dots.lowerBound - 2),
            !open.isBrace || code[at: dots.lowerBound - 2]?.isBrace == true
        else { return nil }
        return open.range.lowerBound..<close.range.upperBound
    }

    /// A line such as `override func ...` or `func ... { }`, which stands for any method.
    private func namelessFunction(at index: Int) -> Range<Int>? {
        guard let keyword = code[at: index - 1], keyword.text == "func",
            keyword.sharesLine(with: code[index])
        else {
            return nil
        }
        let head = code[..<index].reversed().prefix { $0.sharesLine(with: keyword) && !$0.isBrace }
        let rest = Array(code[(index + 1)...].prefix { $0.sharesLine(with: keyword) })
        let hasBody = rest.first?.text == "{" && Brackets(among: rest).isSelfContained
        guard hasBody || rest.isEmpty || rest[0].text == "}" else { return nil }
        return (head.last ?? keyword).range
            .lowerBound..<(hasBody ? rest[rest.count - 1] : code[index]).range.upperBound
    }

    /// There a `where` takes requirements, for which no value can stand in. No head is longer than
    /// this looks back.
    private func isInDeclarationHead(_ index: Int) -> Bool {
        let keyword = code[..<index].suffix(100).last {
            Vocabulary.declarations.contains($0.text) || ["for", "case", "catch"].contains($0.text)
        }
        return keyword.map {
            Vocabulary.types.contains($0.text) || Vocabulary.functions.contains($0.text)
        } == true
    }

    func startsElement(at index: Int, in scope: Scope) -> Bool {
        guard let first = code[at: index] else { return false }
        if scope == .list {
            return first.kind == .literal || first.kind == .word && first.endsOperand
        }
        // Outside brackets only a label shows an argument, unless it is that of a loop.
        return scope == .file && first.kind == .word && !Vocabulary.all.contains(first.text)
            && code[at: index + 1]?.text == ":"
            && !Vocabulary.all.contains(code[at: index + 2]?.text ?? "")
    }

    /// The last lexeme of `... more cases ...` or `... and so on`; `index` itself for plain dots.
    private func endOfRemark(from index: Int) -> Int {
        let dots = code[index]
        if let previous = code[at: index - 1], previous.sharesLine(with: dots), previous.endsOperand
        {
            return index
        }
        let words = code[(index + 1)...].prefix { $0.kind == .word && $0.sharesLine(with: dots) }
        guard let first = words.first else { return index }
        let next = code[at: words.endIndex].flatMap { $0.sharesLine(with: dots) ? $0 : nil }
        if next?.kind == .dots, first.text != "in", first.text != "else" { return words.endIndex }
        let isCode =
            Vocabulary.all.contains(first.text) && first.text != "some"
            || dots.touches(first) && words.count == 1
        let endsRemark = next.map { $0.kind == .closer || $0.text == "{" } ?? true
        return endsRemark && !isCode ? words.endIndex - 1 : index
    }

    private func isOperator(at index: Int) -> Bool {
        let dots = code[index]
        guard dots.text == "..." else { return false }
        let previous = code[at: index - 1].flatMap { $0.sharesLine(with: dots) ? $0 : nil }
        let next = code[at: index + 1].flatMap { $0.sharesLine(with: dots) ? $0 : nil }
        let startsOperand = next.map {
            $0.kind != .closer && !["{", ",", ":", ";", ">", "=", "."].contains($0.text)
        }
        guard let previous else { return startsOperand == true && next.map(dots.touches) == true }
        if previous.text == "func" || previous.text == "operator" { return true }
        if previous.text == "[", next?.text == "]", let base = code[at: index - 2] {
            return base.touches(previous)
                && (base.endsOperand || base.text == "?" || base.text == "!")
        }
        if previous.touches(dots), previous.text != "}",
            previous.endsOperand || code.isPostfix(at: index - 1)
        {
            return true
        }
        if previous.endsOperand {
            return startsOperand == true && next?.text != "else" && previous.text != "}"
        }
        return startsOperand == true && next.map(dots.touches) == true
    }

    private func wantsValue(after index: Int) -> Bool {
        guard let lexeme = code[at: index] else { return false }
        let endsLine = code[at: index + 1]?.sharesLine(with: lexeme) != true
        if lexeme.kind == .word {
            guard code[at: index - 1]?.text != "." else { return false }
            if Vocabulary.types.contains(lexeme.text) || code.directive(at: index) == "elseif" {
                return !endsLine
            }
            return Vocabulary.beforeValue.contains(lexeme.text)
                && (!endsLine || code[at: index + 2]?.text == "}")
        }
        guard lexeme.kind == .symbol, lexeme.text != ",", lexeme.text != ";",
            !code.isPostfix(at: index)
        else {
            return false
        }
        // After `case x:`, dots that other statements follow stand for no value.
        return !(lexeme.text == ":" && endsLine) || endsClause(at: index + 2)
    }

    /// As the first dots of `[a: 1, ...: ...]`. Those of `case .a, ...: f()` are no key.
    private func isKey(at index: Int) -> Bool {
        code[at: index + 1]?.text == ":" && code[at: index + 2]?.kind == .dots
            && code[at: index + 3]?.text == "]"
    }

    func endsClause(at index: Int) -> Bool {
        code[at: index].map {
            $0.kind == .closer || ["case", "default", "@", ","].contains($0.text)
        } ?? true
    }

    /// A list that loses an element loses a comma too.
    private func withComma(_ gap: Elision, previous: Lexeme?, next: Lexeme?, isLast: Bool)
        -> [Elision]
    {
        guard let previous, previous.text == "," else {
            guard let next, previous?.endsOperand != true else { return [gap] }
            return [gap, Elision(.gap, next.range)]
        }
        let endsElement =
            next.map { $0.kind == .closer || [",", "{", ":", ">", "else"].contains($0.text) }
            ?? true
        return endsElement || isLast ? [Elision(.gap, previous.range), gap] : [gap]
    }
}
