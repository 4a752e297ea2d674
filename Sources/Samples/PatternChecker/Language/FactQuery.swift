/// Conditions that must hold together, such as `T has M, M is a method or M is a subscript`.
///
/// They are worked out from left to right. Each is about a variable that has a value already, and
/// may give one more variable its values.
struct FactQuery: Sendable {
    /// One of the alternatives that `or` joins.
    struct Test: Sendable {
        enum Object: Sendable {
            case noun(Noun)
            /// A variable that has its value.
            case known(Int)
            /// A variable that takes each object in turn.
            case each(Int)
            /// `more than 2 X`: the variable stands for the list of the objects.
            case more(than: Int, Int)
        }

        let subject: Int
        let phrase: Phrase
        let isDenied: Bool
        let object: Object

        var newVariable: Int? {
            switch object {
            case .each(let variable), .more(_, let variable): variable
            case .noun, .known: nil
            }
        }

        fileprivate var depth: Int {
            if case .noun(let noun) = object { max(phrase.depth, noun.depth) } else { phrase.depth }
        }
    }

    let conditions: [[Test]]
    /// The letter of each variable, by its number. In a flaw, a role is a variable too.
    let variables: [String]
    /// Those that a flaw's conditions name.
    let roles: [String]

    var depth: Int { conditions.count + (conditions.joined().map(\.depth).max() ?? 0) }

    /// The place of the condition that gives the last of these variables its values.
    func lastCondition(giving wanted: [Int]) -> Int? {
        conditions.lastIndex { $0.first?.newVariable.map(wanted.contains) == true }
    }
}
