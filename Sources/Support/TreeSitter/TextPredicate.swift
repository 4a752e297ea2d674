import Foundation

/// `#eq?`, `#any-of?`, `#match?` or the `#not-` form of one. The library leaves these to its
/// caller.
struct TextPredicate {
    enum Argument {
        case capture(Int)
        case text(String)

        var text: String? {
            if case .text(let text) = self { text } else { nil }
        }
    }

    private enum Test {
        case isAnyOf(Set<String>)
        case equalsCapture(Int)
        case matches(NSRegularExpression)
    }

    private let subject: Int
    private let test: Test
    private let isNegated: Bool

    /// `call` is the name, then the arguments.
    init?(_ call: [Argument]) {
        guard call.count >= 3, let name = call[0].text, case .capture(let subject) = call[1] else {
            return nil
        }
        self.subject = subject
        isNegated = name.hasPrefix("not-")
        switch (isNegated ? String(name.dropFirst(4)) : name, call[2], call.count) {
        case ("eq?", .capture(let other), 3):
            test = .equalsCapture(other)
        case ("eq?", .text, 3), ("any-of?", .text, _):
            test = .isAnyOf(Set(call.dropFirst(2).compactMap(\.text)))
        case ("match?", .text(let pattern), 3):
            guard let expression = try? NSRegularExpression(pattern: pattern) else { return nil }
            test = .matches(expression)
        default:
            return nil
        }
    }

    /// It has to hold for every node of its capture, so it holds where an optional capture has
    /// none.
    func holds(for captures: [Query.Capture]) -> Bool {
        captures.allSatisfy {
            $0.index != subject || passes($0.node.text, among: captures) != isNegated
        }
    }

    private func passes(_ text: String, among captures: [Query.Capture]) -> Bool {
        switch test {
        case .isAnyOf(let texts): texts.contains(text)
        case .equalsCapture(let other):
            captures.contains { $0.index == other && $0.node.text == text }
        case .matches(let expression):
            expression.firstMatch(in: text, range: NSRange(location: 0, length: text.utf16.count))
                != nil
        }
    }
}
