/// A type as it is written, seen through optionals, collections, `any` and `some`.
package struct TypeReference: Equatable, Sendable {
    package struct Function: Equatable, Sendable {
        package var parameterCount: Int
        /// Empty if it returns nothing.
        package var results: [String]

        package init(parameterCount: Int, results: [String]) {
            self.parameterCount = parameterCount
            self.results = results
        }
    }

    package var spelling = ""
    /// What the value, or each of its elements, is. A composition or a tuple has several names, a
    /// function none.
    package var names: [String] = []
    /// The generic arguments of `names`.
    package var arguments: [String] = []
    /// Every name in it, with those of keys and of a function's parameters.
    package var mentions: [String] = []
    package var function: Function?
    package var isOptional = false
    package var isMany = false

    package init() {}

    package init(name: String) {
        spelling = name
        names = [name]
        mentions = [name]
    }
}
