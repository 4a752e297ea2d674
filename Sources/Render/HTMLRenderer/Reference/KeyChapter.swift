import BookModel

/// The page that says what a class diagram's arrows and a book's smells mean. It is a chapter, so
/// that the site and the exports write it as they do any other.
package enum KeyChapter {
    static let arrowsID = "arrows"

    private static let nowhere = SourceSpan(file: SiteURL.key)
    private static let dashed = #" stroke-dasharray="5 3""#
    private static let triangle = #"<path d="M50 3l12 5-12 5z"/>"#
    private static let point = #"<path d="M52 4l10 4-10 4 4-4z" fill="currentColor"/>"#
    /// As `Arrow` in Diagrams has Graphviz draw them, by the key of their words.
    private static let arrows: KeyValuePairs = [
        "inherits": #"<path d="M2 8h48"/>\#(triangle)"#,
        "conforms": #"<path d="M2 8h48"\#(dashed)/>\#(triangle)"#,
        "holds": #"<path d="M2 8h54"/>\#(point)"#,
        "owns": #"<path d="M2 8l7-4 7 4-7 4z" fill="currentColor"/><path d="M16 8h40"/>\#(point)"#,
        "gathers": #"<path d="M2 8l7-4 7 4-7 4zM16 8h40"/>\#(point)"#,
        "weak":
            #"<circle cx="6" cy="8" r="4"/><path d="M10 8h46" stroke-dasharray="1 4"/>\#(point)"#,
        "uses": #"<path d="M2 8h54"\#(dashed)/>\#(point)"#,
    ]

    static func id(ofSmell name: String) -> String { "smell-" + name }

    package static func content(hasDiagrams: Bool, smells: [SmellDescription], words: Words)
        -> ChapterContent
    {
        var blocks: [Block.Kind] = []
        if hasDiagrams {
            blocks += [
                heading(2, words["key-diagrams"], id: arrowsID),
                .paragraph(text(words["key-boxes"])),
                .html(RawHTML(parts: [.markup(arrowList(words))])),
            ]
        }
        if !smells.isEmpty { blocks.append(heading(2, words["key-smells"], id: "smells")) }
        for smell in smells {
            blocks.append(
                heading(3, smell.name.inWords.capitalisingFirst, id: id(ofSmell: smell.name)))
            for (label, meaning) in [("smell-sign", smell.sign), ("smell-remedy", smell.remedy)]
            where !meaning.isEmpty {
                blocks.append(
                    .paragraph(
                        [Inline(.strong(text(words[label])), at: nowhere)] + text(" \(meaning).")))
            }
        }
        var chapter = Chapter(file: nowhere.file)
        chapter.blocks = blocks.map { Block($0, at: nowhere) }
        return ChapterContent(chapter: chapter)
    }

    private static func arrowList(_ words: Words) -> String {
        var out = Markup()
        out += "<ul class=\"pb-key\">\n"
        for (name, shapes) in arrows {
            out +=
                #"<li><svg width="64" height="16" viewBox="0 0 64 16" fill="none""#
            out.raw(#" stroke="currentColor" aria-hidden="true">\#(shapes)</svg>"#)
            out.enclose(" ", words["arrow-" + name], "</li>\n")
        }
        out += "</ul>"
        return out.string
    }

    private static func heading(_ level: Int, _ title: String, id: String) -> Block.Kind {
        .heading(Heading(level: level, content: text(title), id: id))
    }

    private static func text(_ words: String) -> [Inline] { [Inline(.text(words), at: nowhere)] }
}
