import BookModel
import SequenceAlgorithms

/// Decides what type a group of slots has, and makes up a protocol where unrelated types can all
/// stand in them.
struct DuckTypes {
    /// The protocols that it has made up, each with the types that adopt it.
    private(set) var protocols: [(declaration: Declaration, adopters: [String])] = []
    private let table: TypeTable
    private let dialect: CodeDialect
    private var typesByMember: [String: [String]] = [:]

    init(table: TypeTable, dialect: CodeDialect) {
        self.table = table
        self.dialect = dialect
        for type in table.declarations where isWritten(type.name) {
            let members = writtenLineage(of: type.name).flatMap { table[$0]?.members ?? [] }
            for name in members.map(\.name).distinct() {
                typesByMember[name, default: []].append(type.name)
            }
        }
    }

    /// For slots that hand values to each other. `own` has the evidence of each by itself.
    mutating func types(of group: [Slot], own: [Slot: SlotEvidence]) -> [(Slot, TypeReference)] {
        var evidence = SlotEvidence()
        for found in group.compactMap({ own[$0] }) { evidence.add(found) }
        let shared = sharedType(of: group, given: evidence, own: own)
        let isUnknownResult =
            shared.names.isEmpty && shared.function == nil
            && group.contains { own[$0]?.hasValue == true }
        return group.map { slot in
            let found = own[slot] ?? SlotEvidence()
            if let inherited = found.inherited, inherited.names == ["Bool"] {
                return (slot, inherited)
            }
            var type = isUnknownResult ? TypeReference(name: "Any") : shared
            type.isMany =
                found.isMany || areCollections(found) || evidence.inherited?.isMany == true
            type.isOptional = found.isOptional && !type.isMany
            if type.isMany != shared.isMany { type.spelling = "" }
            return (slot, type)
        }
    }

    /// Whether the values are collections, going by the methods that are called on them.
    private func areCollections(_ evidence: SlotEvidence) -> Bool {
        !evidence.types.contains { table[$0] != nil }
            && evidence.uses.contains {
                typesByMember[$0.name] == nil && dialect.method($0.name, .adds)
            }
    }

    private mutating func sharedType(
        of slots: [Slot], given evidence: SlotEvidence, own: [Slot: SlotEvidence]
    )
        -> TypeReference
    {
        if let inherited = evidence.inherited { return inherited }
        let seen = evidence.types.filter(isWritten).distinct()
        var kinds = seen
        let isOpenToCallers = dialect.isDuckTyped && slots.contains { $0.parameter != nil }
        if isOpenToCallers {
            kinds = (seen + others(fitting: evidence, besides: seen, in: slots, own: own))
                .distinct()
        }

        var type = TypeReference()
        if let function = evidence.written?.function {
            type.function = function
        } else if let base = commonAncestor(of: kinds)
            ?? (seen.count > 1 ? commonAncestor(of: seen) : nil)
        {
            type.names = [abstraction(of: base, offering: evidence.uses) ?? base]
        } else if !kinds.isEmpty {
            type.names =
                dialect.isDuckTyped ? impliedProtocol(of: kinds).map { [$0] } ?? kinds : kinds
        } else if let function = evidence.function {
            type.function = function
        } else if let outside = evidence.types.first(where: { $0 != "Any" }) {
            type.names = [outside]
        } else if isOpenToCallers, let holder = slots.first(where: isField) {
            type.names = impliedProtocol(calledFor: evidence, by: holder).map { [$0] } ?? []
        }
        if evidence.holdsClasses, !kinds.isEmpty, let call = evidence.function, type.function == nil
        {
            type.function = TypeReference.Function(
                parameterCount: call.parameterCount, results: type.names)
        }
        if let written = evidence.written, written.names == type.names,
            written.function == type.function
        {
            return written
        }
        type.mentions = type.names
        return type
    }

    /// Unrelated classes with just the same methods can stand for each other, even if no code shows
    /// that they do.
    mutating func groupLookalikes() {
        let related = Set(
            protocols.flatMap(\.adopters)
                + table.declarations.flatMap { writtenLineage(of: $0.name).dropFirst() })
        let unrelated = table.declarations.filter {
            $0.kind == .class && !related.contains($0.name)
        }
        .map(\.name)
        .filter {
            writtenLineage(of: $0).count == 1 && !relays(methods(of: $0).map(\.name), $0)
        }
        let groups = Dictionary(grouping: unrelated) {
            Set(methods(of: $0).map(\.name).filter { !$0.hasPrefix("_") })
        }
        for kinds in groups.values.sorted(by: { $0[0] < $1[0] }) where kinds.count > 1 {
            _ = impliedProtocol(of: kinds)
        }
    }

