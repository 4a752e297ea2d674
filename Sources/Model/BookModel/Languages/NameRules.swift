/// What the check for misspelt and outdated names must know about a language.
package struct NameRules: Sendable {
    /// Where a variable's type is written.
    package enum TypePosition: String, Sendable {
        /// `Gate gate`
        case before
        /// `gate Gate`, as in Go. Methods then name a receiver, and a struct may embed types.
        case after
        /// `gate: Gate`
        case afterColon = "after-colon"
    }

    /// What a well-known word does.
    package struct Meaning: OptionSet, Sendable {
        package let rawValue: UInt16

        @inlinable package init(rawValue: UInt16) {
            self.rawValue = rawValue
        }

        /// The name after it is being declared, as after `let`.
        package static let declares = Meaning(rawValue: 1 << 0)
        /// The statement that it starts brings names in, as `import` does.
        package static let imports = Meaning(rawValue: 1 << 1)
        /// It stands for the enclosing type or its instance.
        package static let own = Meaning(rawValue: 1 << 2)
        /// Before a value or a type it changes no member, as with `new` and `const`.
        package static let prefix = Meaning(rawValue: 1 << 3)
        /// As a member of a type, it gives an instance.
        package static let creates = Meaning(rawValue: 1 << 4)
        /// It starts a block that adds members to a type.
        package static let extends = Meaning(rawValue: 1 << 5)
        /// It continues a type's header on a new line, as `implements` does.
        package static let inherits = Meaning(rawValue: 1 << 6)
        /// A type that contains it may have members that are not written.
        package static let catchAll = Meaning(rawValue: 1 << 7)
        /// A generic type or function that stands for its argument, as `unique_ptr` does.
        package static let wraps = Meaning(rawValue: 1 << 8)
        /// A name of the standard library, which is never taken for a typo.
        package static let standard = Meaning(rawValue: 1 << 9)
        /// It makes a constructor's parameter a property, as TypeScript's `private` does.
        package static let promotes = Meaning(rawValue: 1 << 10)
        /// In the block after it, `this` is another object, as with Kotlin's `apply`.
        package static let rebinds = Meaning(rawValue: 1 << 11)
    }

    /// The key in `libraryMembers` of the members that every type has.
    package static let everyType = "any"

    package var typePosition = TypePosition.afterColon
    /// The signs between a value and its member, each before any shorter one that it starts with.
    package var accessors = ["."]
    /// Indentation marks blocks.
    package var usesIndentation = false
    /// A line break does not end a statement.
    package var needsSemicolons = false
    /// A type or a function may be declared again, and is the new one from there on.
    package var allowsRedeclaration = false
    /// An assignment to a member creates it.
    package var isDynamic = false
    /// The `$` before a variable is no part of its name.
    package var dropsDollar = false
    /// The names of functions and types may be written in any case.
    package var ignoresCase = false
    /// A word in capitals among a type's members is a macro.
    package var hasTextMacros = false
    /// The prefixes of getters and setters, which books often leave out with no elision.
    package var getterPrefixes: [String] = []
    /// The members that a supertype, an annotation or a keyword gives a type. A supertype or an
    /// annotation that is not listed here may give it any.
    package private(set) var libraryMembers: [String: Set<String>] = [:]
    private var meanings: [String: Meaning] = [:]

    package init() {}

    /// `words` are separated by white space.
    package mutating func define(_ words: String, as meaning: Meaning) {
        for word in Self.split(words) { meanings[word, default: []].insert(meaning) }
    }

    /// Both lists are separated by white space.
    package mutating func give(_ members: String, to owners: String) {
        for owner in Self.split(owners) {
            libraryMembers[owner, default: []].formUnion(Self.split(members))
        }
    }

    package func meaning(of word: String) -> Meaning { meanings[word] ?? [] }

    private static func split(_ words: String) -> [String] {
        words.utf8.split { $0 <= UInt8(ascii: " ") }.map { String(decoding: $0, as: UTF8.self) }
    }
}
