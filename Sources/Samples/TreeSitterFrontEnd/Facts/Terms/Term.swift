import BookModel

/// A node that a language's query has labelled. Terms make a tree that looks the same for every
/// language.
final class Term {
    enum Construct: String, CaseIterable, Sendable {
        case `class`, `struct`, `enum`, interface, `extension`, alias
        case function, variable, parameter, generic, `case`, section, forward

        case type
        case manyType = "type.many"
        case optionalType = "type.optional"
        case functionType = "type.function"

        case identifier, member, index, call, new, copy, reference, cast, closure, collection,
            `super`, null
        case receiver = "self"
        case superCall = "call.super"
        case blockCall = "call.block"
        case value
        case boolean = "value.boolean"
        case number = "value.number"
        case string = "value.string"

        case block, assignment, branch, loop, `switch`, payload, field, `return`, `throw`, yield,
            `break`, global
        case valuedBlock = "block.valued"

        /// Neither of these is left in the tree.
        case unreadable, ignore
        /// Stands for whatever is in it.
        case group

        var declaresType: Bool {
            self == .class || self == .struct || self == .enum || self == .interface
                || self == .extension
                || self == .alias
        }

        var isName: Bool { self == .identifier || self == .member }

        var isDeclaration: Bool {
            declaresType
                || [.function, .variable, .generic, .case, .section, .forward].contains(self)
        }

        var takesMarks: Bool {
            declaresType || self == .function || self == .variable || self == .parameter
                || self == .case
                || self == .section || self == .assignment
        }
    }

    enum Role: String, CaseIterable, Sendable {
        case name, type, supertype, owner, body, value, getter, setter, observer
        case receiver, callee, argument, target, condition, subject, pattern, operand, generic
        case selfName = "self"
    }

    enum Mark: String, CaseIterable, Sendable {
        case `static`, instance, `private`, protected, `public`, constant, abstract, optional, many
        case initializer, getter, stored, embedded, inline, compound, sole, client
        case primary, finalizer, fallback, block, zeroed, volatile, copying
    }

    /// All that a query says of one node, apart from what it is.
    struct Notes {
        var marks: [Mark] = []
        var idioms: [String] = []
        var attributes: [String] = []
        var keyword: String?
        /// Names that are its parts, although they are not directly inside it.
        var parts: [(role: Role, range: Range<Int>)] = []

        var isEmpty: Bool {
            marks.isEmpty && idioms.isEmpty && attributes.isEmpty && keyword == nil && parts.isEmpty
        }

        mutating func add(_ other: Notes) {
            marks += other.marks
            idioms += other.idioms
            attributes += other.attributes
            keyword = keyword ?? other.keyword
            parts += other.parts
        }
    }

    let construct: Construct
    let range: Range<Int>
    let roles: [Role]
    var notes = Notes()
    var children: [Term]
    /// Whether the code in it is tried, or handles a failure.
    var setting: Action.Setting = []
    /// Its value may be an error that is passed on to the caller.
    var mayFail = false

    init(_ construct: Construct, range: Range<Int>, roles: [Role] = [], children: [Term] = []) {
        self.construct = construct
        self.range = range
        self.roles = roles
        self.children = children
    }

    /// Of several, the last: that is the name in `Order.Line`.
    subscript(role: Role) -> Term? { children.last { $0.roles.contains(role) } }

    func all(_ role: Role) -> [Term] { children.filter { $0.roles.contains(role) } }

    func all(_ construct: Construct) -> [Term] { children.filter { $0.construct == construct } }

    /// What is in it without being one of its parts. A type may be both: `struct Line {} first;`.
    var contents: [Term] { children.filter { $0.roles.isEmpty || $0.construct.declaresType } }

    func has(_ mark: Mark) -> Bool { notes.marks.contains(mark) }

    /// Seen through brackets and whatever else only holds one term.
    var bare: Term {
        let isPlainGroup = construct == .group && setting.isEmpty && !mayFail
        return isPlainGroup && children.count == 1 && children[0].roles.isEmpty
            ? children[0].bare : self
    }

    /// The same code in another role.
    func copy(as role: Role) -> Term {
        let copy = Term(construct, range: range, roles: [role], children: children)
        (copy.notes, copy.setting, copy.mayFail) = (notes, setting, mayFail)
        return copy
    }

    /// Whether it, or any term inside it, passes the test.
    func contains(where passes: (Term) -> Bool) -> Bool {
        passes(self) || children.contains { $0.contains(where: passes) }
    }
}
