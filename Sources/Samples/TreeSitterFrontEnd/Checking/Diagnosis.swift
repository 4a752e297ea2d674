import BookModel
import BracketMatching
import ByteText

/// Says, in an author's words, why the parser stopped.
struct Diagnosis {
    private static let mostFaults = 5
    private static let insertable = [";", ",", ":", "=", "{", "("]

    private let sketch: Sketch
    private let language: LoadedLanguage
    private var fitter: Fitter
    private var outline: Outline { sketch.outline }

    init(of sketch: Sketch, in language: LoadedLanguage, fitter: Fitter) {
        self.sketch = sketch
        self.language = language
        self.fitter = fitter
    }

    /// One for each mistake.
    mutating func faults(of failure: Attempt, parsesOnceClosed: Bool) -> [SyntaxFault] {
        guard let stop = failure.stop else { return [] }
        let (brackets, blame) = (sketch.brackets, sketch.bracketFaults)
        if parsesOnceClosed, brackets.unclosed.allSatisfy({ outline.bytes[$0] == "{" }),
            let fault = blame.unclosedBrace(advice: ", or end the sample with '...'")
        {
            return [fault]
        }
        if let fault = lookalike ?? pastedCharacter(in: failure) ?? unclosedString(by: stop)
            ?? hint(at: stop)
        {
            return [fault]
        }
        let unpaired = blame.mismatch(stop: stop) ?? brackets.unclosed.last.map(blame.neverClosed)
        let stopLineEnd = outline.bytes.lineEnd(from: stop)
        if let fault = unpaired, fault.range.lowerBound <= stopLineEnd { return [fault] }

        // Later faults may be caused by a wrong guess, unless the guesses together make the whole
        // sample parse.
        var (faults, attempt) = ([SyntaxFault](), failure)
        while attempt.stop != nil, faults.count < Self.mostFaults, let repair = repair(of: attempt)
        {
            faults.append(repair.fault)
            attempt = repair.attempt
        }
        guard let first = faults.first else { return [unpaired ?? unexpected(at: stop)] }
        return attempt.stop == nil ? faults : [first]
    }

    /// The change of one token that takes the parser furthest, if any takes it past the line.
    private mutating func repair(of attempt: Attempt) -> (fault: SyntaxFault, attempt: Attempt)? {
        guard let stop = attempt.stop else { return nil }
        var best: (fault: SyntaxFault, attempt: Attempt)?
        var reach = outline.codeStart(from: outline.bytes.lineEnd(from: stop))
        for (edit, fault) in guesses(at: stop, within: attempt.range)
        where reach < .max && !fitter.isExhausted {
            let tried = fitter.pursue(attempt.adding([edit]))
            if tried.reach > reach { (best, reach) = ((fault, tried), tried.reach) }
        }
        return best
    }

    /// The likeliest first.
    private func guesses(at stop: Int, within range: Range<Int>) -> [(Draft.Edit, SyntaxFault)] {
        let previous = outline.token(endingAt: outline.codeEnd(before: stop)).clamped(to: range)
        let next = outline.token(at: stop).clamped(to: range)
        let lineStart = outline.token(
            at: outline.codeStart(from: outline.bytes.line(at: stop).lowerBound))
        let misspellings = [previous, next, lineStart.clamped(to: range)].compactMap { token in
            let word = outline.code.string(token)
            let isWord =
                word.utf8.count > 2 && word.utf8.count < 20 && !language.keywords.contains(word)
            return language.keywords.first { isWord && word.editDistance(to: $0) == 1 }.map {
                keyword in
                (
                    Draft.Edit(token, keyword),
                    SyntaxFault(
                        "'\(word)' is not a keyword of \(language.title)", at: token,
                        fix: "write '\(keyword)'")
                )
            }
        }
        let removals = [next, previous].filter { !$0.isEmpty }.map { token in
            (Draft.Edit(token, " "), SyntaxFault(unexpectedMessage(token), at: token))
        }
        let line = outline.bytes[outline.bytes.line(at: stop).lowerBound..<stop]
        let hasOpenAngle = line.count { $0 == "<" } > line.count { $0 == ">" }
        let marks = (hasOpenAngle ? [">"] : []) + Self.insertable
        // The parser may take one token more, as it does the `int` that follows a C++ class with no
        // semicolon.
        let earlier = outline.token(endingAt: outline.codeEnd(before: previous.lowerBound)).clamped(
            to: range)
        let (here, before) = (
            insertions(of: marks, after: previous), insertions(of: marks, after: earlier)
        )
        let completion = insertions(of: [" \(SyntaxRules.standInName) "], after: previous).map {
            edit, fault in
            (
                edit,
                SyntaxFault("expected a value or a name after \(quote(previous))", at: fault.range)
            )
        }
        let opensLine = outline.startsLine(previous.lowerBound) && !outline.startsLine(stop)
        let isDoubled = outline.code[previous] == outline.code[next]
        let likeliest = isDoubled ? removals : opensLine ? Array(before.prefix(1)) : []
        return misspellings + likeliest + here + before + completion + removals
    }

