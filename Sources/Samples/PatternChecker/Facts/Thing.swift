import BookModel

/// What a variable can stand for: a type, a member, a step of a body, a value or a word. Each
/// exists once.
protocol Thing: AnyObject {
    /// As a rule would write it: `Order`, `save()` or `@Published`. Empty if it has none.
    var name: String { get }
    /// As a message gives it.
    var shownName: String { get }
    /// Where a message about it points.
    var span: SourceSpan? { get }
    func has(_ quality: Quality, in index: TypeIndex) -> Bool
    /// The objects of a fact whose subject it is; none if the fact is about another sort of thing.
    func answer(to fact: Fact, in index: TypeIndex) -> Answer
}

extension Thing {
    var shownName: String { name.hasSuffix("()") ? String(name.dropLast(2)) : name }
    var span: SourceSpan? { nil }
}

/// A name by itself, through which two things can be found to have the same one.
final class Word: Thing {
    let name: String

    init(_ name: String) {
        self.name = name
    }

    func has(_ quality: Quality, in index: TypeIndex) -> Bool { false }
    func answer(to fact: Fact, in index: TypeIndex) -> Answer { Answer() }
}
