/// What syntax can tell about a value: its type, and where it came from.
package struct Value: Equatable, Sendable {
    package enum Origin: Equatable, Sendable {
        case unknown, literal, `self`, `super`
        /// It is that parameter, or was reached through it.
        case parameter(String)
        /// It is that property of the type whose code this is, or was reached through it.
        case property(String)
    }

    /// Empty if nothing is known. An alias stands for what it names; a generic parameter, for its
    /// constraints.
    package var types: [String] = []
    /// The generic arguments of `types`, or what a weak box holds.
    package var contents: [String] = []
    /// Every type that its written type names.
    package var mentions: [String] = []
    package var function: TypeReference.Function?
    package var isMany = false
    package var isOptional = false
    /// It is the type, and not an instance.
    package var isType = false
    /// It was taken out of a collection, or reached through something that was.
    package var isElement = false
    /// It is a type's one shared instance.
    package var isShared = false
    /// The type that was just made to get it.
    package var created: String?
    /// The member that was last read or called to get it.
    package var member: String?
    package var origin = Origin.unknown

    package init(
        types: [String] = [], contents: [String] = [], mentions: [String] = [],
        function: TypeReference.Function? = nil, isMany: Bool = false, isOptional: Bool = false,
        isType: Bool = false,
        isShared: Bool = false, created: String? = nil, origin: Origin = .unknown
    ) {
        self.types = types
        self.contents = contents
        self.mentions = mentions
        self.function = function
        self.isMany = isMany
        self.isOptional = isOptional
        self.isType = isType
        self.isShared = isShared
        self.created = created
        self.origin = origin
    }

    package var property: String? {
        if case .property(let name) = origin { name } else { nil }
    }

    package var isFromParameter: Bool {
        if case .parameter = origin { true } else { false }
    }

    package var namedTypes: [String] { types + contents + mentions }
    package var isKnown: Bool { !types.isEmpty || function != nil }

    package static let unknown = Value()

    /// This value, as reached through `source`.
    package func reached(through source: Value) -> Value {
        var value = self
        value.origin = source.property != nil || source.isFromParameter ? source.origin : .unknown
        value.isElement = source.isElement
        return value
    }
}
