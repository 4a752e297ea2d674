/// The sorts of type that the checker itself asks about. The built-in phrases define them, since
/// they rest on names.
enum KnownSort: String, CaseIterable {
    /// Code that only shows the other types at work.
    case usage = "is a usage example"
    case demonstration = "is a demonstration"
    case frameworkType = "is a framework type"
    case testCase = "is a test case"
    case undeclaredPart = "is an undeclared part"
    case standIn = "is a stand-in"
}

extension Evaluator {
    func type(_ type: TypeProfile, is sort: KnownSort) -> Bool {
        PatternVocabulary.builtInPhrases[sort.rawValue].map { holds($0, of: type) } == true
    }
}
