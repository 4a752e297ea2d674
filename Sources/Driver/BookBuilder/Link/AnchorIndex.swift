import BookModel

/// The places in one page that a fragment can name.
struct AnchorIndex: Sendable {
    /// Up to this many, a linear search is faster than building a dictionary.
    private static let few = 64

    private let anchors: [Anchor]
    private lazy var byID = Dictionary(anchors.map { ($0.id, $0) }) { $1 }
    private lazy var byLooseName: [String: Anchor] = Dictionary(
        anchors.flatMap { [($0.id.lowercased(), $0), (Self.docCName($0.heading ?? $0.id), $0)] }
    ) { first, _ in first }
    private lazy var ids = NameIndex(anchors.map(\.id))

    init(_ summary: ChapterSummary) {
        anchors = summary.anchors + summary.types.map { Anchor(id: $0.anchor, heading: $0.name) }

    }

    /// GitHub ignores a fragment's case and the prefix `user-content-`, and DocC spells fragments
    /// its own way.
    mutating func anchor(for fragment: String, isDocC: Bool) -> Anchor? {
        if let exact = anchor(withID: fragment) { return exact }
        return isDocC
            ? byLooseName[Self.docCName(fragment)] ?? byLooseName[fragment.lowercased()]
            : anchor(withID: String(fragment.lowercased().trimmingPrefix("user-content-")))
    }

    mutating func suggestion(for fragment: String) -> Fix? {
        ids.nearest(to: fragment).map { Fix("did you mean '#\($0)'?") }
    }

    private mutating func anchor(withID id: String) -> Anchor? {
        anchors.count <= Self.few ? anchors.last { $0.id == id } : byID[id]
    }

    /// Runs of spaces and dashes become one dash, and other punctuation goes.
    private static func docCName(_ text: String) -> String {
        text.split { $0.isWhitespace || "-–—".contains($0) }
            .map { $0.filter { $0.isLetter || $0.isNumber } }
            .filter { !$0.isEmpty }
            .joined(separator: "-")
    }
}
