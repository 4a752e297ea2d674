import BookModel

extension ContentWriter {
    mutating func writeAside(_ kind: AsideKind, title: [Inline], _ blocks: [Block]) {
        out.enclose("<div class=\"pb-aside pb-", kind.rawValue, "\" role=\"note\">\n")
        if title.isEmpty {
            out.enclose("<p class=\"pb-aside-title\">", words[kind.rawValue], "</p>\n")
        } else {
            write("<p class=\"pb-aside-title pb-own-title\">", title, "</p>\n")
        }
        write(blocks)
        out += "</div>"
    }

    mutating func write(_ fold: Fold) {
        let canFold = options.medium != .epub && options.medium != .paper
        out += canFold ? "<details class=\"pb-details" : "<div class=\"pb-details"
        if let kind = fold.kind { out.enclose(" pb-aside pb-", kind.rawValue, "") }
        out += "\""
        writeID(fold.id)
        if canFold, fold.isOpen { out += " open=\"\"" }
        out +=
            canFold
            ? ">\n<summary class=\"pb-details-title\">" : ">\n<p class=\"pb-details-title\">"
        if fold.title.isEmpty {
            out.text(words[fold.kind?.rawValue ?? "details"])
        } else {
            write(fold.title)
        }
        out += canFold ? "</summary>\n" : "</p>\n"
        write(fold.blocks)
        out += canFold ? "</details>" : "</div>"
    }

    /// Each tab shows under its label, until `tabs.js` makes buttons of the labels.
    /// `isContinued` says that output or a list of callouts for all of them follows.
    mutating func write(_ tabs: [Tab], isContinued: Bool) {
        var panelsAfterTabs: [PendingPanel] = []
        out += "<div class=\"pb-tabs\">\n"
        for tab in tabs {
            out += tab.isDefault ? "<div class=\"pb-tab pb-default\"" : "<div class=\"pb-tab\""
            writeID(tab.id)
            // A button cannot hold a link.
            isInLink = true
            write(">\n<p class=\"pb-tab-label\">", tab.label, "</p>\n")
            isInLink = false
            writeLeavingPanels(tab.blocks)
            panelsAfterTabs += finishPanels(of: tab, among: tabs, isContinued: isContinued)
            out += "</div>\n"
        }
        pendingPanels = panelsAfterTabs
        out += "</div>"
    }
}
