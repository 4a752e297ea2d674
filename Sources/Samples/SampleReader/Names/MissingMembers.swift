import BookModel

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

    let outline: Outline
    let scope: NameScope

    private var code: LexedCode { outline.code }

    func find() -> [Finding] {
        guard !outline.parts.isEmpty else { return [] }
        var exists: [Key: Bool] = [:]
        let missing = TypeInference(outline).accesses().filter { access in
            guard code[access.member].kind == .name, !isComputed(access.member) else { return false }
            let key = Key(type: access.receiver, member: code[access.member].word)
            let found = exists[key] ?? outline.mayHave(key.member, type: key.type)
            exists[key] = found
            return !found
        }
        return Dictionary(grouping: missing, by: \.receiver).flatMap(findings).sorted { $0.use < $1.use }
    }

    private func findings(on type: Int, accesses: [TypeInference.Access]) -> [Finding] {
        guard outline.isWhollyShown(type, isPartial: scope.isPartial) else { return [] }
        let members = outline.members(of: type)
        let declarations = outline.partsOfType[type].map { outline.parts[$0] }.filter { !$0.isExtension }.map(\.name)
        return accesses.compactMap { access in
            let differsInCase = members.contains {
                code.text(at: $0).lowercased() == code.text(at: access.member).lowercased()
            }
            if code.rules.ignoresCase, differsInCase { return nil }
            if isOmittedGetter(code.text(at: access.member), among: members) { return nil }
            let nearest = [declarations.last { $0 < access.member }, declarations.first { $0 > access.member }]
            return nearest.compactMap { $0 }.first { scope.isNear($0, to: access.member) }
                .map { Finding(use: access.member, type: $0, members: members) }
        }
    }

    /// Whether it is the getter or setter of a field, in a class that shows no such method at all.
    private func isOmittedGetter(_ name: String, among members: [Int]) -> Bool {
        guard let prefix = code.rules.getterPrefixes.first(where: name.hasPrefix) else { return false }
        // The components of a record are in its header, and have no such getters.
        let names = members.filter { code[$0].parent == outline.part(around: $0)?.body }.map(code.text)
        return names.contains { name == prefix + $0.capitalisingFirst }
            && !names.contains { $0.hasPrefix(prefix) }
    }

    /// PHP's `$gate->$action()`.
    private func isComputed(_ member: Int) -> Bool {
        code.bytes[code[member].range.lowerBound - 1] == UInt8(ascii: "$")
    }
}
