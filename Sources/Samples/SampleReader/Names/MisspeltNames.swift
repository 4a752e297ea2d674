import BookModel
import ByteText

/// Finds the names that are declared nowhere, but are one typo away from a name that is.
struct MisspeltNames {
    struct Finding {
        /// Lexemes.
        var use: Int
        var declaration: Int
    }

    /// What rules out most pairs of names without comparing their letters.
    private struct Sketch {
        var word: Int
        var length: Int
        /// One bit for each letter that it has, in either case.
        var letters: UInt32
    }

    /// Names are compared in pairs, so only this many of a chapter's are.
    private static let mostNames = 3_000

    let outline: Outline
    let scope: NameScope

    private var code: LexedCode { outline.code }

    func find() -> [Finding] {
        let sketches = Array(code.words.indices.lazy.compactMap(sketch).prefix(Self.mostNames))
        var findings: [Finding] = []
        for (index, one) in sketches.enumerated() {
            for other in sketches[(index + 1)...]
            where abs(one.length - other.length) <= 1
                && (one.letters ^ other.letters).nonzeroBitCount <= 2
            {
                guard differsInOnePlace(one.word, other.word) else { continue }
                findings +=
                    misspellings(one.word, of: other.word) + misspellings(other.word, of: one.word)
            }
        }
        return findings
    }

    private func sketch(of word: Int) -> Sketch? {
        let range = code[code.words[word].first].range
        guard range.count >= Typo.shortestName else { return nil }
        var letters: UInt32 = 0
        for offset in range { letters |= 1 << UInt32(code.bytes[offset] & 31) }
        return Sketch(word: word, length: range.count, letters: letters)
    }

    /// Whether at most two bytes lie between what the words share at their start and at their end.
    private func differsInOnePlace(_ one: Int, _ other: Int) -> Bool {
        var (left, right) = (spelling(of: one), spelling(of: other))
        while let byte = left.first, byte == right.first {
            (left, right) = (left.dropFirst(), right.dropFirst())
        }
        while let byte = left.last, byte == right.last {
            (left, right) = (left.dropLast(), right.dropLast())
        }
        return left.count <= 2 && right.count <= 2
    }

    private func spelling(of word: Int) -> ArraySlice<UInt8> {
        code.bytes[code[code.words[word].first].range]
    }

    private func misspellings(_ written: Int, of declared: Int) -> [Finding] {
        guard code.words[written].meaning.isEmpty,
            let typo = Typo(from: Array(spelling(of: declared)), to: Array(spelling(of: written))),
            typo != .capital || !code.rules.ignoresCase
        else { return [] }
        let uses = code.occurrences(of: written).filter { code[$0].kind != .quotedName }
        guard uses.allSatisfy({ outline.role(at: $0) == .use && !isImported($0) }) else {
            return []
        }
        let declarations = code.occurrences(of: declared).lazy.filter {
            outline.role(at: $0) == .declaration
        }
        let first = Array(declarations.prefix(LexedCode.longestSearch))
        return uses.compactMap { use in
            first.first { canMean(use, declaration: $0, typo: typo) }.map {
                Finding(use: use, declaration: $0)
            }
        }
    }

    /// Whether the declared name could stand where the undeclared one does.
    private func canMean(_ use: Int, declaration: Int, typo: Typo) -> Bool {
        let isType = code[declaration].colour == .typeDeclaration
        let isCalled = outline.argumentList(after: use) != nil
        let isMember = code.followsAccessor(declaration) || outline.isAtMemberLevel(declaration)
        if isLabel(use) || !scope.isNear(declaration, to: use) { return false }
        if code.followsAccessor(use) {
            // The receiver may be a library's, whose members the chapter does not declare.
            guard isMember || isType, typo != .capital else { return false }
            return isType || outline.isFunction(declaration) == isCalled
                || code.rules.usesIndentation
        }
        if isType { return true }
        guard !code.followsAccessor(declaration) else { return false }
        if outline.isFunction(declaration) { return isCalled }
        guard !isCalled, code.place(of: use).sample == code.place(of: declaration).sample else {
            return false
        }
        // In `xMock := xmock.New()`, the variable does not exist yet.
        let isEarlier =
            declaration < use
            && code.statementStart(of: declaration) != code.statementStart(of: use)
        return isMember || isEarlier && outline.mayBeInScope(declaration, at: use)
    }

    /// An argument's label, which the callee declares.
    private func isLabel(_ index: Int) -> Bool {
        let next = code[index + 1].kind
        return code[index].colour != .type && !code.followsAccessor(index)
            && (next == .colon || next == .assign)
    }

    /// Whether it is in an import, or among the names that `const { … } = require(…)` declares.
    private func isImported(_ index: Int) -> Bool {
        let parent = code[index].parent
        if code.word(at: code.statementStart(of: index), means: .imports) { return true }
        guard parent != Lexeme.none else { return false }
        let isList =
            code.followsAccessor(parent) || code.word(at: parent - 1, means: .imports)
            || code.word(at: code.after(parent), is: "from")
        return isList
            || code[code.after(parent)].kind == .assign
                && code.word(at: parent - 1, means: .declares)
    }
}
