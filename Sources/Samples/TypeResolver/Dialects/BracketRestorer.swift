import BookModel

/// Makes a call of each name that can only be a method's, in a language that needs no brackets for
/// one.
struct BracketRestorer {
    private let table: TypeTable
    private let propertyNames: Set<String>

    init(_ table: TypeTable) {
        self.table = table
        propertyNames = Set(table.declarations.flatMap(\.members).filter(\.isProperty).map(\.name))
    }

    func restore(in member: inout Member, of type: Declaration) {
        member.initialValues = member.initialValues?.map { calling($0, in: type) }
        member.actions = member.actions.map { written in
            var action = written
            action.path = calling(written.path, in: type)
            action.values = written.values.map { calling($0, in: type) }
            let endsInNewCall = action.path.steps.last == .call && written.path.steps.last != .call
            guard endsInNewCall, [.read, .call, .assign].contains(action.kind) else {
                return action
            }
            // These name the member itself. A read with a value is a test for null.
            action.path = action.path.parent
            guard action.kind == .read, action.values.isEmpty else { return action }
            action.kind = .call
            switch action.path.root {
            case .parameter(let name): action.sources = [.parameter(name)]
            case .name(let name): action.sources = [.name(name)]
            default: action.sources = action.path.firstMember(of: .`self`).map { [.name($0)] } ?? []
            }
            return action
        }
    }

    private func calling(_ written: ValuePath, in type: Declaration) -> ValuePath {
        var path = ValuePath(written.root)
        for step in written.steps {
            if step != .call, endsInMethod(path, in: type) { path = path.then(.call) }
            path = path.then(step)
        }
        return endsInMethod(path, in: type) ? path.then(.call) : path
    }

    private func endsInMethod(_ path: ValuePath, in type: Declaration) -> Bool {
        guard let name = path.lastName, name.first?.isUppercase == false else { return false }
        let isOwn = path.steps.isEmpty || path.parent == ValuePath(.`self`)
        guard isOwn else { return !propertyNames.contains(name) }
        // A name of its own that is not declared may be a variable that the sample does not show.
        let found =
            table.members(named: name, of: type.name)
            ?? table.members(named: name, of: Declaration.topLevelName)
        return found?.members.contains(where: \.isProperty) == false
    }
}
