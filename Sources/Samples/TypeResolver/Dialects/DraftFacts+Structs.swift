import BookModel

/// Structs that need no initializer, because any code can write one out as a literal.
extension DraftFacts {
    mutating func learnHowStructsAreMade() {
        let structs = declarations.indices.filter { index in
            declarations[index].keyword == "struct"
                && !declarations[index].members.contains {
                    $0.kind == .initializer && !$0.isImplied
                }
        }
        guard !structs.isEmpty else { return }
        let members = declarations.flatMap(\.members)
        let globals = declarations.filter { $0.kind == .topLevel }.flatMap(\.members)
        for index in structs {
            let type = declarations[index]
            let makers = members.filter { $0.creates(type.name) }
            if makers.isEmpty, !type.members.contains(where: { $0.creates("Self") }) {
                implyLiteral(ofTypeAt: index)
            } else if !makers.isEmpty,
                makers.allSatisfy({ $0.kind != .statements && globals.contains($0) }),
                type.isHandedOut(by: globals)
            {
                for place in type.members.indices where type.members[place].kind == .initializer {
                    declarations[index].members[place].modifiers.insert("private")
                }
                guard !type.members.contains(where: { $0.kind == .initializer }) else { continue }
                declarations[index].members.append(
                    Member(initializing: [], isPrivate: true, at: type.span))
            }
        }
    }

    /// Where no code makes the struct, the fields that its methods never set can only come from a
    /// literal.
    private mutating func implyLiteral(ofTypeAt index: Int) {
        let type = declarations[index]
        let assignments = type.members.flatMap(\.actions).filter { $0.kind == .assign }
        let assigned = Set(
            assignments.compactMap { $0.path.firstMember(of: .`self`) ?? $0.path.lastName })
        let fields = type.members.filter {
            $0.kind == .storedProperty && !$0.isStatic && $0.initialValues == nil
                && $0.type?.isMany == false
                && !assigned.contains($0.name)
        }
        guard !fields.isEmpty else { return }
        let isHidden = type.members.contains { $0.kind == .initializer && $0.isPrivate }
        declarations[index].members.append(
            Member(initializing: fields, isPrivate: isHidden, at: type.span))
    }
}

extension Declaration {
    /// Whether a function returns a global that holds one. A struct has no stronger way to limit
    /// itself to one instance.
    fileprivate func isHandedOut(by globals: [Member]) -> Bool {
        let holders = globals.filter {
            $0.isProperty && $0.type?.names == [name] && $0.type?.isMany == false
        }
        let returned = globals.flatMap(\.actions).filter { $0.kind == .return }.compactMap(
            \.path.lastName)
        return !holders.isEmpty && holders.allSatisfy { returned.contains($0.name) }
    }
}

extension Member {
    fileprivate func creates(_ type: String) -> Bool {
        actions.contains { action in
            guard action.kind == .call, action.path.steps.isEmpty,
                case .type(let made) = action.path.root
            else {
                return false
            }
            return made.names == [type] && !made.isMany
        }
    }
}
