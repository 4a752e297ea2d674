/// One thing that a front end or the resolver has recorded. A sentence asks for it with `is`, as in
/// `M is weak`.
enum Quality: String, CaseIterable, Sendable {
    // Of types.
    case `protocol` = "a protocol"
    case `class` = "a class"
    case `struct` = "a struct"
    case `enum` = "an enum"
    case actor = "an actor"
    case alias = "an alias"
    case topLevel = "top-level code"
    case onlyExtended = "only extended"
    case namedFunction = "a named function"
    case shown, standard

    // Of types and members.
    case abstract, abridged, implied

    // Of members.
    case method = "a method"
    case initializer = "an initializer"
    case `subscript` = "a subscript"
    case enumCase = "a case"
    case stored, computed, `static`, `private`, protected, weak, strong, settable, initialized,
        typed, used, volatile

    // Of steps.
    case call = "a call"
    case read = "a read"
    case assignment = "an assignment"
    case creation = "a creation"
    case `return` = "a return"
    case `switch` = "a switch"
    case `throw` = "a throw"
    case mention = "a mention"
    case inLoop = "in a loop"
    case afterTest = "after a test"
    case inObserver = "in a property observer"
    case inInitialValue = "in an initial value"
    case inClosure = "in a closure"
    case inTry = "in a try"
    case inCatch = "in a catch"
    case adding, removing, searching, copying

    // Of values.
    case type = "a type"
    case element = "an element"
    case literal = "a literal"
    case itself = "self"
    case `super`
    case fromProperty = "from a property"
    case fromParameter = "from a parameter"
    case many, optional, unwrapped, shared, defaulted

    // Of the types of closures, which may also be `typed`.
    case closure = "a closure"
    case parameterless
}
