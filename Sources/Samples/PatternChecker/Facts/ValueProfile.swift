import BookModel

/// A parameter, a result, or what a step works on.
final class ValueProfile: Thing {
    private let value: Value
    private let isUnwrapped: Bool
    private let hasDefault: Bool
    private unowned let parameterOf: MemberProfile?

    var name: String { "" }
    var shownName: String {
        parameterName ?? value.property ?? value.member ?? value.types.first ?? "a value"
    }
    var span: SourceSpan? { parameterOf?.span }

    private var parameterName: String? {
        if case .parameter(let name) = value.origin { name } else { nil }
    }

    init(
        _ value: Value, written: TypeReference? = nil, hasDefault: Bool = false,
        parameterOf: MemberProfile? = nil
    ) {
        self.parameterOf = parameterOf
        self.value = value
        isUnwrapped = value.isOptional && written?.spelling.hasSuffix("!") == true
        self.hasDefault = hasDefault
    }

    func has(_ quality: Quality, in index: TypeIndex) -> Bool {
        switch quality {
        case .type: value.isType
        case .element: value.isElement
        case .literal: value.origin == .literal
        case .itself: value.origin == .`self`
        case .super: value.origin == .super
        case .fromProperty: value.property != nil
        case .fromParameter: value.isFromParameter
        case .many: value.isMany
        case .optional: value.isOptional
        case .unwrapped: isUnwrapped
        case .shared: value.isShared
        case .defaulted: hasDefault
        default: false
        }
    }

    func answer(to fact: Fact, in index: TypeIndex) -> Answer {
        switch fact {
        case .isNamed: index.words(value.member.map { [$0 + "()"] } ?? [])
        case .hasType: Answer(types(in: index))
        case .contains: index.types(value.contents)
        case .mentions: index.types(value.namedTypes)
        case .comesFrom: index.words(source)
        case .flowsInto:
            parameterName.flatMap { parameterOf?.steps(receiving: $0, in: index) } ?? Answer()
        case .belongsTo: Answer(parameterOf.map { [$0] } ?? [])
        case .isNew: index.types(value.created.map { [$0] } ?? [])
        default: Answer()
        }
    }

    private func types(in index: TypeIndex) -> [any Thing] {
        var types: [any Thing] = value.types.map(index.type(named:))
        if let function = value.function { types.append(index.closure(function)) }
        return types
    }

    /// A property goes by its name as a member, which no parameter can have.
    private var source: [String] {
        switch value.origin {
        case .property(let name): [name + "()"]
        case .parameter(let name): [name]
        case .unknown, .literal, .`self`, .super: []
        }
    }
}

/// The type of a closure, as far as patterns tell closures apart.
final class ClosureProfile: Thing {
    let takesArguments: Bool
    let hasResult: Bool

    var name: String { "a closure" }

    init(takesArguments: Bool, hasResult: Bool) {
        self.takesArguments = takesArguments
        self.hasResult = hasResult
    }

    func has(_ quality: Quality, in index: TypeIndex) -> Bool {
        quality == .closure || quality == .parameterless && !takesArguments
            || quality == .typed && hasResult
    }

    func answer(to fact: Fact, in index: TypeIndex) -> Answer { Answer() }
}
