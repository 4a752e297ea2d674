import BookModel

/// Makes the model's nodes of containers, and numbers the tabs and folds of a chapter.
struct ContainerBuilder {
    /// A container whose title and blocks have been converted.
    struct Filled {
        var kind: Container.Kind
        var title: [Inline]
        var blocks: [Block]
        var span: SourceSpan
    }

    private var count = 0

    mutating func add(
        _ container: Filled, to siblings: inout Siblings, inside parent: Container.Kind?
    ) {
        let (title, blocks, span) = (container.title, container.blocks, container.span)
        switch container.kind {
        case .aside(let kind):
            siblings.append(Block(.aside(kind, title: title, blocks), at: span))
        case .fold(let kind, let isOpen):
            let fold = Fold(
                id: nextID("fold"), kind: kind, title: title, isOpen: isOpen, blocks: blocks)
            siblings.append(Block(.fold(fold), at: span))
        case .tab(let key, let isDefault):
            if key == Siblings.newSetKey { siblings.endTabs() }
            let id = nextID("tab")
            var name = key.isEmpty || key == Siblings.newSetKey ? String(count) : key
            if case .tabs(let labels) = parent { name = labels[key] ?? name }
            let label = title.isEmpty ? [Inline(.text(name), at: span)] : title
            siblings.append(
                Tab(id: id, label: label, isDefault: isDefault, blocks: blocks), at: span)
        case .definition: siblings.append(definition: blocks, at: span)
        case .tabs, .codeTabs, .code, .group, .unknown:
            siblings.endTabs()
            if !title.isEmpty {
                siblings.append(Block(.paragraph([Inline(.strong(title), at: span)]), at: span))
            }
            for block in blocks { siblings.append(block) }
        }
    }

    private mutating func nextID(_ kind: String) -> String {
        count += 1
        return "pb-\(kind)-\(count)"
    }
}
