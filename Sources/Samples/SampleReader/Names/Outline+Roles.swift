import BookModel

// Tells the declaration of a name from a use of it, by the lexemes around it.
extension Outline {
    enum Role {
        case declaration, use
        /// It may be either, as a closure's parameter or a name in a pattern may.
        case unclear
    }

    func role(at index: Int) -> Role {
        let lexeme = code[index]
        guard lexeme.kind == .name else { return .unclear }
        if lexeme.colour == .typeDeclaration { return .declaration }
        if code.followsAccessor(index) { return roleOfMember(at: index) }
        if followsDeclaringWord(index) || followsItsType(index) { return .declaration }
        if isEnumCase(index) { return .declaration }
        if lexeme.colour == .type { return roleOfTypeName(at: index) }
        if let paren = argumentList(after: index) { return roleOfFunction(at: index, paren: paren) }
        return roleOfVariable(at: index)
    }

    /// The parenthesis that follows a name and its generic arguments.
    func argumentList(after name: Int) -> Int? {
        let next = code.skippingGenerics(from: name + 1)
        return code.continuesLine(at: next, as: .paren) ? next : nil
    }

    /// Whether a parenthesis holds the arguments of a call, and not parameters or a pattern.
    func holdsArguments(_ start: Int) -> Bool {
        var paren = start
        for _ in 0..<Limits.nesting {
            guard paren != Lexeme.none, code.continuesLine(at: paren, as: .paren) else {
                return false
            }
            // Swift's string interpolation, and Rust's macros.
            if code[paren - 1].kind == .backslash { return true }
            if code[paren - 1].kind == .suffix, code[paren - 2].kind == .directive { return true }
            guard isCalled(code.skippingGenerics(backFrom: paren - 1)) else { return false }
            let next = code.after(paren)
            if code[next].kind == .accessor || code[next].kind == .operator { return true }
            guard code.endsExpression(next) else { return false }
            // The call may be part of a pattern, as in `Ok(Some(value)) =>`.
            paren = code[paren].parent
            if paren == Lexeme.none || code[paren].kind == .brace { return true }
        }
        return false
    }

    /// As in `Gate gate`, in a language that writes the type first.
    func followsItsType(_ index: Int) -> Bool {
        guard rules.typePosition == .before, !code[index].startsLine else { return false }
        switch code[index + 1].kind {
        case .assign, .semicolon, .comma, .close, .paren, .colon, .brace, .arrow, .less, .keyword:
            break
        default: return false
        }
        var before = index - 1
        while code[before].kind == .pointer || code[before].kind == .suffix { before -= 1 }
        if code[before].kind == .close, code[before - 1].kind == .bracket { return true }
        before = code.skippingGenerics(backFrom: before)
        // Before a `*`, only its colour tells a type from a factor.
        return code[before].kind == .name
            && (code[index - 1].kind != .pointer || code[before].colour == .type)
    }

    private func holdsParameters(_ paren: Int) -> Bool {
        code[paren].kind == .paren && code[paren - 1].kind == .name
            && role(at: paren - 1) == .declaration
    }

    private func isCalled(_ name: Int) -> Bool {
        guard code[name].kind == .name else {
            return code.followsAccessor(name) && code[name].isWord
        }
        return role(at: name) == .use
    }

    private func followsDeclaringWord(_ index: Int) -> Bool {
        guard !code[index].startsLine else { return false }
        var before = code.skippingGenerics(backFrom: index - 1)
        // As in `let mut count`, `auto& item` and `function* items`.
        if code[before].kind == .pointer || code.word(at: before, is: "mut") { before -= 1 }
        return code.word(at: before, means: .declares) && !code.followsAccessor(before)
    }

    private func isEnumCase(_ index: Int) -> Bool {
        let before = code[index - 1].kind
        guard before == .comma || before == .brace, let part = part(around: index) else {
            return false
        }
        return code[index].parent == part.body && isEnum(part)
    }

    private func roleOfMember(at index: Int) -> Role {
        if rules.isDynamic, isAssigned(index) { return .declaration }
        // Kotlin's `fun Gate.raise()`, and Ruby's `def self.raise`.
        var receiver = index - 2
        if code[receiver].kind == .suffix { receiver -= 1 }
        receiver = code.skippingGenerics(backFrom: receiver)
        let isExtension = code[receiver].isWord && followsDeclaringWord(receiver)
        return isExtension && !code.word(at: receiver - 1, is: "case") ? .declaration : .use
    }

    /// Also as in Python's `self.gates: list[Gate] = []` and `self.low, self.high = limits`.
    private func isAssigned(_ member: Int) -> Bool {
        if code[member + 1].kind == .colon { return code[member - 2].startsLine }
        guard code[member + 1].kind == .comma else { return code[member + 1].kind == .assign }
        guard code[code[member].parent].kind != .paren else { return false }
        let rest = (member + 1..<member + LexedCode.longestSearch).lazy.map { [code] in code[$0] }
        let end = rest.first {
            $0.startsLine || ![.name, .keyword, .accessor, .comma].contains($0.kind)
        }
        return end?.kind == .assign
    }

    private func roleOfTypeName(at index: Int) -> Role {
        let (before, next) = (code[index - 1].kind, code[index + 1].kind)
        if next == .assign, before != .colon { return .declaration }
        let isFirst =
            code[index].startsLine || before == .comma || before == .less || code[index - 1].opens
        return next == .colon && isFirst ? .unclear : .use
    }

    private func roleOfFunction(at index: Int, paren: Int) -> Role {
        let before = code[index - 1]
        let isFirst =
            code[index].startsLine || before.kind == .brace || before.kind == .close
            || before.kind == .semicolon || before.kind == .comma
        let isModified = before.kind == .keyword && !code.word(at: index - 1, means: .prefix)
        guard isFirst || isModified else { return .use }
        if isAtMemberLevel(index) { return .declaration }
        // A method of an object literal, or one that is shown without its class.
        let next = code[code.after(paren)].kind
        return next == .brace || next == .colon ? .unclear : .use
    }

    private func roleOfVariable(at index: Int) -> Role {
        let (lexeme, before, next) = (code[index], code[index - 1].kind, code[index + 1].kind)
        let isInList = before == .paren || before == .comma
        if next == .accessor || next == .suffix && code[index + 2].kind == .accessor { return .use }
        if next == .assign || next == .colon {
            return isInList && holdsArguments(lexeme.parent) ? .use : .declaration
        }
        if isAtMemberLevel(index), lexeme.startsLine || before == .keyword { return .declaration }
        if rules.typePosition == .after, isInList || lexeme.startsLine, startsType(index + 1) {
            return .declaration
        }
        if next == .operator, !code[index + 1].startsLine { return .use }
        if code.word(at: index - 1, is: "for") { return .declaration }
        guard code.endsExpression(index + 1) else { return .unclear }
        if isInList, holdsParameters(lexeme.parent) { return .declaration }
        if !lexeme.startsLine,
            before == .assign || before == .operator || code.word(at: index - 1, is: "return")
        {
            return .use
        }
        let isArgument = isInList || before == .colon || before == .pointer
        return isArgument && holdsArguments(lexeme.parent) ? .use : .unclear
    }

    private func startsType(_ index: Int) -> Bool {
        let name = code[index].kind == .pointer ? index + 1 : index
        return !code[index].startsLine && code[name].colour == .type
    }
}
