/// What the resolver and the pattern check must know of a language. The front end supplies it with
/// each sample's facts.
package struct CodeDialect: Equatable, Sendable {
    /// What a well-known method does, if the type that it is called on does not declare it.
    package enum Meaning: String, CaseIterable, Sendable {
        /// Puts its argument into a collection.
        case adds
        /// Gives one of a collection's elements.
        case fetches
        /// Takes an element out of a collection.
        case removes
        /// Tries a collection's elements until one will do.
        case searches
        /// Gives a collection of the same elements.
        case keeps
        /// Gives what an optional or a pointer holds.
        case unwraps
        /// Calls a closure.
        case invokes
        /// Gives a copy of its receiver.
        case copies
        /// Wraps its receiver's methods in those of the module that it is given.
        case extends
    }

    /// The facts are complete, as Swift's are. Otherwise the resolver adds what the language leaves
    /// implicit.
    package var isSpelledOut = true
    /// A name by itself is never one of the type's own members.
    package var needsSelf = false
    /// To name a method is to call it, and `super` calls the one that is overridden.
    package var omitsBrackets = false
    /// The language's own names for `IteratorProtocol` and `Sequence`, which patterns know them by.
    package var standardProtocols: [String: String] = [:]
    /// A type adopts a protocol by having its methods.
    package var conformsImplicitly = false
    /// A type that is not written is worked out from how the value is made and used.
    package var isDuckTyped = false
    /// Objects that hold each other strongly are never freed.
    package var countsReferences = false
    package var meanings: [String: Set<Meaning>] = [:]
    /// Types that are too common to play a role in a pattern, as `String` is.
    package var standardTypes: Set<String> = []
    /// Types that say nothing about a value, as `AnyObject` does.
    package var anyTypes: Set<String> = []
    /// What a type that is declared elsewhere calls its one shared instance.
    package var sharedInstanceNames: Set<String> = []
    /// The prefixes of a framework's methods that create an object, such as `instantiate`.
    package var creatingPrefixes: [String] = []

    package init() {}

    package func method(_ name: String, _ meaning: Meaning) -> Bool {
        meanings[name]?.contains(meaning) == true
    }
}

/// Modifiers that a front end adds for the resolver, when `isSpelledOut` is false.
extension Member {
    /// It ensures that its type, or each type that it is applied to, has only one instance.
    package static let soleModifier = "sole"
    /// Its type's members are also those of the type that holds it.
    package static let embeddedModifier = "embedded"
    /// It is called in place of any method that its type lacks, as `method_missing` is.
    package static let fallbackModifier = "fallback"
}

extension ValuePath {
    /// The null literal. A read with this value is a comparison with null. The resolver uses it
    /// only to mark a type as optional.
    package static let null = ValuePath(.literal("null"))
}
