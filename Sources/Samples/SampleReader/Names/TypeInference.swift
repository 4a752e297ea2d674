import BookModel

/// Works out which declared type an expression has, where the code says so plainly.
///
/// A type is its word. Nil means that it is not known, or not declared in the chapter.
final class TypeInference {
    /// A member that is used on a value of a known type.
    struct Access {
        var receiver: Int
        /// The lexeme.
        var member: Int
    }

    private struct MemberKey: Hashable {
        var type: Int
        var member: Int
        var isCalled: Bool
    }

    private static let deepest = 12

    private let outline: Outline
    private let code: LexedCode
    /// An entry is nil while it is worked out, which ends any cycle.
    private var memberTypes: [MemberKey: Int?] = [:]
    private var declaredTypes: [Int: Int?] = [:]
    private var depth = 0

    init(_ outline: Outline) {
        self.outline = outline
        code = outline.code
    }

    /// Every access to a member whose receiver has a declared type, in the order of the chains.
    func accesses() -> [Access] {
        var found: [Access] = []
        for index in code.lexemes.indices where startsChain(index) {
            _ = follow(from: index) { found.append($0) }
        }
        return found
    }

    private func startsChain(_ index: Int) -> Bool {
        let lexeme = code.lexemes[index]
        var next = index + 1
        if lexeme.isWord, !code.followsAccessor(index) {
            next = code.skippingGenerics(from: next)
            if code[next].opens { next = code.after(next) }
        } else if lexeme.kind == .paren, isGrouping(index) {
            next = code.after(index)
        } else {
            return false
        }
        return code[code[next].kind == .suffix ? next + 1 : next].kind == .accessor
    }

    private func isGrouping(_ paren: Int) -> Bool {
        let before = code[paren - 1].kind
        return code[paren].startsLine || before == .assign || before == .paren
            || before == .semicolon
            || code.word(at: paren - 1, is: "return") || code.word(at: paren - 1, is: "echo")
    }

    /// Follows a chain of members and calls, and gives its type and the lexeme after it.
    private func follow(from start: Int, visit: (Access) -> Void = { _ in }) -> (
        type: Int, end: Int
    )? {
        guard depth < Self.deepest else { return nil }
        depth += 1
        defer { depth -= 1 }
        guard var (type, index) = head(at: start) else { return nil }
        while true {
            if code[index].kind == .suffix { index += 1 }
            guard code[index].kind == .accessor else { return (type, index) }
            let member = index + 1
            guard code[member].isWord else { return nil }
            let paren = outline.argumentList(after: member)
            if !code.word(at: member, means: .creates) {
                visit(Access(receiver: type, member: member))
                guard
                    let next = self.type(
                        ofMember: code[member].word, of: type, isCalled: paren != nil)
                else { return nil }
                type = next
            }
            index = code.after(paren ?? member)
        }
    }

    /// The first value of a chain.
    private func head(at index: Int) -> (type: Int, end: Int)? {
        if code[index].kind == .paren {
            guard let inner = follow(from: outline.skippingPrefixes(from: index + 1)),
                inner.end == code[index].partner
            else { return nil }
            return (inner.type, inner.end + 1)
        }
        guard code[index].isWord else { return nil }
        let (word, paren) = (code[index].word, outline.argumentList(after: index))
        let end = code.after(paren ?? index)
        if code.word(at: index, means: .own) {
            return outline.typeOfSelf(at: index).map { ($0, end) }
        }
        guard code[index].kind == .name else { return nil }
        if code.word(at: index, means: .wraps) {
            return outline.writtenType(at: index).map { ($0.type, end) }
        }
        if outline.isType(word) {
            guard code[index].colour != nil || paren != nil || !isShadowed(index) else {
                return nil
            }
            let next = code.skippingGenerics(from: index + 1)
            let builds = paren != nil || code.continuesLine(at: next, as: .brace)
            // In C#, a property often has the name of a type, as in `IState State { get; }`.
            let namesakes = code.occurrences(of: word).prefix(LexedCode.longestSearch)
            if !builds,
                namesakes.contains(where: {
                    code[$0].colour != .typeDeclaration && outline.followsItsType($0)
                })
            {
                return nil
            }
            return (word, builds ? code.after(next) : next)
        }
        return (paren == nil ? type(ofVariableAt: index) : result(ofFunctionAt: index)).map {
            ($0, end)
        }
    }

    /// Go's variables often have the name of their type, or of another.
    private func isShadowed(_ index: Int) -> Bool {
        guard case .found(let declaration) = outline.binding(ofVariableAt: index) else {
            return true
        }
        return code[declaration].colour != .typeDeclaration
    }

