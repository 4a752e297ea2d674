import BookModel

/// The contents as nested lists. Written here and not by a template, because every page has them.
enum ContentsList {
    static func html(of entries: [ContentsEntry], root: String, current: String? = nil) -> String {
        var out = Markup()
        write(entries, root: root, current: current, to: &out)
        return out.string
    }

    /// A script and not data, because a page on disk may load nothing else. Its links start at the
    /// site's root.
    static func script(of entries: [ContentsEntry]) -> String {
        var script = "window.pbContents = '".unicodeScalars
        for scalar in html(of: entries, root: "").unicodeScalars {
            if scalar == "'" || scalar == "\\" { script.append("\\") }
            script.append(scalar == "\n" || scalar == "\r" ? " " : scalar)
        }
        return String(script) + "';\n"
    }

    private static func write(
        _ entries: [ContentsEntry], root: String, current: String?, to out: inout Markup
    ) {
        guard !entries.isEmpty else { return }
        out += "<ol>"
        for entry in entries {
            switch entry.kind {
            case .separator: out += "<li class=\"pb-separator\" aria-hidden=\"true\">"
            case .part: out.enclose("<li class=\"pb-part\">", entry.title, "")
            case .chapter, .label: writeTitle(of: entry, root: root, current: current, to: &out)
            }
            write(entry.children, root: root, current: current, to: &out)
            out += "</li>"
        }
        out += "</ol>"
    }

    private static func writeTitle(
        of entry: ContentsEntry, root: String, current: String?, to out: inout Markup
    ) {
        if let url = entry.url {
            out.enclose("<li><a href=\"", root, "")
            out.enclose("", Href.path(url), url == current ? "\" aria-current=\"page\">" : "\">")
        } else if let url = entry.externalURL {
            out.enclose("<li><a rel=\"external\" href=\"", Href.asWritten(url), "\">")
        } else {
            out += "<li><span>"
        }
        if let number = entry.number { out.enclose("<b>", number, "</b> ") }
        out.enclose(
            "", entry.title, entry.url == nil && entry.externalURL == nil ? "</span>" : "</a>")
    }
}
