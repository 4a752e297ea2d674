import BookModel
import ByteText

/// What the declarations of a program say about each other.
extension DraftFacts {
    /// One sample may declare the `Queue` or `Action` that another took for the standard library's.
    mutating func restoreShadowedTypes() {
        let declared = Set(declarations.filter { $0.kind != .extension }.map(\.name.lastNamePart))
        func restore(_ type: inout TypeReference) {
            let head = String(decoding: type.spelling.utf8.prefix(while: \.isInName), as: UTF8.self)
            guard declared.contains(head), !type.mentions.contains(head),
                !type.spelling.hasPrefix(head + ".")
            else {
                return
            }
            (type.arguments, type.names, type.function, type.isMany) = (
                type.names, [head], nil, false
            )
            type.mentions.append(head)
        }
        updateMembers { member, _ in
            if var type = member.type {
                restore(&type)
                member.type = type
            }
            for index in member.parameters.indices { restore(&member.parameters[index].type) }
        }
    }

    /// Where types are not written, neither are fields: `self.tariff = tariff` makes one.
    mutating func declareAssignedFields() {
        guard dialect.isDuckTyped else { return }
        let table = makeTable()
        let ancestorsFirst = declarations.sorted {
            table.ancestors(of: $0.name).count < table.ancestors(of: $1.name).count
        }
        for type in ancestorsFirst {
            let lineage = table.lineage(of: type.name).compactMap { table.indices[$0] }
            for member in type.members where type.kind != .topLevel {
                for action in member.actions
                where action.kind == .assign && action.path.steps.count == 1 {
                    let root = action.path.root
                    guard root == .`self` || root == .name("Self") || root == .name(type.name)
                    else { continue }
                    declareField(assignedBy: action, of: member, lineage: lineage)
                }
            }
        }
    }

    private mutating func declareField(assignedBy action: Action, of member: Member, lineage: [Int])
    {
        guard let name = action.path.lastName, let own = lineage.first else { return }
        let isStatic = action.path.root != .`self` || member.isStatic
        for index in lineage {
            // Where methods are called without brackets, a field is told from its getter by a sign.
            let place = declarations[index].members.firstIndex {
                $0.name == name && ($0.isProperty || !dialect.omitsBrackets)
            }
            guard let place else { continue }
            // What the class holds is then only the default for its objects.
            if !isStatic { declarations[index].members[place].modifiers.remove("static") }
            return
        }
        var field = Member(name: name, kind: .storedProperty, span: action.span)
        if isStatic { field.modifiers.insert("static") }
        if name.hasPrefix("_") || name.hasPrefix("#") { field.modifiers.insert("private") }
        if case .cast(let type)? = action.values.first?.steps.last, !type.spelling.isEmpty {
            field.type = type
        }
        let isGiven = action.values.contains {
            $0 == .null || $0.startsAtParameter && $0.steps.count < 2
        }
        // The assignment itself says what that value is.
        if !isGiven { field.initialValues = [] }
        declarations[own].members.append(field)
    }

    /// Where calling a type always gives the same object, its initializers are as good as private.
    mutating func guardSoleInstances() {
        var gates = Set<String>()
        for type in declarations {
            for member in type.members where member.modifiers.contains(Member.soleModifier) {
                gates.insert(type.kind == .topLevel ? member.name : type.name)
            }
        }
        guard !gates.isEmpty else { return }
        declareSoleGlobals()
        // A metaclass or a decorator does this for other types, and not for itself.
        let servants = gates.intersection(declarations.flatMap(\.attributes))
        for (index, type) in declarations.enumerated() where !servants.contains(type.name) {
            let names = [type.name] + type.attributes + type.supertypes.map(\.value)
            guard names.contains(where: gates.contains) else { continue }
            var members = type.members
            if !members.contains(where: { $0.kind == .initializer }) {
                members.append(Member(implied: "init", kind: .initializer, at: type.span))
            }
            for place in members.indices where members[place].kind == .initializer {
                members[place].modifiers.insert("private")
            }
            let own = [type.name.lastNamePart]
            if !members.contains(where: {
                $0.isStatic && $0.kind == .storedProperty && $0.type?.names == own
            }) {
                var instance = Member(implied: "instance", kind: .storedProperty, at: type.span)
                (instance.modifiers, instance.type) = (
                    ["static", "let"], TypeReference(name: type.name)
                )
                members.append(instance)
            }
            declarations[index].members = members
        }
    }

    /// A global that is the one of its kind stands for a type, unless the program declares a class
    /// for it.
    private mutating func declareSoleGlobals() {
        let classes = Set(declarations.filter { $0.kind == .class }.map(\.name))
        for global in declarations.filter({ $0.kind == .topLevel }).flatMap(\.members) {
            guard global.isProperty, global.modifiers.contains(Member.soleModifier),
                classes.isDisjoint(with: [global.name] + (global.type?.names ?? []))
            else { continue }
            var type = Declaration(name: global.name, kind: .class, span: global.span)
            (type.keyword, type.isImplied) = ("static", true)
            declarations.append(type)
        }
    }

    /// Patterns know the standard iterator and sequence by one name each, whatever the language
    /// calls them.
    mutating func nameStandardProtocols() {
        var standard = dialect.standardProtocols
        for type in declarations where standard[type.name.lastNamePart] != nil {
            standard[type.name.lastNamePart] = nil
        }
        updateMembers { member, _ in
            guard member.kind != .storedProperty,
                let name = member.type?.names.first.flatMap({ standard[$0] })
            else {
                return
            }
            member.type?.names.append(name)
        }
        for supertype in declarations.flatMap(\.supertypes) {
            guard let name = standard.removeValue(forKey: supertype.value) else { continue }
            var outside = Declaration(name: supertype.value, kind: .extension, span: supertype.span)
            outside.supertypes = [Located(name, at: supertype.span)]
            outside.isImplied = true
            declarations.append(outside)
        }
    }
}
