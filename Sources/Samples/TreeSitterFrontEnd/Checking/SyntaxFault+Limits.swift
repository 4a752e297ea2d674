import BookModel

extension SyntaxFault {
    static let tooDeep = SyntaxFault(
        "this sample nests too deeply to check", at: 0..<0, rule: .limit,
        fix:
            "the limit is \(Brackets.deepestAllowed) brackets, and \(Verdict.deepestTree) levels of syntax"
    )

    static let tooCostly = SyntaxFault(
        "this sample takes too long to check", at: 0..<0, rule: .limit,
        fix: "divide it, abbreviate it less, or mark it 'ignore'")

}
