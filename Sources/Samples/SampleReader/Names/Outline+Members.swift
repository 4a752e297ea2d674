import BookModel
import SequenceAlgorithms

// Says which members a type has.
extension Outline {
    /// The occurrences of a word that are not plainly uses of it.
    func possibleDeclarations(of word: Int) -> [Int] {
        code.occurrences(of: word).filter { role(at: $0) != .use }
    }

    /// Whether anything in the chapter may give the type this member. When in doubt, it may.
    func mayHave(_ member: Int, type: Int, declaredAt declarations: [Int]) -> Bool {
        if isType(member) || declarations.count > LexedCode.longestSearch { return true }
        let lineage = lineage(of: type)
        return declarations.contains { mayGiveMember(at: $0, to: type, lineage: lineage) }
            || isFromLibrary(code.words[member].text, lineage: lineage)
    }

    /// The first declaration of each member that the type and its supertypes show.
    func members(of type: Int) -> [Int] {
        lineage(of: type).flatMap { partsOfType[$0] }.flatMap { parts[$0].extent }
            .filter { index in
                guard role(at: index) == .declaration, !isType(code[index].word) else {
                    return false
                }
                return code.followsAccessor(index)
                    ? code.word(at: index - 2, means: .own) : isAtMemberLevel(index)
            }
            .distinct { code[$0].word }
    }

    private func mayGiveMember(at index: Int, to type: Int, lineage: [Int]) -> Bool {
        if code.followsAccessor(index), !code.word(at: index - 2, means: .own) { return true }
        // Outside every declared type, it may be in a fragment of this one or in a mixin.
        guard let owner = self.type(around: index) else { return code[index].kind != .quotedName }
        // C#'s extension methods.
        if let paren = argumentList(after: index), code.word(at: paren + 1, is: "this") {
            return true
        }
        // The cases of C++'s nested enums.
        let outer = part(around: index).flatMap { isEnum($0) ? $0.outer : nil }.map {
            code[parts[$0].name].word
        }
        return lineage.contains(owner) || outer.map(lineage.contains) == true
            || self.lineage(of: owner).contains(type)
    }

    private func isFromLibrary(_ member: String, lineage: [Int]) -> Bool {
        func gives(_ source: String) -> Bool {
            rules.libraryMembers[source]?.contains(member) == true
        }
        if gives(NameRules.everyType) || member.hasPrefix("__") || member.hasPrefix("$") {
            return true
        }
        return lineage.lazy.flatMap { self.partsOfType[$0] }.map { self.parts[$0] }.contains {
            part in
            let header = part.extent.lowerBound..<(part.body ?? part.extent.upperBound)
            return (header + part.supertypes).contains {
                code[$0].word != Lexeme.none && gives(code.text(at: $0))
            }
        }
    }
}
