import BookModel

// Finds what a variable's name refers to. Whenever that is in doubt, there is no answer.
extension Outline {
    enum Binding {
        /// The lexeme that declares the variable or last assigns to it.
        case found(Int)
        /// Nothing before it declares it, so it may be a member that is declared further down.
        case absent
        case unclear
    }

    private enum Reach {
        case inside, outside, unclear
    }

    func binding(ofVariableAt use: Int) -> Binding {
        if isBoundLater(use) { return .unclear }
        var index = use
        for _ in 0..<LexedCode.longestSearch {
            index = code[index].previous
            if index == Lexeme.none { return .absent }
            guard code[index].kind == .name, !code.followsAccessor(index) else { continue }
            let role = role(at: index)
            if role == .use || isFunction(index) { continue }
            switch reach(of: index, to: use) {
            case .inside: return role == .declaration ? .found(index) : .unclear
            case .outside: if mayReassign(index, before: use) { return .unclear }
            case .unclear: return .unclear
            }
        }
        return .unclear
    }

    /// The enclosing type, unless a block in between has a `this` of its own.
    func typeOfSelf(at index: Int) -> Int? {
        let body = part(around: index)?.body ?? Lexeme.none
        var bracket = code[index].parent
        for _ in 0..<Limits.nesting where bracket > body {
            let before =
                code[bracket - 1].kind == .close ? code[bracket - 1].partner - 1 : bracket - 1
            if code[bracket].kind == .brace, code.word(at: before, means: .rebinds) { return nil }
            bracket = code[bracket].parent
        }
        return type(around: index)
    }

    /// False if the declaration's block has ended before the use.
    func mayBeInScope(_ declaration: Int, at use: Int) -> Bool {
        reach(of: declaration, to: use) != .outside
    }

    /// Whether a declaration is that of a function. C++ writes a variable as `Gate gate(1);` too.
    func isFunction(_ declaration: Int) -> Bool {
        guard let paren = argumentList(after: declaration) else { return false }
        return rules.typePosition != .before || isAtMemberLevel(declaration)
            || code[code.after(paren)].kind != .semicolon
    }

    /// The block that belongs to a list of parameters or a condition, within the same statement.
    func block(following bracket: Int) -> Int? {
        var index = code.after(bracket)
        for _ in 0..<LexedCode.longestSearch {
            if code[index].kind == .brace { return index }
            if code.endsExpression(index), code[index].kind != .comma { return nil }
            index = code.after(index)
        }
        return nil
    }

    /// As in `[gate.raise() for gate in gates]`.
    private func isBoundLater(_ use: Int) -> Bool {
        guard let group = surroundings(of: use).group else { return false }
        var index = code[use].next
        for _ in 0..<LexedCode.longestSearch
        where index != Lexeme.none && index < code[group].partner {
            if role(at: index) != .use { return true }
            index = code[index].next
        }
        return false
    }

    private func reach(of declaration: Int, to use: Int) -> Reach {
        let (block, group) = surroundings(of: declaration)
        if let block, code[block].partner < use { return .outside }
        guard let group, code[group].partner < use else { return .inside }
        // As in `fun open(gate: Gate) = gate.raise()`.
        let statement = code.statementStart(of: surroundings(of: use).group ?? use)
        if statement == code.statementStart(of: group) { return .inside }
        if code[code.after(group)].kind == .assign { return .unclear }
        if let body = self.block(following: group) {
            return use < code[body].partner ? .inside : .outside
        }
        return holdsArguments(group) || code[code.after(group)].kind == .semicolon
            ? .outside : .unclear
    }

    /// Whether an assignment in a block that has ended may have changed the variable's type.
    private func mayReassign(_ index: Int, before use: Int) -> Bool {
        rules.isDynamic && code[index + 1].kind == .assign
            && code.statementStart(of: index) == index
            && code.place(of: index).sample == code.place(of: use).sample
    }

    /// The innermost block around a lexeme, and the outermost bracket around it in that block.
    private func surroundings(of index: Int) -> (block: Int?, group: Int?) {
        var (group, bracket): (Int?, Int) = (nil, code[index].parent)
        for _ in 0..<Limits.nesting where bracket != Lexeme.none {
            if isBlock(bracket) { return (bracket, group) }
            (group, bracket) = (bracket, code[bracket].parent)
        }
        return (nil, group)
    }

    /// Other braces hold a literal or a pattern.
    private func isBlock(_ bracket: Int) -> Bool {
        guard code[bracket].kind == .brace else { return false }
        if code[bracket].range.isEmpty { return true }
        let (before, next) = (code[bracket - 1].kind, code[code.after(bracket)].kind)
        return before != .paren && before != .comma && next != .assign && next != .arrow
            && !code.word(at: bracket - 1, means: .declares)
    }
}
