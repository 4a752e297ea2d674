import BookModel

/// The roles and the class diagram of a sample, while they wait for their place in the page.
struct PendingPanel {
    var sample: Int
    /// Set if the sample is in this tab, and the panel will stand outside it.
    var tab: Tab?
}

/// Places the panels so that nothing comes between a sample and its output or its callouts.
extension ContentWriter {
    /// How many blocks after a sample are searched for its output.
    private static let lookahead = 8

    mutating func writePendingPanels() {
        let panels = pendingPanels
        pendingPanels = []
        for panel in panels {
            // tabs.js shows it only while its tab is chosen.
            if let tab = panel.tab {
                out += "<div class=\"pb-tab-panel\""
                out.attribute("data-pb-tab", options.idPrefix + tab.id)
                out.enclose("><p class=\"pb-tab-label\">", tab.label.plainText, "</p>\n")
            }
            writePatterns(after: panel.sample)
            if let drawing = content.drawings[panel.sample] {
                write(classDiagram: drawing, of: panel.sample)
            }
            if panel.tab != nil { out += "</div>\n" }
        }
    }

    /// Whether the blocks start with something that belongs to the sample before them.
    func continuesSample(_ blocks: ArraySlice<Block>) -> Bool {
        let samples = content.samples
        for block in blocks.prefix(Self.lookahead) {
            switch block.kind {
            case .paragraph, .html: continue
            case .list: return annotations.callouts.lists[block.span] != nil
            case .code(let index) where samples.indices.contains(index):
                // A command may stand between a sample and its output.
                let isCommand = Self.shells.contains(samples[index].language)
                if isCommand, samples[index].block.followsCodeDirectly { continue }
                return samples[index].isOutput
            default: return false
            }
        }
        return false
    }

    /// Writes the panels that belong at the end of a tab, and returns those that go after all tabs.
    mutating func finishPanels(of tab: Tab, among tabs: [Tab], isContinued: Bool) -> [PendingPanel]
    {
        guard !pendingPanels.isEmpty else { return [] }
        let others = tabs.filter { $0.id != tab.id }.flatMap(\.blocks).compactMap {
            if case .code(let index) = $0.kind { index } else { nil }
        }
        var (inside, outside) = ([PendingPanel](), [PendingPanel]())
        for panel in pendingPanels {
            if others.contains(where: { isInProgram($0, of: panel.sample) }) {
                outside.append(panel)
            } else if isContinued {
                outside.append(PendingPanel(sample: panel.sample, tab: panel.tab ?? tab))
            } else {
                inside.append(panel)
            }
        }
        pendingPanels = inside
        writePendingPanels()
        return outside
    }

    /// Whether the panel of `sample` is also about `other`, as when each tab is one file.
    private func isInProgram(_ other: Int, of sample: Int) -> Bool {
        let patterns = annotations.patterns(shownAfter: sample).map { content.patterns[$0] }
        guard patterns.isEmpty else { return patterns.contains { $0.listings.contains(other) } }
        let (own, other) = (content.samples[sample], content.samples[other])
        return own.attributes.group != nil && own.attributes.group == other.attributes.group
            && own.languageName == other.languageName
    }

    private static let shells: Set = [
        "bash", "console", "fish", "powershell", "sh", "shell", "shell-session", "terminal", "zsh",
    ]
}
