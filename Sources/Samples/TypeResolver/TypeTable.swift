import BookModel
import SequenceAlgorithms

/// The declarations of a program, one for each type, and the lookup of names among them.
struct TypeTable {
    private(set) var declarations: [Declaration] = []
    private(set) var indices: [String: Int] = [:]
    /// For a nested type that is named from outside its scope, as fragments do.
    private var namesByLastPart: [String: String] = [:]
    private var supertypesOfExtensions: [String: [String]] = [:]
    private var ancestry: [String: [String]] = [:]
    private var membersByName: [[String: [Member]]] = []
    private var protocolsByMethod: [String: Set<String>] = [:]

    init(_ written: [Declaration]) {
        for declaration in written where declaration.kind != .extension { declare(declaration) }
        for declaration in written where declaration.kind == .extension {
            extend(with: declaration)
        }
        for index in declarations.indices {
            declarations[index].members = declarations[index].members.withoutRestated
            declarations[index].supertypes = supertypes(of: declarations[index])
        }
        for declaration in declarations {
            ancestry[declaration.name] = findAncestors(of: declaration)
        }
        membersByName = declarations.map { Dictionary(grouping: $0.members, by: \.name) }
        for declaration in declarations where declaration.kind == .protocol {
            for member in declaration.members {
                protocolsByMethod[member.name, default: []].insert(declaration.name)
            }
        }
    }

    subscript(name: String) -> Declaration? { indices[name].map { declarations[$0] } }

    func ancestors(of name: String) -> [String] { ancestry[name] ?? [] }

    /// The type itself, and then its ancestors.
    func lineage(of name: String) -> [String] { [name] + ancestors(of: name) }

    func laterSupertypes(of name: String) -> [String] {
        (supertypesOfExtensions[name] ?? []).flatMap { expand($0, in: name) }
    }

    func soleProtocol(requiring method: String) -> String? {
        protocolsByMethod[method].flatMap { $0.count == 1 ? $0.first : nil }
    }

    /// The declared type that `name` means inside the type `scope`.
    func lookUp(_ name: String, in scope: String) -> String? {
        for outer in scope.enclosingScopes where indices[outer + "." + name] != nil {
            return outer + "." + name
        }
        return indices[name] != nil ? name : namesByLastPart[name]
    }

    /// The members of that name in the nearest of a type and its ancestors that has any.
    func members(named name: String, of type: String) -> (owner: Declaration, members: [Member])? {
        for owner in lineage(of: type) {
            if let index = indices[owner], let members = membersByName[index][name] {
                return (declarations[index], members)
            }
        }
        return nil
    }

    /// A restated type replaces the earlier one, unless it shows only what is new.
    private mutating func declare(_ declaration: Declaration) {
        guard let index = indices[declaration.name] else { return add(declaration) }
        let isAddition =
            declaration.kind == .topLevel
            || declaration.kind == declarations[index].kind
                && (declaration.isElided || !declaration.sharesMember(with: declarations[index])
                    || declaration.abridges(declarations[index]))
        if isAddition {
            declarations[index].absorb(declaration)
            declarations[index].lineCount = max(
                declarations[index].lineCount, declaration.lineCount)
        } else {
            declarations[index] = declaration
        }
    }

    private mutating func extend(with written: Declaration) {
        var declaration = written
        for index in written.members.indices {
            declaration.members[index].generics["Self"] = written.generics["Self"]
        }
        let name = lookUp(declaration.name, in: "") ?? declaration.name
        supertypesOfExtensions[name, default: []] += declaration.supertypes.map(\.value)
        guard let index = indices[name] else { return add(declaration) }
        declarations[index].absorb(declaration)
        declarations[index].lineCount += declaration.lineCount
    }

    private mutating func add(_ declaration: Declaration) {
        indices[declaration.name] = declarations.count
        declarations.append(declaration)
        if declaration.kind != .alias, namesByLastPart[declaration.name.lastNamePart] == nil {
            namesByLastPart[declaration.name.lastNamePart] = declaration.name
        }
    }

    private func supertypes(of declaration: Declaration) -> [Located<String>] {
        let all = declaration.supertypes.flatMap { written in
            expand(written.value, in: declaration.name).map { Located($0, at: written.span) }
        }
        return all.distinct(by: \.value).filter { $0.value != declaration.name }
    }

    private func expand(_ supertype: String, in scope: String) -> [String] {
        let name = lookUp(supertype, in: scope) ?? supertype
        return self[name]?.aliased?.names.map { lookUp($0, in: scope) ?? $0 } ?? [name]
    }

    private func findAncestors(of declaration: Declaration) -> [String] {
        var (line, seen, next) = ([declaration.name], Set([declaration.name]), 0)
        while next < line.count, line.count < Limits.nesting {
            line += (self[line[next]]?.supertypes ?? []).map(\.value).filter {
                seen.insert($0).inserted
            }
            next += 1
        }
        return Array(line.dropFirst())
    }
}

extension Declaration {
    fileprivate func sharesMember(with other: Declaration) -> Bool {
        let names = Set(members.map(\.name))
        return other.members.contains { names.contains($0.name) }
    }

    /// It drops supertypes and adds nothing, as a stand-in that lets a later sample compile does.
    fileprivate func abridges(_ other: Declaration) -> Bool {
        supertypes.count < other.supertypes.count
            && Set(members.map(\.signature)).isSubset(of: other.members.map(\.signature))
    }

    fileprivate mutating func absorb(_ other: Declaration) {
        members += other.members
        supertypes += other.supertypes
        attributes += other.attributes
        generics.merge(other.generics) { $0 + $1 }
        supertypeArguments.merge(other.supertypeArguments) { first, _ in first }
    }
}

extension [Member] {
    /// A later member takes the place of one with its signature, unless it only stands for that one
    /// with a `...`. Members under different `where Self:` clauses stand side by side.
    fileprivate var withoutRestated: [Member] {
        var kept: [Member] = []
        var places: [String: Int] = [:]
        for member in self {
            let scope =
                member.isImplemented
                ? member.generics["Self", default: []].joined(separator: "&") : "required"
            let key = scope + " " + member.signature
            if member.kind == .statements || places[key] == nil {
                places[key] = kept.count
                kept.append(member)
            } else if let place = places[key] {
                if member.isElided {
                    kept[place].actions += member.actions
                } else {
                    kept[place] = member
                }
            }
        }
        return kept
    }
}