    /// The other types that have all the members which are used, and so could be handed in as well.
    private func others(
        fitting evidence: SlotEvidence, besides seen: [String], in slots: [Slot],
        own: [Slot: SlotEvidence]
    ) -> [String] {
        let uses = evidence.uses.filter { typesByMember[$0.name] != nil }
        // Many types have a `name`.
        guard let first = uses.first, seen.isEmpty || uses.contains(where: \.isCall) else {
            return []
        }
        let names = uses.map(\.name).distinct()
        let fitting = (typesByMember[first.name] ?? []).filter { type in
            names.allSatisfy { has($0, type) }
        }

        // A context may well name its method as its strategies do, but is not one of them. A
        // wrapper or a group is.
        let users = slots.filter { own[$0]?.uses.isEmpty == false }
        let others = fitting.filter { type in
            !users.contains { writtenLineage(of: type).contains($0.type) }
        }
        let plain = others.filter { !relays(names, $0) }
        func standsIn(_ holder: String) -> Bool {
            let isGroup = users.contains { own[$0]?.isMany == true } && seen.isEmpty
            let isLink =
                users.contains { own[$0]?.isOptional == true }
                && others.allSatisfy { relays(names, $0) }
            let isWrapper =
                plain.count <= 1 && plain.flatMap(methods).allSatisfy { has($0.name, holder) }
            let isRelated = others.contains { commonAncestor(of: [holder, $0]) != nil }
            return isRelated || relays(names, holder) && (isGroup || isLink || isWrapper)
        }
        return fitting.filter { others.contains($0) || standsIn($0) }
    }

    private mutating func impliedProtocol(of kinds: [String]) -> String? {
        // Every class has such methods as `__str__`.
        let shared = kinds.flatMap(methods).distinct(by: \.name).filter { method in
            !method.name.hasPrefix("_") && kinds.allSatisfy { has(method.name, $0) }
        }
        let roots = kinds.filter { kind in
            !writtenLineage(of: kind).dropFirst().contains(where: kinds.contains)
        }
        return impliedProtocol(requiring: shared.sorted { $0.name < $1.name }, adopters: roots)
    }

    /// For a field that is handed in and called, when the code shows nothing that could be in it.
    private mutating func impliedProtocol(calledFor evidence: SlotEvidence, by holder: Slot)
        -> String?
    {
        guard let span = table.members(named: holder.member, of: holder.type)?.members.first?.span
        else { return nil }
        let names = evidence.uses.filter(\.isCall).map(\.name).filter {
            dialect.meanings[$0] == nil
        }
        return impliedProtocol(
            requiring: Set(names).sorted().map { Member(name: $0, kind: .method, span: span) },
            adopters: [])
    }

    private mutating func impliedProtocol(requiring methods: [Member], adopters: [String])
        -> String?
    {
        guard let first = methods.first else { return nil }
        let name =
            "anything with " + methods.prefix(3).map { $0.name + "()" }.joined(separator: ", ")
        if let index = protocols.firstIndex(where: { $0.declaration.name == name }) {
            protocols[index].adopters = (protocols[index].adopters + adopters).distinct()
            return name
        }
        var contract = Declaration(name: name, kind: .protocol, span: first.span)
        contract.isImplied = true
        contract.members = methods.map { method in
            var requirement = Member(name: method.name, kind: .method, span: method.span)
            (requirement.parameters, requirement.isImplemented) = (method.parameters, false)
            return requirement
        }
        protocols.append((contract, adopters))
        return name
    }

    private func isWritten(_ name: String) -> Bool {
        table[name].map { $0.kind != .topLevel && !$0.isDuckProtocol } == true
    }

    private func isField(_ slot: Slot) -> Bool {
        slot.parameter == nil
            && table.members(named: slot.member, of: slot.type)?.members.first?.isProperty == true
    }

    private func writtenLineage(of type: String) -> [String] {
        table.lineage(of: type).filter(isWritten)
    }

    private func has(_ member: String, _ type: String) -> Bool {
        typesByMember[member]?.contains(type) == true
    }

    private func methods(of type: String) -> [Member] {
        writtenLineage(of: type).flatMap { table[$0]?.members ?? [] }.filter {
            $0.isInstanceMethod && !$0.isPrivate
        }
        .distinct(by: \.name)
    }

    /// Whether one of these methods of a type calls a method of the same name on another object.
    private func relays(_ names: [String], _ type: String) -> Bool {
        methods(of: type).contains { method in
            names.contains(method.name)
                && method.actions.contains {
                    $0.path.lastName == method.name && $0.path.steps.count > 1
                }
        }
    }

    /// The ancestor that declares, without a body, all the methods that are called. Its other kinds
    /// would do as well.
    private func abstraction(of type: String, offering uses: [(name: String, isCall: Bool)])
        -> String?
    {
        guard dialect.isDuckTyped, !uses.isEmpty else { return nil }
        return writtenLineage(of: type).first { ancestor in
            uses.allSatisfy { use in
                table[ancestor]?.members.contains {
                    $0.name == use.name && $0.kind == .method && $0.actions.isEmpty
                }
                    == true
            }
        }
    }

    private func commonAncestor(of kinds: [String]) -> String? {
        let lineages = kinds.map(writtenLineage)
        return lineages.first?.first { ancestor in lineages.allSatisfy { $0.contains(ancestor) } }
    }
}