    private func type(ofVariableAt index: Int) -> Int? {
        if !isInstanceVariable(index) {
            switch outline.binding(ofVariableAt: index) {
            case .found(let declaration): return type(declaredAt: declaration)
            case .unclear: return nil
            case .absent: if code.rules.isDynamic { return nil }
            }
        }
        return outline.type(around: index).flatMap {
            type(ofMember: code[index].word, of: $0, isCalled: false)
        }
    }

    /// Ruby's `@count`.
    private func isInstanceVariable(_ index: Int) -> Bool {
        code.bytes[code[index].range.lowerBound] == UInt8(ascii: "@")
    }

    private func result(ofFunctionAt index: Int) -> Int? {
        type(ofMember: code[index].word, of: Lexeme.none, isCalled: true)
    }

    /// The type on which all the declarations of a member agree. With no owner, it is a function
    /// that is called by its name alone.
    private func type(ofMember member: Int, of owner: Int, isCalled: Bool) -> Int? {
        if outline.isType(member), owner != Lexeme.none, isNested(member, in: owner) {
            return member
        }
        let key = MemberKey(type: owner, member: member, isCalled: isCalled)
        if let known = memberTypes[key] { return known }
        memberTypes[key] = .some(nil)
        let lineage = owner == Lexeme.none ? [] : outline.lineage(of: owner)
        let declarations = code.occurrences(of: member).prefix(LexedCode.longestSearch).filter {
            (owner == Lexeme.none || declaresMember(at: $0, of: lineage))
                && outline.role(at: $0) == .declaration
        }
        // What is assigned to a member does not matter once its type is written.
        let annotated = declarations.filter {
            code[$0 + 1].kind == .colon || outline.followsItsType($0)
        }
        var agreed: Int?
        for index in annotated.isEmpty || isCalled ? declarations : annotated {
            guard outline.isFunction(index) == isCalled, let type = type(declaredAt: index),
                type == agreed ?? type
            else { return nil }
            agreed = type
        }
        memberTypes[key] = agreed
        return agreed
    }

    private func isNested(_ type: Int, in owner: Int) -> Bool {
        outline.partsOfType[type].contains { part in
            outline.parts[part].outer.map { code[outline.parts[$0].name].word } == owner
        }
    }

    private func declaresMember(at index: Int, of lineage: [Int]) -> Bool {
        let isDotted = code.followsAccessor(index)
        // An assignment from outside may be to an object of any type.
        if isDotted, !code.word(at: index - 2, means: .own) { return true }
        guard let type = outline.type(around: index), lineage.contains(type) else { return false }
        return isDotted || outline.isAtMemberLevel(index) || isInstanceVariable(index)
    }

    /// The type of a variable, or of a function's result.
    private func type(declaredAt name: Int) -> Int? {
        if let known = declaredTypes[name] { return known }
        declaredTypes[name] = .some(nil)
        let found =
            outline.isFunction(name) ? result(declaredAt: name) : variableType(declaredAt: name)
        declaredTypes[name] = found
        return found
    }

    private func variableType(declaredAt name: Int) -> Int? {
        if outline.followsItsType(name), !code.word(at: name - 1, means: .declares) {
            return outline.writtenType(before: name)
        }
        // A variadic parameter is a list of its type.
        if (1...2).contains(where: { code.word(at: name - $0, is: "vararg") }) { return nil }
        let next = code[name + 1].kind
        if next == .colon, code.rules.typePosition == .afterColon {
            return outline.annotation(at: name + 2)
        }
        if next != .assign {
            return code.rules.typePosition == .after ? outline.annotation(at: name + 1) : nil
        }
        // In `a, b = pair()`, the value is not that of `b`.
        guard code[name - 1].kind != .comma,
            let value = follow(from: outline.skippingPrefixes(from: name + 2)),
            code.endsExpression(value.end)
        else { return nil }
        return value.type
    }

    private func result(declaredAt name: Int) -> Int? {
        guard let paren = outline.argumentList(after: name) else { return nil }
        if outline.followsItsType(name) { return outline.writtenType(before: name) }
        var index = code.after(paren)
        if code.rules.typePosition == .after { return outline.annotation(at: index) }
        while code.continuesLine(at: index, as: .keyword) { index += 1 }
        let isWritten =
            code[index].kind == .arrow
            || code[index].kind == .colon && code[index + 1].kind != .brace
        if isWritten { return outline.annotation(at: index + 1) }
        return outline.block(following: paren).map(returnsOnlySelf) == true
            ? outline.type(around: name) : nil
    }

    /// As a builder's methods do, in a language that writes no result type.
    private func returnsOnlySelf(_ body: Int) -> Bool {
        let end = code[body].partner
        let returns = (body..<end).filter { code.word(at: $0, is: "return") }
        let values =
            returns.isEmpty && code[end - 1].startsLine ? [end - 1] : returns.map { $0 + 1 }
        return !values.isEmpty
            && values.allSatisfy { code.word(at: $0, means: .own) && code.endsExpression($0 + 1) }
    }
}
