import BookModel
import YAML

/// A language's `facts.yml`: what the names of its standard library mean, and what its idioms stand
/// for.
struct FactRules: Sendable {
    /// What a well-known type is.
    enum Shape: String, CaseIterable, Sendable {
        /// Holds many of its last argument.
        case many
        case optional
        /// Stands for its first argument.
        case pointer
        /// A closure whose last argument is its result.
        case function
        case procedure, predicate
        case bool = "Bool"
        case int = "Int"
        case double = "Double"
        case string = "String"
        case any = "Any"
        case void = "Void"
        case own = "Self"
        /// Stands where a type is left to the compiler, as `var` does.
        case inferred
    }

    /// What a well-known function gives.
    enum Outcome: String, CaseIterable, Sendable {
        /// Its argument, or what that closure returns.
        case wraps
        case collects, copies
        /// A new object of the type that it is called on or given.
        case creates
        /// A collection of what its closure returns.
        case maps
        /// Its closure is given the receiver's elements.
        case visits
        /// What its closure returns when it is handed the receiver.
        case lends
        /// Its receiver, which it sets to what its closure returns if it is empty.
        case fills
        /// What its closure returns when it is handed the elements of the other arguments.
        case iterates
        /// Nothing that a pattern is about, such as a length.
        case ignored
    }

    private(set) var dialect = CodeDialect()
    private(set) var types: [String: Shape] = [:]
    private(set) var functions: [String: Outcome] = [:]
    /// Code in the language itself.
    private(set) var idioms: [String: String] = [:]
    /// The signs before a name that are no part of it.
    private(set) var sigils: [UInt8] = []
    private(set) var implicitParameter: String?
    /// The sign before a name that a string interpolates.
    private(set) var interpolationSign: UInt8?
    private(set) var assignmentDeclares = false
    private(set) var abstractClassesAreInterfaces = false
    private(set) var enumCasesAreObjects = false

    /// A later file adds to an earlier one.
    init(files: [YAMLNode]) throws(Diagnostic) {
        dialect.isSpelledOut = false
        dialect.standardTypes = [
            "Bool", "Int", "Double", "String", "Any", "IteratorProtocol", "Sequence",
        ]
        dialect.anyTypes = ["Any"]
        dialect.meanings["copy"] = [.copies]
        for entry in files.flatMap({ $0.mapping ?? [] }) { try read(entry) }
    }

    private mutating func read(_ entry: YAMLNode.Entry) throws(Diagnostic) {
        let isOn = entry.node.scalar == "true"
        switch entry.key.value {
        case "extends": break
        case "duck-typed": dialect.isDuckTyped = isOn
        case "conforms-implicitly": dialect.conformsImplicitly = isOn
        case "needs-self": dialect.needsSelf = isOn
        case "omits-brackets": dialect.omitsBrackets = isOn
        case "sigils": sigils = Array((entry.node.scalar ?? "").utf8)
        case "interpolation": interpolationSign = entry.node.scalar?.utf8.first
        case "assignment-declares": assignmentDeclares = isOn
        case "abstract-classes-are-interfaces": abstractClassesAreInterfaces = isOn
        case "enum-cases-are-objects": enumCasesAreObjects = isOn
        case "implicit-parameter": implicitParameter = entry.node.scalar
        case "common-types": dialect.standardTypes.formUnion(entry.node.words)
        case "shared-instances": dialect.sharedInstanceNames.formUnion(entry.node.words)
        case "iterators":
            for name in entry.node.words { dialect.standardProtocols[name] = "IteratorProtocol" }
        case "sequences":
            for name in entry.node.words { dialect.standardProtocols[name] = "Sequence" }
        case "types":
            for (name, shape) in try entry.node.names(by: Shape.self) { types[name] = shape }
        case "functions":
            for (name, outcome) in try entry.node.names(by: Outcome.self) {
                functions[name] = outcome
            }
        case "methods":
            for (name, meaning) in try entry.node.names(by: CodeDialect.Meaning.self) {
                dialect.meanings[name, default: []].insert(meaning)
            }
        case "idioms":
            for idiom in entry.node.mapping ?? [] { idioms[idiom.key.value] = idiom.node.scalar }
        default: throw entry.unknownKey
        }
    }
}

extension YAMLNode {
    fileprivate var words: [String] {
        (scalar ?? "").split(whereSeparator: \.isWhitespace).map(String.init)
    }

    fileprivate func names<Sort: RawRepresentable<String>>(by _: Sort.Type) throws(Diagnostic) -> [(
        String, Sort
    )] {
        var names: [(String, Sort)] = []
        for entry in mapping ?? [] {
            guard let sort = Sort(rawValue: entry.key.value) else { throw entry.unknownKey }
            names += entry.node.words.map { ($0, sort) }
        }
        return names
    }
}

extension YAMLNode.Entry {
    fileprivate var unknownKey: Diagnostic {
        Diagnostic(.sampleUnchecked, "'\(key.value)' means nothing here", at: key.span)
    }
}