    private func insertions(of marks: [String], after token: Range<Int>) -> [(
        Draft.Edit, SyntaxFault
    )] {
        let end = token.upperBound
        return (token.isEmpty ? [] : marks).map { mark in
            (
                Draft.Edit(inserting: mark, at: end),
                SyntaxFault("expected '\(mark)' after \(quote(token))", at: end..<end)
            )
        }
    }

    private func unexpected(at stop: Int) -> SyntaxFault {
        let fix =
            "if this is not meant to be \(language.title), "
            + "label the fence 'text' or mark it 'ignore'"
        guard stop < sketch.range.upperBound else {
            let last = outline.token(endingAt: sketch.range.upperBound)
            return SyntaxFault("the code is unfinished after \(quote(last))", at: last, fix: fix)
        }
        return SyntaxFault(
            unexpectedMessage(outline.token(at: stop)), at: outline.token(at: stop), fix: fix)
    }

    private func unexpectedMessage(_ token: Range<Int>) -> String {
        "unexpected " + quote(token).trimmingPrefix("a ")
    }

    private func quote(_ token: Range<Int>) -> String {
        outline.bytes[at: token.lowerBound] == "\""
            ? "a string" : "'\(outline.code.string(token).prefix(40))'"
    }

    private var lookalike: SyntaxFault? {
        for lookalike in language.rules.lookalikes {
            guard let match = lookalike.pattern.matches(in: outline.code).first else { continue }
            let start = outline.code.skipping(from: match.range.lowerBound, while: \.isWhitespace)
            return SyntaxFault(
                "this reads like \(lookalike.description), not \(language.title)",
                at: start..<outline.code.lineEnd(from: start),
                fix: "label the fence '\(lookalike.label)'")
        }
        return nil
    }

    private func hint(at stop: Int) -> SyntaxFault? {
        for hint in language.rules.hints {
            guard
                let match = hint.pattern.matches(in: outline.bytes, outline.bytes.line(at: stop))
                    .first
            else {
                continue
            }
            return SyntaxFault(hint.message, at: match.group ?? match.range, fix: hint.fix)
        }
        return nil
    }

    /// A string that swallowed the rest of its line, or of the sample.
    private func unclosedString(by stop: Int) -> SyntaxFault? {
        let (code, lineEnd) = (outline.code, outline.bytes.lineEnd(from: stop))
        let string = outline.strings.first { string in
            let quote = code[string.lowerBound]
            return quote.isOne(of: "\"'`")
                && (string.count == 1 || code[string.upperBound - 1] != quote)
        }
        guard let start = string?.lowerBound, start <= lineEnd else { return nil }
        return SyntaxFault(
            "this string is never closed", at: start..<start + 1, fix: "add the missing quote")
    }

    /// What a word processor or a web page leaves in code.
    private mutating func pastedCharacter(in failure: Attempt) -> SyntaxFault? {
        guard outline.code.contains(where: { $0 >= 0x80 }) else { return nil }
        let edits = PastedCharacters(in: outline.unmasked, quoted: language.rules.quoted).edits
        let line = outline.bytes.line(at: min(failure.reach, outline.bytes.count))
        let reached = edits.prefix { $0.range.lowerBound <= line.upperBound }
        guard
            let first = reached.first(where: { $0.range.lowerBound >= line.lowerBound })
                ?? reached.first
        else {
            return nil
        }
        let fixed = fitter.pursue(failure.adding(edits))
        let isProven = fixed.stop == nil || passes(with: edits)
        guard isProven || fixed.reach > failure.reach else { return nil }
        var fault =
            first.replacement.allSatisfy(\.isWhitespace)
            ? SyntaxFault("this is not an ordinary space", at: first.range, fix: "type it again")
            : SyntaxFault(
                "curly quotes cannot delimit a string", at: first.range, fix: "use straight quotes")
        if isProven { fault.edits = edits.map { ($0.range, $0.replacement) } }
        return fault
    }

    /// Checks the edited code from the start, because the `//` of `“https://…”` was taken for a
    /// comment.
    private func passes(with edits: [Draft.Edit]) -> Bool {
        let code = Draft(outline.code, edits: edits).text
        let unmasked = Sketch(code, rules: language.rules).outline.unmasked
        // If more is left to fix, that check would come back here.
        return PastedCharacters(in: unmasked, quoted: language.rules.quoted).edits.isEmpty
            && Verdict(on: code, in: language).faults.isEmpty
    }
}
