import BookModel
import SequenceAlgorithms

/// The strongest relation that one type has to another, as UML draws it.
struct Arrow {
    /// Strongest first.
    enum Kind: Comparable {
        case inherits, conforms, owns, gathers, holds, holdsWeakly, creates, uses
    }

    private let kind: Kind
    /// Indices into the boxes.
    let source: Int
    let target: Int
    private var properties: [String] = []
    private var multiplicity: String?
    /// Its target is also its source's supertype, so another arrow joins the two.
    private var isSecond = false

    static func all(in graph: TypeGraph, between boxes: [TypeBox]) -> [Arrow] {
        let places = Dictionary(zip(boxes.map(\.name), boxes.indices)) { first, _ in first }
        return graph.types.flatMap { type -> [Arrow] in
            guard let source = places[type.name] else { return [] }
            let inheritance = inheritance(of: type, at: source, in: graph, places: places)
            var relations = strongest(
                of: relations(of: type, at: source, in: graph, places: places))
            for index in relations.indices {
                relations[index].isSecond = inheritance.map(\.target).contains(
                    relations[index].target)
            }
            return inheritance + relations
        }
    }

    var dot: String {
        let weakness = kind == .holdsWeakly ? ["«weak»"] : []
        let label = (kind == .creates ? ["«creates»"] : weakness + properties.prefix(3)).map {
            " \($0.dotEscaped) "
        }
        let style =
            switch kind {
            case .inherits: "dir=back, arrowtail=empty, arrowsize=1.3, weight=4"
            case .conforms: "dir=back, arrowtail=empty, arrowsize=1.3, weight=4, style=dashed"
            case .owns: "dir=both, arrowtail=diamond, arrowhead=vee"
            case .gathers: "dir=both, arrowtail=odiamond, arrowhead=vee"
            case .holds: "arrowhead=vee"
            case .holdsWeakly:
                "dir=both, arrowtail=odot, arrowhead=vee, style=dotted, penwidth=1.3, "
                    + "class=\"pb-weak\""
            case .creates, .uses: "arrowhead=vee, style=dashed, class=\"pb-dependency\""
            }
        let attributes = [
            style, label.isEmpty ? nil : "label=\"\(label.joined(separator: "\\n"))\"",
            multiplicity.map { "headlabel=\"\($0)\"" },
            // Graphviz would draw both from centre to centre, one on the other.
            isSecond ? "tailport=ne" : nil,
        ]
        // Graphviz puts an edge's start above its end, and a supertype belongs above.
        let ends = kind <= .conforms ? "t\(target) -> t\(source)" : "t\(source) -> t\(target)"
        return "\(ends) [\(attributes.compactMap { $0 }.joined(separator: ", "))]"
    }

    func sentence(among boxes: [TypeBox]) -> String {
        let (many, target) = (multiplicity == "*" ? "many " : "", boxes[target].name)
        let predicate =
            switch kind {
            case .inherits: "inherits from \(target)"
            case .conforms: "conforms to \(target)"
            case .owns: "owns \(many)\(target)"
            case .gathers, .holds: "holds \(many)\(target)"
            case .holdsWeakly: "holds \(many)\(target) weakly"
            case .creates: "creates \(target)"
            case .uses: "uses \(target)"
            }
        return boxes[source].name + " " + predicate
    }

    private static func inheritance(
        of type: ResolvedType, at source: Int, in graph: TypeGraph, places: [String: Int]
    )
        -> [Arrow]
    {
        type.declaration.supertypes.enumerated().compactMap { index, supertype in
            let kind: Kind =
                type.inherits(from: supertype.value, at: index, in: graph) ? .inherits : .conforms
            return places[supertype.value].map { Arrow(kind: kind, source: source, target: $0) }
        }
    }

