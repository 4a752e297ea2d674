import BookModel

/// The opening of a tab, an aside, a fold or another block that holds Markdown, in whatever
/// spelling.
///
/// A `ContainerSpelling` recognises it, and `BlockScanner` follows it as it does a list item.
/// `ContainerRewriter` replaces it by its stand-in, and `ContainerBuilder` makes the model's block.
struct Container {
    enum Kind: Equatable {
        case aside(AsideKind)
        case fold(AsideKind?, isOpen: Bool)
        /// Neighbouring tabs make a set. One without a title is known by its key.
        case tab(key: String = "", isDefault: Bool = false)
        /// Keeps its tabs apart from their neighbours, and may have labels for their keys.
        case tabs(labels: [String: String] = [:])
        /// Each fence in it is a tab.
        case codeTabs
        /// Gives attributes to the fence in it.
        case code(attributes: String)
        /// Belongs to the term before it.
        case definition
        /// Only layout: its blocks stand in its place.
        case group
        /// As a group, with a warning.
        case unknown(name: String)
    }

    enum Title {
        case markdown(Range<Int>)
        case text(String)
    }

    var kind: Kind
    var title: Title?
    /// It may have several lines. What follows it on its last line is inside the container.
    var opening: Range<Int>
    /// As `ContainerSpelling.closing` gives it. Without one, the container ends where its
    /// indentation does.
    var closer: String?
    /// Whether indentation after a blank line makes code of its first block, as it would outside.
    var mayStartWithCode = false
    /// How far its later lines are indented, if its opening decides that.
    var bodyIndent: Int?

    var markdownTitle: Range<Int>? {
        if case .markdown(let range) = title { range } else { nil }
    }
}

extension Container {
    /// An aside under any tool's name for it. A name that is not one of ours is also its title,
    /// unless it has another.
    init?(asideNamed name: String, title: Title?, opening: Range<Int>, closer: String?) {
        guard let kind = AsideKind(anyToolsName: name) else { return nil }
        self.init(kind: .aside(kind), title: title, opening: opening, closer: closer)
        if title == nil, kind.rawValue != name.lowercased() {
            self.title = .text(name.capitalisingFirst)
        }
    }
}
