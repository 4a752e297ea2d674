import BookModel

/// A member, which is the same thing in each type that inherits it.
final class MemberProfile: Thing {
    let member: ResolvedMember
    let name: String

    init(_ member: ResolvedMember) {
        self.member = member
        name = member.name + "()"
    }

    var span: SourceSpan? { member.span }

    lazy var steps = member.uses.enumerated().map { StepProfile($1, number: $0, of: self) }

    func has(_ quality: Quality, in index: TypeIndex) -> Bool {
        switch quality {
        case .method: member.kind == .method
        case .initializer: member.kind == .initializer
        case .subscript: member.kind == .subscript
        case .enumCase: member.kind == .enumCase
        case .stored: member.kind == .storedProperty
        case .computed: member.kind == .computedProperty
        case .static: member.isStatic
        case .private: member.isPrivate
        case .protected: member.modifiers.contains("protected")
        case .copying: member.modifiers.contains("copying")
        case .weak: member.isWeak
        case .strong: index.dialect.countsReferences && !member.isWeak
        case .settable: member.isSettable
        case .initialized: member.initialValues != nil
        case .typed: member.type != nil
        case .used: index.isUsed(member)
        case .volatile:
            member.modifiers.contains("volatile") || member.attributes.contains("Volatile")
        case .abstract: !member.isImplemented
        case .abridged: member.isElided
        case .implied: member.isImplied
        default: false
        }
    }

    func answer(to fact: Fact, in index: TypeIndex) -> Answer {
        switch fact {
        case .isNamed: index.words([name])
        case .carries: index.words(member.attributes.map { "@" + $0 })
        case .takesIn: Answer(parameters)
        case .gives: Answer([result])
        case .performs: Answer(matches: steps.map(\.match), hasGap: member.isElided)
        case .leadsTo: stepsWithHelpers(in: index)
        case .belongsTo: index.types([member.owner])
        default: Answer()
        }
    }

    private var parameters: [ValueProfile] {
        zip(member.parameters, member.parameterValues).map { parameter, value in
            var value = value
            value.origin = .parameter(parameter.name)
            return ValueProfile(
                value, written: parameter.type, hasDefault: parameter.hasDefault, parameterOf: self)
        }
    }

    private var result: ValueProfile {
        var value = member.value
        if member.isProperty { value.origin = .property(member.name) }
        return ValueProfile(value, written: member.type)
    }
}
