import BookModel

extension Outline {
    /// The constructors that do not have their class's name, where the language requires that.
    func misnamedConstructors() -> [(name: Int, type: Int)] {
        guard rules.typePosition == .before else { return [] }
        return parts.flatMap { part -> [(name: Int, type: Int)] in
            guard let body = part.body else { return [] }
            let members = sequence(first: body + 1, next: code.after).prefix {
                $0 < code[body].partner
            }
            return members.filter { isConstructor($0) && code[$0].word != code[part.name].word }
                .map { ($0, part.name) }
        }
    }

    /// A function with a body and with no result type, whose name is coloured as a type's.
    private func isConstructor(_ name: Int) -> Bool {
        guard code[name].colour == .type, code.continuesLine(at: name + 1, as: .paren),
            role(at: name) == .use
        else { return false }
        return block(following: name + 1) != nil
            && (code.statementStart(of: name)..<name).allSatisfy { code[$0].kind == .keyword }
            && !["new", "operator"].contains { code.word(at: name - 1, is: $0) }
            && code[name - 1].kind != .colon && code[name - 1].kind != .comma
    }
}