    /// What a supertype's arrow says already is not drawn again for each of its subtypes.
    private static func relations(
        of type: ResolvedType, at source: Int, in graph: TypeGraph, places: [String: Int]
    )
        -> [Arrow]
    {
        let inherited = type.ancestors.flatMap { graph[$0]?.members ?? [] }
        let inheritedProperties = Set(inherited.filter(\.written.isProperty).map(\.written.name))
        let implied = Set(
            [type.name] + type.ancestors + inherited.flatMap(\.relations).flatMap(\.value.types))
        let created = Set(
            type.members.flatMap(\.relations).filter { $0.kind == .creates }.flatMap(\.value.types))
        // A generic base type has no arrow to a type that only its subtypes use as a generic
        // argument.
        let isGenericBase =
            type.declaration.generics.values.contains([])
            && graph.types.contains { $0.ancestors.contains(type.name) }
        let written = type.members.flatMap {
            [$0.type].compactMap { $0 } + $0.parameters.map(\.type)
        }
        let named = Set(written.flatMap(\.mentions) + type.declaration.generics.values.joined())
            .union(created)
        func arrow(to name: String, for relation: Relation, of member: ResolvedMember) -> Arrow? {
            guard let target = places[name] else { return nil }
            if isGenericBase, !named.contains(name), !named.contains(name.lastNamePart) {
                return nil
            }
            if relation.kind == .holds, !inheritedProperties.contains(member.name) {
                return Arrow(
                    holding: relation.value, in: member, isCreated: created.contains(name), source,
                    target)
            }
            if implied.contains(name) || graph[name] == nil { return nil }
            return Arrow(
                kind: relation.kind == .creates ? .creates : .uses, source: source, target: target)
        }
        return type.members.flatMap { member in
            member.relations.flatMap { relation in
                relation.targets(in: graph).compactMap { arrow(to: $0, for: relation, of: member) }
            }
        }
    }

    /// One arrow to each target, in the order of the boxes, with the names of all the properties
    /// that it stands for.
    private static func strongest(of arrows: [Arrow]) -> [Arrow] {
        Dictionary(grouping: arrows, by: \.target).sorted { $0.key < $1.key }.compactMap {
            _, candidates in
            var best = candidates.min { $0.kind < $1.kind }
            let alike = candidates.filter { $0.kind == best?.kind }
            best?.properties = alike.flatMap(\.properties).distinct()
            return best
        }
    }
}

extension Arrow {
    fileprivate init(
        holding value: Value, in member: ResolvedMember, isCreated: Bool, _ source: Int,
        _ target: Int
    ) {
        let isWeak = member.isWeak || member.type?.names.contains { $0.hasPrefix("Weak") } == true
        let strongKind: Kind =
            if isCreated, !member.isStatic { .owns } else if value.isMany { .gathers } else {
                .holds
            }
        self.init(
            kind: isWeak ? .holdsWeakly : strongKind,
            source: source, target: target, properties: [member.name],
            multiplicity: value.isMany ? "*" : value.isOptional ? "0..1" : nil)
    }
}

extension Relation {
    /// Without what a declared wrapper holds: the wrapper's own arrow shows that, and how.
    fileprivate func targets(in graph: TypeGraph) -> [String] {
        let wrapped = value.types.flatMap { graph[$0]?.members ?? [] }
            .filter { $0.kind == .storedProperty && $0.isWeak }.flatMap(\.value.types)
        return value.types + value.contents.filter { !wrapped.contains($0) }
    }
}

extension ResolvedType {
    /// A class's first supertype from elsewhere is taken for its superclass, unless its name is a
    /// protocol's.
    fileprivate func inherits(from name: String, at index: Int, in graph: TypeGraph) -> Bool {
        if let supertype = graph[name], supertype.kind != .extension {
            return supertype.kind == kind
        }
        let protocolEndings = [
            "Delegate", "DataSource", "Protocol", "able", "ing", "Sequence", "ObservableObject",
        ]
        return kind == .protocol
            || kind == .class && index == 0 && !protocolEndings.contains(where: name.hasSuffix)
    }
}
