import BookModel

/// A chapter's code in one language, with the extent and the supertypes of each type in it.
///
/// A type is known by its word. Restatements, extensions and nested namesakes all count as parts of
/// one type, so a member that any of them shows is taken to exist.
final class Outline {
    /// A declaration, an extension or a method that stands outside its type.
    struct Part {
        /// The lexeme of the type's name.
        var name: Int
        /// From its first annotation or modifier to its closing brace.
        var extent: Range<Int>
        /// Its opening brace.
        var body: Int?
        /// Lexemes.
        var supertypes: [Int] = []
        var isExtension = false
        /// The part that it is nested in.
        var outer: Int?
    }

    let code: LexedCode
    private(set) var parts: [Part] = []
    /// By word: the indices of its parts, if it is a declared type.
    private(set) var partsOfType: [[Int]]
    /// By lexeme: the innermost part that contains it.
    private var owners: [Int?]

    var rules: NameRules { code.rules }

    init(_ code: LexedCode) {
        self.code = code
        partsOfType = Array(repeating: [], count: code.words.count)
        owners = Array(repeating: nil, count: code.lexemes.count)
        for index in code.lexemes.indices {
            guard var part = code.part(at: index) else { continue }
            part.outer = owners[index]
            for inside in part.extent { owners[inside] = parts.count }
            if !part.isExtension { partsOfType[code[part.name].word].append(parts.count) }
            parts.append(part)
        }
        for (index, part) in parts.enumerated()
        where part.isExtension && isType(code[part.name].word) {
            partsOfType[code[part.name].word].append(index)
        }
    }

    func isType(_ word: Int) -> Bool { word != Lexeme.none && !partsOfType[word].isEmpty }

    /// `java.util.Date` is not the chapter's own `Date`.
    func namesDeclaredType(_ index: Int) -> Bool {
        isType(code[index].word) && (!code.followsAccessor(index) || isType(code[index - 2].word))
    }

    func part(around index: Int) -> Part? { owners[index].map { parts[$0] } }

    /// The declared type whose code the lexeme is in.
    func type(around index: Int) -> Int? {
        guard let part = part(around: index), isType(code[part.name].word) else { return nil }
        return code[part.name].word
    }

    /// Whether the lexeme is directly in a type's body, in its header, or a promoted parameter.
    func isAtMemberLevel(_ index: Int) -> Bool {
        guard let part = part(around: index) else { return false }
        guard let body = part.body, index > body, code[index].parent != body else { return true }
        guard code[code[index].parent].parent == body else { return false }
        let modifier =
            rules.typePosition == .before && code[index - 1].kind == .name ? index - 2 : index - 1
        return code.word(at: modifier, means: .promotes)
    }

    func isEnum(_ part: Part) -> Bool {
        !part.isExtension
            && (part.extent.lowerBound..<part.name).contains { code.word(at: $0, is: "enum") }
    }

    /// The type and its declared supertypes, nearest first.
    func lineage(of type: Int) -> [Int] {
        var (found, next) = ([type], 0)
        while next < found.count, found.count < Limits.nesting {
            for part in partsOfType[found[next]] {
                for name in parts[part].supertypes {
                    let supertype = code[name].word
                    if isType(supertype), !found.contains(supertype) { found.append(supertype) }
                }
            }
            next += 1
        }
        return found
    }
}
