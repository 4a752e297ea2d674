import BookModel

/// The blocks of one container so far. Tabs that follow one another join in a set.
struct Siblings {
    /// The key of a tab that never joins the set before it.
    static let newSetKey = "\0"

    private var finished: [Block] = []
    private var tabs: [Tab] = []
    private var labels: Set<String> = []
    private var tabsSpan: SourceSpan?
    private var hasDefinitions = false

    var blocks: [Block] {
        let all = tabsSpan.map { finished + [Block(.tabs(tabs), at: $0)] } ?? finished
        return hasDefinitions ? DefinitionList.addingTerms(in: all) : all
    }

    mutating func append(_ block: Block) {
        endTabs()
        finished.append(block)
    }

    /// A label that the set already has starts another.
    mutating func append(_ tab: Tab, at span: SourceSpan) {
        let label = tab.label.plainText
        if labels.contains(label) { endTabs() }
        labels.insert(label)
        tabs.append(tab)
        if tabsSpan == nil {
            tabsSpan = span
        } else if tabsSpan?.file == span.file {
            tabsSpan?.end = span.end
        }
    }

    /// It has no term until all the blocks are known.
    mutating func append(definition blocks: [Block], at span: SourceSpan) {
        append(Block(.definitions([Definition(term: [], blocks: blocks)]), at: span))
        hasDefinitions = true
    }

    /// What a sample prints stays with it, also where the sample is a tab.
    mutating func appendToLastTab(_ block: Block) {
        if tabs.isEmpty { append(block) } else { tabs[tabs.count - 1].blocks.append(block) }
    }

    mutating func endTabs() {
        guard let span = tabsSpan.take() else { return }
        finished.append(Block(.tabs(tabs), at: span))
        (tabs, labels) = ([], [])
    }
}
