import BookModel
import SequenceAlgorithms

extension ContentWriter {
    /// A pattern that both a fence and the front matter claim is shown once.
    mutating func writePatterns(after sample: Int) {
        let patterns = content.patterns
        for number in annotations.patterns(shownAfter: sample).distinct(by: { patterns[$0].name }) {
            writePattern(number, after: sample)
        }
    }

    /// The box that names a verified pattern, and the types that play its roles.
    private mutating func writePattern(_ number: Int, after sample: Int) {
        let pattern = content.patterns[number]
        out += "<div class=\"pb-verified\" role=\"note\""
        writeIDOnce(Subject.anchor(ofPattern: pattern.name))
        out.enclose("><p><span>", words["verified"], "</span> ")
        let entry = LinkTarget.page(
            url: SiteURL.catalogue, anchor: pattern.name, title: pattern.title)
        write(
            "<strong>", pattern.title, "</strong>",
            linkedTo: options.linksToCatalogue ? href(to: entry) : nil)
        out += "</p><dl>"
        // Only in a browser can a reader reveal hidden lines.
        let hidden = HiddenNames(
            in: options.medium == .browser
                ? [] : pattern.samples.map { content.steps[$0]?.after ?? content.samples[$0] })
        for (place, role) in hidden.removed(from: pattern).roles.enumerated()
        where !role.types.isEmpty {
            out.enclose("<div class=\"", annotations.colours.className(of: role.name), "\"")
            writeTrigger(for: LineMarks.key(ofRole: place, inPattern: number))
            // The keyboard reaches a role through its links. A type from an earlier step has none.
            let anchors = role.types.map { anchor(ofType: $0, of: pattern, after: sample) }
            if options.medium == .browser, !role.declarations.isEmpty,
                anchors.allSatisfy({ $0 == nil })
            {
                out += " tabindex=\"0\""
            }
            out.enclose("><dt>", role.name.inWords.capitalisingFirst, "</dt> <dd>")
            for (index, type) in role.types.enumerated() {
                if index > 0 { out += ", " }
                write("<code>", type, "</code>", linkedTo: anchors[index].map { href(toID: $0) })
            }
            out += "</dd></div>\n"
        }
        out += "</dl></div>\n"
    }

    private func anchor(ofType name: String, of pattern: VerifiedPattern, after sample: Int)
        -> String?
    {
        annotations.anchor(
            ofType: name.lastNamePart, in: content.samples[sample].languageName,
            seenFrom: max(sample, pattern.listings.last ?? 0))
    }

    mutating func write(
        _ opening: StaticString, _ text: String, _ closing: StaticString, linkedTo href: String?
    ) {
        if let href { out.enclose("<a href=\"", href, "\">") }
        out.enclose(opening, text, closing)
        if href != nil { out += "</a>" }
    }
}
