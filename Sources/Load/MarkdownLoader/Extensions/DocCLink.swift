import BookModel

enum DocCLink {
    static let scheme = "doc:"

    /// `<doc:State#Intent>`, which shows its target's title, or its own last word if there is no
    /// target.
    static func bare(_ destination: String, at span: SourceSpan) -> Link? {
        guard destination.hasPrefix(scheme) else { return nil }
        let name = destination.dropFirst(scheme.count).split { $0 == "#" || $0 == "/" }.last
        let label = Inline(.text(name.map(String.init) ?? destination), at: span)
        return Link(destination: destination, content: [label], showsTargetTitle: true)
    }
}
