import BookModel

extension CodeDialect {
    static let swift = {
        var swift = CodeDialect()
        swift.countsReferences = true
        swift.standardTypes = [
            "Any", "AnyObject", "AnyHashable", "class", "Void", "Never", "Bool", "String",
            "Substring", "Character",
            "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64",
            "Double", "Float",
            "CGFloat", "Decimal", "TimeInterval", "Array", "Set", "Dictionary", "Optional",
            "Result", "Range",
            "ClosedRange", "Error", "LocalizedError", "Equatable", "Hashable", "Comparable",
            "Identifiable", "Sendable",
            "Codable", "Encodable", "Decodable", "CaseIterable", "RawRepresentable",
            "CustomStringConvertible",
            "CustomDebugStringConvertible", "NSObject", "NSObjectProtocol", "NSCopying", "NSCoder",
            "NSNumber",
            "ObservableObject", "Sequence", "IteratorProtocol", "Collection", "XCTestCase", "Task",
            "DispatchQueue",
            "ObjectIdentifier", "UUID",
        ]
        swift.anyTypes = ["AnyObject"]
        let methods: [Meaning: [String]] = [
            .adds: ["append", "insert", "add", "updateValue", "setObject", "push", "formUnion"],
            .fetches: ["last", "randomElement", "min", "max", "object"],
            .removes: [
                "pop", "popLast", "popFirst", "remove", "removeFirst", "removeLast", "removeValue",
                "removeAll",
                "removeObject", "removeAtIndex",
            ],
            .searches: ["first"],
            .keeps: [
                "filter", "sorted", "reversed", "shuffled", "enumerated", "values", "lazy",
                "prefix", "suffix",
                "dropFirst", "dropLast", "allObjects", "compactMap",
            ],
            .copies: ["copy"],
        ]
        for (meaning, names) in methods {
            for name in names { swift.meanings[name, default: []].insert(meaning) }
        }
        swift.sharedInstanceNames = ["shared", "sharedInstance", "standard", "default"]
        swift.creatingPrefixes = ["instantiate"]
        return swift
    }()
}
