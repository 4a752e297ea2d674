import BookModel

/// Swift's keywords, by what they say about the code around them.
package enum Vocabulary {
    package static let types: Set = ["class", "struct", "enum", "protocol", "extension", "actor"]
    package static let functions: Set = ["func", "init", "deinit", "subscript"]
    package static let declarations = types.union(functions).union([
        "var", "let", "typealias", "associatedtype", "import", "macro", "operator",
        "precedencegroup",
    ])
    package static let modifiers: Set = [
        "public", "private", "fileprivate", "internal", "package", "open", "static", "final",
        "override", "required",
        "convenience", "lazy", "weak", "unowned", "mutating", "nonmutating", "dynamic", "optional",
        "indirect",
        "nonisolated", "prefix", "postfix", "infix",
    ]
    package static let accessors: Set = ["get", "set", "willSet", "didSet"]
    /// Statements that have a head and then a body.
    package static let branches: Set = ["if", "for", "while", "switch"]
    package static let beforeBlock: Set = ["else", "do", "defer", "repeat", "catch"]
    package static let beforeValue = branches.union([
        "guard", "return", "throw", "try", "await", "in", "case", "where", "as", "is", "let", "var",
        "import",
    ])
    package static let all = declarations.union(modifiers).union(accessors).union(beforeBlock)
        .union(beforeValue).union(
            [
                "default", "break", "continue", "fallthrough", "throws", "rethrows", "async",
                "inout", "some", "any",
            ])

    private static let borrowed = [
        "function": "func", "fun": "func", "fn": "func", "def": "func", "val": "let",
        "const": "let",
        "interface": "protocol",
    ]
    /// Declarations first: theirs are the keywords that start most lines.
    private static let byLikelihood = declarations.sorted() + all.subtracting(declarations).sorted()

    /// The keyword that `word` misspells, or stands for in another language.
    package static func keyword(meantBy word: String) -> String? {
        guard (2...20).contains(word.utf8.count), !all.contains(word) else { return nil }
        return borrowed[word] ?? byLikelihood.first { $0.editDistance(to: word) == 1 }
    }
}
