/// A property, method, initializer, subscript or enum case.
package struct Member: Equatable, Sendable {
    package enum Kind: Sendable {
        case storedProperty, computedProperty, method, initializer, `subscript`, enumCase
        /// Statements outside any function.
        case statements
    }

    package struct Parameter: Equatable, Sendable {
        /// `_` if it has none.
        package var label: String
        package var name: String
        package var type: TypeReference
        package var hasDefault: Bool

        package init(label: String, name: String, type: TypeReference, hasDefault: Bool = false) {
            self.label = label
            self.name = name
            self.type = type
            self.hasDefault = hasDefault
        }
    }

    package var name: String
    package var kind: Kind
    /// The place of its name.
    package var span: SourceSpan
    /// As written, such as `weak` and `private(set)`. A `let` counts as one, and so does a
    /// protocol's lone `get`.
    package var modifiers: Set<String> = []
    /// Without their `@`.
    package var attributes: [String] = []
    /// Also an enum case's associated values.
    package var parameters: [Parameter] = []
    /// A property's annotation, or a result.
    package var type: TypeReference?
    /// How the type that a property's initial value implies would be written, where only a front
    /// end can tell.
    package var impliedSpelling: String?
    package var generics: [String: [String]] = [:]
    /// What a property's initial value may be; nil if it has none.
    package var initialValues: [ValuePath]?
    /// What its body, accessors and initial value do, in the order in which they would run.
    package var actions: [Action] = []
    /// False for a protocol's requirement, and for an abstract method.
    package var isImplemented = true
    /// The author left some of its body out.
    package var isElided = false
    package var isInExtension = false
    /// It is not in the source. An example is the one instance of a Kotlin `object`.
    package var isImplied = false

    package init(name: String, kind: Kind, span: SourceSpan) {
        self.name = name
        self.kind = kind
        self.span = span
    }

    package var isProperty: Bool { kind == .storedProperty || kind == .computedProperty }
    package var isStatic: Bool { modifiers.contains("static") || modifiers.contains("class") }
    package var isPrivate: Bool {
        modifiers.contains("private") || modifiers.contains("fileprivate")
    }
    package var isWeak: Bool {
        modifiers.contains("weak") || modifiers.contains { $0.hasPrefix("unowned") }
    }
    package var isConstant: Bool { modifiers.contains("let") }

    /// Code outside the type can assign to it.
    package var isSettable: Bool {
        kind == .storedProperty && !isConstant && !isPrivate
            && !modifiers.contains { $0.hasSuffix("private(set)") }
    }

    /// What distinguishes it from the type's other members.
    package var signature: String {
        let parameters = parameters.map { "\($0.label):\($0.type.spelling)" }.joined(separator: ",")
        return (isStatic ? "static " : "") + (isProperty ? name : "\(name)(\(parameters))")
    }
}
