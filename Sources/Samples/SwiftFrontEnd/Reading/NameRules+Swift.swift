import BookModel

extension NameRules {
    /// What `names.yml` says for each of the other languages.
    static let swift = {
        var rules = NameRules()
        rules.define("let var func case typealias associatedtype macro", as: .declares)
        rules.define("import", as: .imports)
        rules.define("self Self", as: .own)
        rules.define("try await any some inout", as: .prefix)
        rules.define("init", as: .creates)
        rules.define("extension", as: .extends)
        rules.define("where", as: .inherits)
        rules.define("dynamicMember", as: .catchAll)
        rules.define(
            """
            String Substring Array Double Float Error Range Result Character Optional Sequence
            Collection Dictionary Timer Color Image Label Model State Stream Thread Locale Bundle
            print count first filter sorted append insert remove contains assert
            """, as: .standard)

        // An optional is not told from the type that it wraps, so its members are here too.
        rules.give("self Type Protocol map flatMap take unsafelyUnwrapped none some", to: everyType)
        rules.give("hash hashValue", to: "Hashable enum")
        rules.give("encode CodingKeys", to: "Codable Encodable Decodable")
        rules.give("localizedDescription", to: "Error")
        rules.give("id ID", to: "Identifiable")
        rules.give("allCases AllCases", to: "CaseIterable")
        rules.give("rawValue RawValue", to: "String Int Character Double UInt8")
        rules.give("description", to: "CustomStringConvertible")
        rules.give("objectWillChange", to: "ObservableObject")
        rules.give(
            "unownedExecutor assertIsolated assumeIsolated preconditionIsolated", to: "actor")
        rules.give(
            "",
            to: """
                AnyObject Equatable Comparable Sendable MainActor Published available autoclosure
                discardableResult escaping frozen inlinable main objc unchecked unknown
                """)
        return rules
    }()
}
