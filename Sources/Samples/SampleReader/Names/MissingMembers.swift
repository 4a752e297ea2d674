import BookModel
import SequenceAlgorithms

/// Finds the members that are used on a type whose whole declaration is shown and lacks them.
struct MissingMembers {
    struct Finding {
        /// The lexeme of the member.
        var use: Int
        /// The lexeme of the type's name in its declaration.
        var type: Int
        /// The lexemes that declare the members which the type does have.
        var members: [Int]
    }

    private struct Key: Hashable {
        var type: Int
        var member: Int
    }

    /// A type that lacks more than this many was abridged without a mark, or is another type.
    private static let mostMissing = 8

    let outline: Outline
    let scope: NameScope

    private var code: LexedCode { outline.code }

    func find() -> [Finding] {
        guard !outline.parts.isEmpty else { return [] }
        var exists: [Key: Bool] = [:]
        var sources: [Int: [Int]] = [:]
        func mayExist(_ key: Key) -> Bool {
            if let known = exists[key] { return known }
            let found = sources[key.member] ?? outline.possibleDeclarations(of: key.member)
            sources[key.member] = found
            let answer = outline.mayHave(key.member, type: key.type, declaredAt: found)
            exists[key] = answer
            return answer
        }
        let missing = TypeInference(outline).accesses().filter { access in
            code[access.member].kind == .name && !code.isComputedMember(access.member)
                && !mayExist(Key(type: access.receiver, member: code[access.member].word))
        }
        return Dictionary(grouping: missing, by: \.receiver)
            .flatMap { findings(on: $0.key, at: $0.value.map(\.member)) }
            .sorted { $0.use < $1.use }
    }

    private func findings(on type: Int, at uses: [Int]) -> [Finding] {
        var names = Set(uses.map(code.text))
        guard names.count <= Self.mostMissing,
            outline.isWhollyShown(type, isPartial: scope.isPartial)
        else { return [] }
        let members = outline.members(of: type)
        let inAnyCase = code.rules.ignoresCase ? members.map { code.text(at: $0).lowercased() } : []
        names = names.filter {
            !inAnyCase.contains($0.lowercased()) && !isOmittedGetter($0, among: members)
        }

        let parts = outline.partsOfType[type].map { outline.parts[$0] }
        let declarations = parts.filter { !$0.isExtension }.map(\.name)
        // An interface is shown for its methods, and mostly without its constants.
        let isInterface = declarations.contains { outline.hasModifier("interface", at: $0) }
        return uses.filter { names.contains(code.text(at: $0)) }.compactMap { use in
            if isInterface, code[use - 2].word == type { return nil }
            let next = declarations.partitionPoint { $0 < use }
            let neighbours = declarations[max(0, next - 1)..<min(next + 1, declarations.count)]
            return neighbours.first { scope.isNear($0, to: use) }
                .map { Finding(use: use, type: $0, members: members) }
        }
    }

    /// Whether it is the getter or setter of a field, in a class that shows no such method at all.
    private func isOmittedGetter(_ name: String, among members: [Int]) -> Bool {
        guard let prefix = code.rules.getterPrefixes.first(where: name.hasPrefix) else {
            return false
        }
        // The components of a record are in its header, and have no such getters.
        let names = members.filter { code[$0].parent == outline.part(around: $0)?.body }.map(
            code.text)
        return names.contains { name == prefix + $0.capitalisingFirst }
            && !names.contains { $0.hasPrefix(prefix) }
    }
}
