import BookModel

/// Fields whose members are also those of the type that holds them.
extension DraftFacts {
    /// An embedded type is held, and gets the calls that its holder does not answer. A struct that
    /// is embedded alone is also a superclass, and only that unless the code treats it as an object
    /// of its own.
    mutating func unfoldEmbeddedFields() {
        guard declarations.contains(where: { $0.members.contains(where: \.isEmbedded) }) else {
            return
        }
        let table = makeTable()
        for (index, type) in declarations.enumerated() {
            let fields = type.members.filter(\.isEmbedded).compactMap { field in
                let name = field.type?.names.first.flatMap { table.lookUp($0, in: type.name) }
                return name.flatMap { table[$0] }.map { (field: field, type: $0) }
            }
            let hasOneStruct = fields.count { $0.type.kind != .protocol } == 1
            for (field, embedded) in fields {
                if embedded.kind != .protocol, hasOneStruct {
                    declarations[index].supertypes.append(Located(embedded.name, at: field.span))
                    declarations[index].supertypeArguments[embedded.name] = field.type?.arguments
                    guard wraps(field, of: type) else {
                        declarations[index].members.removeAll {
                            $0.name == field.name && $0.isEmbedded
                        }
                        continue
                    }
                }
                let isInherited = embedded.kind != .protocol && hasOneStruct
                promote(
                    table.membersOffered(by: embedded), of: field, inTypeAt: index,
                    isInherited: isInherited)
            }
        }
    }

    private mutating func promote(
        _ offered: [Member], of field: Member, inTypeAt index: Int, isInherited: Bool
    ) {
        let own = Set(declarations[index].members.map(\.name))
        let promoted = offered.filter { !own.contains($0.name) }
        // A type that embeds this one and answers a call itself works as a subclass does.
        let holder = [declarations[index].name]
        let heirs = declarations.filter {
            $0.members.contains { $0.isEmbedded && $0.type?.names == holder }
        }
        let subclasses = declarations.filter { $0.supertypes.map(\.value).contains(holder[0]) }
        let names = Set(promoted.map(\.name)).subtracting(
            (heirs + subclasses).flatMap(\.members).map(\.name))
        for place in declarations[index].members.indices {
            declarations[index].members[place].redirect(
                .`self`, to: field.name, where: names.contains)
        }
        guard !isInherited else { return }
        declarations[index].members += promoted.filter { $0.kind == .method || !$0.isImplemented }
            .map {
                $0.forwarded(to: field.name, at: field.span)
            }
    }

    /// Whether the embedded struct is handed in, or is called by its name from a method that it
    /// does not have.
    private func wraps(_ field: Member, of type: Declaration) -> Bool {
        func takesIt(_ member: Member) -> Bool {
            member.parameters.contains { $0.type.names == field.type?.names }
        }
        func makesHolder(_ action: Action) -> Bool {
            if case .type(let made) = action.path.root {
                action.kind == .call && made.names == [type.name]
            } else {
                false
            }
        }
        let functions = declarations.filter { $0.kind == .topLevel }.flatMap(\.members)
        return functions.contains { takesIt($0) && $0.actions.contains(where: makesHolder) }
            || type.members.contains { member in
                guard member.kind != .initializer else { return takesIt(member) }
                return member.actions.contains {
                    $0.kind == .call && $0.path.firstMember(of: .`self`) == field.name
                        && $0.path.steps.count == 2
                        && $0.path.lastName != member.name
                }
            }
    }
}

extension TypeTable {
    fileprivate func membersOffered(by type: Declaration) -> [Member] {
        guard type.kind != .protocol else { return requirements(of: type.name) }
        return type.members.filter { $0.kind != .initializer && !$0.isStatic }
    }
}

extension Member {
    var isEmbedded: Bool { modifiers.contains(Self.embeddedModifier) }
}
