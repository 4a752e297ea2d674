/// A type, an extension or a type alias; or the code that stands outside all of them.
package struct Declaration: Equatable, Sendable {
    package enum Kind: String, Sendable {
        case `class`, `struct`, `enum`, actor, `protocol`, `extension`, alias, topLevel
    }

    /// No type can have this name.
    package static let topLevelName = "top-level code"

    /// With the types that it is nested in: `Order.Line`.
    package var name: String
    package var kind: Kind
    /// What its language calls it, such as `interface` or `trait`; nil if that is the name of its
    /// kind.
    package var keyword: String?
    /// The place of its name.
    package var span: SourceSpan
    /// The place of the whole declaration, from its first attribute or keyword to its end.
    package var extent: SourceSpan
    package var supertypes: [Located<String>] = []
    /// Generic parameters and associated types, with their constraints.
    package var generics: [String: [String]] = [:]
    /// The names of its generic parameters, in order.
    package var genericParameters: [String] = []
    /// The generic arguments of its supertypes: `["Shelf": ["Drill"]]` for `extends Shelf<Drill>`.
    package var supertypeArguments: [String: [String]] = [:]
    package var attributes: [String] = []
    package var members: [Member] = []
    /// What an alias stands for.
    package var aliased: TypeReference?
    /// The author left members out.
    package var isElided = false
    /// It is a class that cannot be instantiated.
    package var isAbstract = false
    /// It is not in the source. An example is the protocol that duck typing implies.
    package var isImplied = false
    package var lineCount = 0

    package init(name: String, kind: Kind, span: SourceSpan) {
        self.name = name
        self.kind = kind
        self.span = span
        extent = span
    }
}
