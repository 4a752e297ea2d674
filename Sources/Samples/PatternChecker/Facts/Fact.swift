/// A relation that is read straight from the code. Every other one is defined from these, in the
/// pattern language.
///
/// The raw value is its wording, with `_` for its object. Embedded/facts.txt tells an author what
/// each means.
enum Fact: String, CaseIterable, Sendable {
    case isSame = "is _"
    case isNamed = "is named _"
    case carries = "carries _"

    case isKindOf = "is a kind of _"
    case isExtendedToBe = "is extended to be _"
    case hasSubtype = "has the subtype _"
    case isPartOf = "is a part of _"
    case isShownWith = "is shown with _"
    case comesAfter = "comes after _"
    case has = "has _"
    case hasOwn = "has its own _"

    case takesIn = "takes in _"
    case gives = "gives _"
    case performs = "performs _"
    case leadsTo = "leads to _"
    case flowsInto = "flows into _"
    case dependsOn = "depends on _"
    case belongsTo = "belongs to _"
    case follows = "follows _"
    case isSentTo = "is sent to _"
    case reaches = "reaches _"

    case hasType = "has the type _"
    case contains = "contains _"
    case mentions = "mentions _"
    case comesFrom = "comes from _"
    case isNew = "is a new _"
}

/// A fact about a type that takes a list of members or a number, written `…`, in place of an
/// object.
enum Measure: String, CaseIterable, Sendable {
    case callsInOrder = "calls … in order"
    case callsOutOfOrder = "calls … out of order"
    case callsOnlySome = "calls only some of …"
    case isLonger = "is longer than … lines"

    func accepts(_ arguments: [String]) -> Bool {
        self == .isLonger
            ? arguments.count == 1 && Int(arguments[0]) != nil
            : arguments.allSatisfy { $0.hasSuffix("()") }
    }
}
