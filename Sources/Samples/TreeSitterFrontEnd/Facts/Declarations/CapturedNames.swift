import BookModel

/// The variables around an object's code, which its members use as if they were private fields.
final class CapturedNames {
    /// The members that have been used by a captured name, in order.
    private(set) var used: [String] = []
    private let resolve: (String) -> ValuePath?

    /// `resolve` gives the object itself or one of its members, or nil for a name that is not
    /// captured.
    init(_ resolve: @escaping (String) -> ValuePath?) {
        self.resolve = resolve
    }

    subscript(name: String) -> ValuePath? {
        guard let path = resolve(name) else { return nil }
        if case .member(let member)? = path.steps.first, !used.contains(member) {
            used.append(member)
        }
        return path
    }
}

extension ValuePath {
    init(ownMember name: String) {
        self = ValuePath(.`self`).then(.member(name))
    }
}
