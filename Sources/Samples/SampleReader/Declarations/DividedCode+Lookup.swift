import BookModel
import SequenceAlgorithms

extension DividedCode {
    /// The lines of the declaration with a name such as `Cart` or `Cart.total`, and of its
    /// overloads, with their annotations and comments.
    package func lines(declaring name: String) -> DeclarationLookup {
        let all = items.descendants().filter { $0.item.name != nil && $0.item.kind != .import }
        func path(_ entry: (item: CodeItem, scope: [String])) -> [String] {
            entry.scope + [entry.item.name ?? ""]
        }
        let wanted = Self.path(of: name)
        var found = all.filter { path($0).suffix(wanted.count).elementsEqual(wanted) }
        // `Cart` means the type, and not its constructors or extensions.
        if found.contains(where: { $0.item.kind == .type }) {
            found.removeAll { $0.item.kind != .type }
        }
        let outermost = found.map(\.scope.count).min()
        found.removeAll { $0.scope.count != outermost }
        let names = found.map { path($0).joined(separator: ".") }.distinct()
        guard names.count <= 1 else { return .ambiguous(names) }
        guard !found.isEmpty else {
            return .missing(
                known: all.map { path($0).suffix(max(1, wanted.count)).joined(separator: ".") }
                    .distinct())
        }
        return .found(
            found.map { entry in
                let extent = extent(of: entry.item)
                let last = text.span(at: max(extent.lowerBound, extent.upperBound - 1)).start.line
                return text.span(at: extent.lowerBound).start.line..<last + 1
            })
    }

    /// The parts of `Cart.total`, `Cart::total` or `Cart#total`.
    static func path(of name: String) -> [String] {
        name.split { ".:#".contains($0) }.map(String.init)
    }
}
