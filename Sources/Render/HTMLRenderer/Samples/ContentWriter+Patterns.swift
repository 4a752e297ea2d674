import BookModel

extension ContentWriter {
    /// The panel that names a verified pattern, and the types that play its roles.
    mutating func write(_ pattern: VerifiedPattern, after sample: Int) {
        out += "<div class=\"pb-verified\" role=\"note\""
        writeSubjectAnchor(Subject.anchor(ofPattern: pattern.name))
        out.enclose("><p><span>", words["verified"], "</span> ")
        let entry = LinkTarget.page(
            url: SiteURL.catalogue, anchor: pattern.name, title: pattern.title)
        write(
            "<strong>", pattern.title, "</strong>",
            linkedTo: options.linksToCatalogue ? href(to: entry) : nil)
        out += "</p><dl>"
        // Only in a browser can a reader reveal hidden lines.
        let hidden = HiddenNames(
            in: options.medium == .browser ? [] : pattern.samples.map { content.samples[$0] })
        for role in hidden.removed(from: pattern).roles where !role.types.isEmpty {
            out.enclose("<div><dt>", role.name.inWords.capitalisingFirst, "</dt> <dd>")
            for (index, type) in role.types.enumerated() {
                if index > 0 { out += ", " }
                // A nested type is declared by the last part of its name.
                let name = type.split(separator: ".").last.map(String.init) ?? type
                let anchor = annotations.anchor(
                    ofType: name, in: content.samples[sample].languageName, seenFrom: sample)
                write("<code>", type, "</code>", linkedTo: anchor.map { href(toID: $0) })
            }
            out += "</dd></div>\n"
        }
        out += "</dl></div>\n"
    }

    mutating func write(
        _ opening: StaticString, _ text: String, _ closing: StaticString, linkedTo href: String?
    ) {
        if let href { out.enclose("<a href=\"", href, "\">") }
        out.enclose(opening, text, closing)
        if href != nil { out += "</a>" }
    }
}
