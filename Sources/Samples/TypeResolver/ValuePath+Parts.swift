import BookModel

extension ValuePath {
    init(_ root: Root, steps: some Sequence<Step>) {
        self = steps.reduce(ValuePath(root)) { $0.then($1) }
    }

    /// Without its last step.
    var parent: ValuePath { ValuePath(root, steps: steps.dropLast()) }

    /// The member, or the name by itself, that it ends in.
    var lastName: String? {
        switch (steps.last, root) {
        case (.member(let name)?, _), (nil, .name(let name)): name
        default: nil
        }
    }

    /// The member that it starts with, if it starts at `root`.
    func firstMember(of root: Root) -> String? {
        guard self.root == root, case .member(let name)? = steps.first else { return nil }
        return name
    }

    var startsAtParameter: Bool {
        if case .parameter = root { true } else { false }
    }
}
