/// A declaration or a statement, at the top level of some code or in the body of a type.
struct CodeItem: Sendable {
    enum Kind {
        case type, `extension`, namespace, function, variable, `import`, statement
        /// An access specifier that applies to the members after it, such as `public:`.
        case label
        /// Dots that stand for other items.
        case elision
    }

    var kind: Kind
    var name: String?
    /// The type of a method that is written outside it, as in `func (till *Till) Open()`.
    var owner: String?
    /// All of its lexemes, from its first annotation.
    var lexemes: Range<Int>
    /// From the end of its annotations to its body or its value.
    var header: Range<Int>
    /// The opening brace of a function or a container.
    var body: Int?
    /// What a type, an extension or a namespace holds.
    var members: [CodeItem] = []
    /// Commas set it apart from its neighbours, as with the cases of an enum in Java.
    var isListEntry = false

    var isContainer: Bool { kind == .type || kind == .extension || kind == .namespace }

    /// Whether it shows only some of its members.
    var isPartial: Bool { members.contains { $0.kind == .elision } }

    /// Whether the two declare the same name in the same place. They may be overloads.
    func hasName(of other: CodeItem) -> Bool {
        name != nil && name == other.name && owner == other.owner && kind != .import
            && other.kind != .import && (kind == .extension) == (other.kind == .extension)
    }
}

extension [CodeItem] {
    /// The items with those in their namespaces, in place of the namespaces.
    var outsideNamespaces: [CodeItem] {
        flatMap { $0.kind == .namespace ? $0.members.outsideNamespaces : [$0] }
    }

    /// Every item at any depth, with the names of the containers and the owner around it.
    func descendants(in scope: [String] = []) -> [(item: CodeItem, scope: [String])] {
        flatMap { item in
            [(item, scope + [item.owner].compactMap(\.self))]
                + item.members.descendants(in: scope + [item.name].compactMap(\.self))
        }
    }
}
