import BookModel

/// One type with all that it inherits.
final class TypeProfile: Thing {
    let name: String
    /// Nil if the code only refers to it.
    let declared: ResolvedType?
    let subtypes: [String]
    /// Itself and its declared ancestors.
    let lineage: [String]
    private let isStandard: Bool
    /// It is a function that may play a role. Its one member is the function itself.
    private let isFunction: Bool

    init(name: String, subtypes: [String], graph: TypeGraph) {
        self.name = name
        declared = graph[name]
        self.subtypes = subtypes
        let ancestors = declared?.ancestors ?? []
        lineage = [name] + ancestors.filter { graph[$0] != nil && !graph.isStandard($0) }
        (isStandard, isFunction) = (graph.isStandard(name), false)
    }

    init(function: MemberProfile) {
        let member = function.member
        let declaration = Declaration(name: member.name, kind: .topLevel, span: member.span)
        declared = ResolvedType(
            declaration: declaration, ancestors: [], laterSupertypes: [], members: [member])
        (name, subtypes, lineage, isFunction) = (member.name, [], [member.name], true)
        isStandard = false
        ownMembers = [function]
    }

    var kind: Declaration.Kind? { isFunction ? nil : declared?.kind }
    var extent: SourceSpan? { declared?.declaration.extent }
    var shownName: String { name }
    var span: SourceSpan? { declared?.declaration.span }
    var ancestors: [String] { declared?.ancestors ?? [] }

    /// The types that a value of this type may be known by, or may really be.
    lazy var relatives: [String] = lineage + subtypes

    lazy var ownMembers: [MemberProfile] = (declared?.members ?? []).map(MemberProfile.init)
    lazy var ownMembersByName = Dictionary(grouping: ownMembers, by: \.member.written.name)

    /// Its own, and those of its ancestors that it does not replace.
    func members(in index: TypeIndex) -> [MemberProfile] {
        // An override that calls `super` adds to the inherited member.
        let replacing = ownMembers.filter {
            !$0.member.uses.contains { $0.receiver.origin == .super }
        }
        var replaced = Set(replacing.map(\.member.written.signature))
        let inherited = ancestors.flatMap { index.type(named: $0).ownMembers }
        let bodiesFirst =
            inherited.filter(\.member.written.isImplemented)
            + inherited.filter { !$0.member.isImplemented }
        return ownMembers + bodiesFirst.filter { replaced.insert($0.member.signature).inserted }
    }

    func has(_ quality: Quality, in index: TypeIndex) -> Bool {
        switch quality {
        case .protocol: kind == .protocol
        case .class: kind == .class
        case .struct: kind == .struct
        case .enum: kind == .enum
        case .actor: kind == .actor
        case .alias: kind == .alias
        case .topLevel: kind == .topLevel
        case .onlyExtended: kind == .extension
        case .namedFunction: isFunction
        case .shown: declared != nil
        case .standard: isStandard
        case .abstract: declared?.declaration.isAbstract == true
        case .abridged: isElided
        case .implied: declared?.declaration.isImplied == true
        default: false
        }
    }

    func answer(to fact: Fact, in index: TypeIndex) -> Answer {
        switch fact {
        case .carries: index.words((declared?.declaration.attributes ?? []).map { "@" + $0 })
        case .isKindOf: Answer(matches: supertypes(in: index))
        case .isExtendedToBe: index.types(declared?.laterSupertypes ?? [])
        case .hasSubtype: index.types(subtypes)
        case .isPartOf: index.types(Array(name.enclosingScopes.dropFirst()))
        case .isShownWith: Answer(index.all)
        case .comesAfter: Answer(Array(index.all.prefix { $0 !== self }))
        case .has: answer(listing: members(in: index))
        case .hasOwn: answer(listing: ownMembers)
        default: Answer()
        }
    }

    func answer(to measure: Measure, _ arguments: [NamePattern], in index: TypeIndex) -> Answer {
        func sequences(at place: (CallSequence) -> SourceSpan?) -> Answer {
            let spans = CallSequence.all(in: self, steps: arguments, index: index).compactMap(place)
            let hasElidedBody = members(in: index).contains { $0.member.isElided }
            return Answer(
                matches: spans.map {
                    Answer.Match(thing: self, place: RankedSpan(precision: .step, span: $0))
                },
                hasGap: isElided || hasElidedBody)
        }
        switch measure {
        case .callsInOrder:
            return sequences { $0.isComplete && $0.earlyCall == nil ? $0.start : nil }
        case .callsOutOfOrder: return sequences { $0.earlyCall }
        case .callsOnlySome: return sequences { $0.isComplete ? nil : $0.start }
        case .isLonger:
            let most = arguments.first.flatMap { Int($0.written) } ?? .max
            return Answer((declared?.declaration.lineCount ?? 0) > most ? [self] : [])
        }
    }

    private var isElided: Bool { declared?.declaration.isElided == true }

    private func answer(listing members: [MemberProfile]) -> Answer {
        let matches = members.map {
            Answer.Match(thing: $0, place: RankedSpan(precision: .member, span: $0.member.span))
        }
        return Answer(matches: matches, hasGap: isElided)
    }

    /// Each at the supertype in the heading that brings it in.
    private func supertypes(in index: TypeIndex) -> [Answer.Match] {
        (declared?.declaration.supertypes ?? []).flatMap { written in
            let place = RankedSpan(precision: .heading, span: written.span)
            return ([written.value] + index.type(named: written.value).ancestors).map {
                Answer.Match(thing: index.type(named: $0), place: place)
            }
        }
    }
}

extension TypeGraph {
    /// A type that the program declares hides the library's type of that name.
    fileprivate func isStandard(_ name: String) -> Bool {
        dialect.standardTypes.contains(name)
            && (self[name] == nil || self[name]?.kind == .extension)
    }
}
