/// A member whose types and body have been looked up.
@dynamicMemberLookup
package struct ResolvedMember: Sendable {
    package let written: Member
    package let owner: String
    /// What a property holds or a method returns, whether that is written or inferred.
    package let value: Value
    package let parameterValues: [Value]
    package let uses: [Use]

    package init(
        written: Member, owner: String, value: Value, parameterValues: [Value], uses: [Use]
    ) {
        self.written = written
        self.owner = owner
        self.value = value
        self.parameterValues = parameterValues
        self.uses = uses
    }

    package subscript<Part>(dynamicMember part: KeyPath<Member, Part>) -> Part {
        written[keyPath: part]
    }
}

/// One step of a body.
package struct Use: Sendable {
    package enum Kind: Sendable {
        case call, read, assign, create, `return`, `switch`, `throw`, mention
    }

    package var kind: Kind
    /// Whose member is used; or the closure that is called.
    package var receiver = Value()
    package var member: String?
    /// What is read, assigned to, created, returned, switched on or mentioned; or what a call
    /// gives.
    package var value: Value
    /// A call's arguments, or what is assigned.
    package var inputs: [Value] = []
    package var sources: [Action.Source] = []
    package var setting: Action.Setting
    package var span: SourceSpan

    package init(
        kind: Kind, receiver: Value = Value(), member: String? = nil, value: Value,
        inputs: [Value] = [],
        sources: [Action.Source] = [], setting: Action.Setting, span: SourceSpan
    ) {
        self.kind = kind
        self.receiver = receiver
        self.member = member
        self.value = value
        self.inputs = inputs
        self.sources = sources
        self.setting = setting
        self.span = span
    }
}
