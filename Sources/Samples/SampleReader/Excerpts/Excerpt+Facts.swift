import BookModel
import SequenceAlgorithms

extension Excerpt {
    /// The sample's facts, with the whole of each declaration in place of the part that it shows.
    ///
    /// A name that the sample shows keeps its place there, so that findings and roles point at it.
    func completing(_ shown: Facts) -> Facts {
        var whole: [Declaration] = []
        var (types, functions) = (Set<String>(), Set<String>())
        for source in matches.map(\.match.source).distinct(by: \.file) {
            let found = matches.filter { $0.match.source === source }
            // A method that is shown alone brings its type.
            let ownTypes = Set(
                found.compactMap { $0.item.isContainer ? $0.item.name : $0.match.scope.last })
            let ownFunctions = Set(found.filter { !$0.item.isContainer }.compactMap(\.item.name))
            for var declaration in source.facts.declarations {
                if declaration.kind == .topLevel {
                    // The functions may use the file's variables.
                    declaration.members.removeAll {
                        !ownFunctions.contains($0.name) && !$0.isProperty
                    }
                    if ownFunctions.isEmpty && ownTypes.isEmpty || declaration.members.isEmpty {
                        continue
                    }
                } else if !declaration.isInside(ownTypes) {
                    continue
                }
                whole.append(declaration.placed(as: shown.declarations))
            }
            types.formUnion(whole.filter { $0.kind != .topLevel }.map(\.name.lastNamePart))
            functions.formUnion(ownFunctions)
        }
        var rest = shown.declarations.filter { !types.contains($0.name.lastNamePart) }
        for index in rest.indices where rest[index].kind == .topLevel {
            rest[index].members.removeAll { functions.contains($0.name) }
        }
        return Facts(declarations: whole + rest, dialect: shown.dialect)
    }
}

extension Declaration {
    /// Whether it is one of the types, or is nested in one.
    fileprivate func isInside(_ types: Set<String>) -> Bool {
        name.enclosingScopes.contains { types.contains($0.lastNamePart) }
    }

    fileprivate func placed(as shown: [Declaration]) -> Declaration {
        guard
            let own = shown.first(where: {
                $0.name.lastNamePart == name.lastNamePart && $0.kind == kind
            })
        else { return self }
        var placed = self
        (placed.span, placed.extent) = (own.span, own.extent)
        let spans = Dictionary(own.members.map { ($0.signature, $0.span) }) { first, _ in first }
        for index in members.indices {
            placed.members[index].span = spans[members[index].signature] ?? members[index].span
        }
        return placed
    }
}
