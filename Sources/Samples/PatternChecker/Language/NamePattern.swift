/// A name in a rule, such as `*DataSource`, `@Published` or `addSubview()|insertSubview()`.
struct NamePattern: Sendable {
    let written: String
    private let exact: Set<String>
    /// Each alternative that has a `*`, cut there.
    private let wildcards: [[Substring]]

    init(_ written: String) {
        self.written = written
        let alternatives = written.split(separator: "|").map {
            $0.split(separator: "*", omittingEmptySubsequences: false)
        }
        exact = Set(alternatives.filter { $0.count == 1 }.map { String($0[0]) })
        wildcards = alternatives.filter { $0.count > 1 }
    }

    /// Tells a name from a role: types start with a capital, attributes with `@`, and members end
    /// in `()`.
    static func isName(_ text: String) -> Bool {
        !text.contains(" ") && !text.isEmpty
            && text.split(separator: "|").allSatisfy { name in
                let startsAsName =
                    name.first.map { $0.isUppercase || $0 == "@" || $0 == "*" } == true
                return name.hasSuffix("()")
                    || startsAsName && name.last.map(".,;:!?。".contains) == false
            }
    }

    func matches(_ name: String) -> Bool {
        exact.contains(name) || wildcards.contains { Self.parts($0, match: name) }
    }

    private static func parts(_ parts: [Substring], match name: String) -> Bool {
        guard let first = parts.first, let last = parts.last, name.utf8.starts(with: first.utf8)
        else { return false }
        var rest = name.dropFirst(first.count)
        for part in parts.dropFirst().dropLast() {
            guard let found = rest.firstRange(of: part) else { return false }
            rest = rest[found.upperBound...]
        }
        return rest.hasSuffix(last)
    }
}
