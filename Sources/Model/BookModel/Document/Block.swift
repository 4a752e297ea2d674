/// A paragraph, a list or another block of a chapter, with its place in the source.
package struct Block: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        case paragraph([Inline])
        case heading(Heading)
        /// An index into `Chapter.codeBlocks`, and into everything that later stages derive from
        /// them.
        case code(Int)
        case quote([Block])
        /// Without a title, it is headed by its kind's name.
        case aside(AsideKind, title: [Inline] = [], [Block])
        indirect case fold(Fold)
        case tabs([Tab])
        case list(List)
        case definitions([Definition])
        case table(Table)
        case html(RawHTML)
        case thematicBreak
    }

    package var kind: Kind
    package var span: SourceSpan

    package init(_ kind: Kind, at span: SourceSpan) {
        self.kind = kind
        self.span = span
    }
}

package struct Heading: Equatable, Sendable {
    package var level: Int
    package var content: [Inline]
    /// Unique in its chapter.
    package var id: String?
    /// Its HTML attributes other than the id, as markup that starts with a space.
    package var attributes = ""

    package init(level: Int, content: [Inline], id: String? = nil) {
        self.level = level
        self.content = content
        self.id = id
    }
}

package enum AsideKind: String, CaseIterable, Sendable {
    case note, tip, important, warning, caution, experiment
}

package struct List: Equatable, Sendable {
    package struct Item: Equatable, Sendable {
        package var blocks: [Block]
        /// Set for the items of a task list.
        package var isChecked: Bool?

        package init(blocks: [Block], isChecked: Bool? = nil) {
            self.blocks = blocks
            self.isChecked = isChecked
        }
    }

    package var items: [Item]
    /// The first number. It is nil for a list with bullets.
    package var start: Int?
    package var isTight: Bool

    package init(items: [Item], start: Int? = nil, isTight: Bool = true) {
        self.items = items
        self.start = start
        self.isTight = isTight
    }
}

package struct Definition: Equatable, Sendable {
    package var term: [Inline]
    package var blocks: [Block]

    package init(term: [Inline], blocks: [Block]) {
        self.term = term
        self.blocks = blocks
    }
}

package struct Table: Equatable, Sendable {
    package enum Alignment: String, Sendable {
        case left, center, right
    }

    package var alignments: [Alignment?]
    package var header: [[Inline]]
    /// Each row has one cell for each column.
    package var rows: [[[Inline]]]

    package init(alignments: [Alignment?], header: [[Inline]], rows: [[[Inline]]]) {
        self.alignments = alignments
        self.header = header
        self.rows = rows
    }
}

extension Block {
    /// The block and all blocks inside it, in order.
    package var withDescendants: [Block] {
        let children: [Block] =
            switch kind {
            case .quote(let blocks), .aside(_, _, let blocks): blocks
            case .fold(let fold): fold.blocks
            case .tabs(let tabs): tabs.flatMap(\.blocks)
            case .list(let list): list.items.flatMap(\.blocks)
            case .definitions(let definitions): definitions.flatMap(\.blocks)
            default: []
            }
        return [self] + children.flatMap(\.withDescendants)
    }
}
