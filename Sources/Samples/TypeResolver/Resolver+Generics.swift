import BookModel
import SequenceAlgorithms

/// What the generic parameters and associated types of a base type stand for in its subtypes.
extension Resolver {
    /// What a parameter without a constraint is in the base type's own code: the declared types
    /// that the subtypes bind it to, after the nearest ancestor that those have in common.
    func boundTypes(of parameter: String, in base: Declaration) -> [String] {
        let key = base.name + "." + parameter
        if let known = bindings[key] { return known }
        let subtypes = table.declarations.filter {
            table.ancestors(of: $0.name).contains(base.name)
        }
        let bound = subtypes.compactMap { binding(of: parameter, in: base, for: $0.name) }
            .distinct()
        let common = bound.first.map(table.ancestors)?.first { ancestor in
            table[ancestor] != nil && bound.allSatisfy { table.lineage(of: $0).contains(ancestor) }
        }
        let types = ((common.map { [$0] } ?? []) + bound).distinct()
        bindings[key] = types
        return types
    }

    /// The declared type that one subtype binds a parameter to, itself or through the types in
    /// between.
    func binding(of parameter: String, in base: Declaration, for subtype: String, depth: Int = 0)
        -> String?
    {
        guard depth < 4, subtype != base.name else { return nil }
        for type in table.lineage(of: subtype).compactMap({ table[$0] })
        where type.name != base.name {
            guard let name = argument(for: parameter, of: base, in: type) else { continue }
            if type.genericParameters.contains(name), type.kind != .extension,
                type.generics[name] == []
            {
                return binding(of: name, in: type, for: subtype, depth: depth + 1)
            }
            return table.lookUp(name, in: type.name).flatMap {
                table[$0]?.kind == .alias ? nil : $0
            }
        }
        return nil
    }

    private func argument(for parameter: String, of base: Declaration, in type: Declaration)
        -> String?
    {
        if let arguments = type.supertypeArguments.first(where: {
            $0.key.lastNamePart == base.name.lastNamePart
        })?
        .value,
            let index = base.genericParameters.firstIndex(of: parameter), index < arguments.count
        {
            return arguments[index]
        }
        // An associated type is bound by its name.
        guard base.kind == .protocol else { return nil }
        return table[type.name + "." + parameter]?.aliased?.names.first
            ?? type.generics[parameter]?.first
    }
}
