import ByteText

/// The elements that an export keeps, and where each may stand.
enum HTMLVocabulary {
    /// These stand in a line of text, and hold only what does too.
    static let inline = Set(
        words: """
            a abbr b bdi br cite code del em i img input ins kbd mark picture q rp rt ruby s samp \
            small source span strong sub sup u var wbr
            """)
    /// Blocks that hold only a line of text.
    static let lines = Set(words: "dt h1 h2 h3 h4 h5 h6 p pre summary")
    private static let otherBlocks = Set(
        words: """
            aside blockquote caption dd details div dl figcaption figure hr li ol table tbody td \
            tfoot th thead tr ul
            """)
    static let blocks = lines.union(otherBlocks)
    /// These are removed with their content, which is not text, or would run code or load a file.
    static let dropped = Set(words: "base colgroup link meta script select style template title")
    /// These play or load something, and become links to it.
    static let players = Set(words: "audio embed iframe object video")

    /// Obsolete elements, and those whose rules of nesting are not worth keeping.
    static let substitutes = [
        "acronym": "abbr", "address": "div", "article": "div", "big": "span", "center": "div",
        "dfn": "i", "dir": "ul",
        "fieldset": "div", "font": "span", "footer": "div", "form": "div", "header": "div",
        "legend": "div",
        "main": "div", "menu": "ul", "nav": "div", "section": "div", "strike": "s",
        "textarea": "pre", "tt": "code",
    ]

    static let parents: [String: Set<String>] = [
        "li": ["ol", "ul"], "dt": ["dl"], "dd": ["dl"], "caption": ["table"], "thead": ["table"],
        "tbody": ["table"],
        "tfoot": ["table"], "tr": ["table", "thead", "tbody", "tfoot"], "td": ["tr"], "th": ["tr"],
        "figcaption": ["figure"], "summary": ["details"], "source": ["picture"], "rt": ["ruby"],
        "rp": ["ruby"],
    ]

    /// Whether an element that prescribes its children has them. Text other than blanks counts as a
    /// child.
    static func accepts(_ children: [ExportNode], in name: String) -> Bool {
        var order: String {
            children.filter { !$0.isBlank }.map { ($0.element?.name ?? "#") + " " }.joined()
        }
        func count(of name: String) -> Int { children.count { $0.element?.name == name } }
        return switch name {
        case "table":
            order.wholeMatch(of: #/(caption )?(thead )?((tbody )*|(tr )+)(tfoot )?/#) != nil
        case "thead", "tbody", "tfoot": order.replacing("tr ", with: "").isEmpty
        case "tr": order.replacing("td ", with: "").replacing("th ", with: "").isEmpty
        case "dl": order.wholeMatch(of: #/((dt )+(dd )+)*/#) != nil
        case "picture": order.wholeMatch(of: #/(source )*img /#) != nil
        case "ruby": order.wholeMatch(of: #/(((?!r[tp] )\S+ )+((rt )+|rp (rt rp )+))+/#) != nil
        case "details": order.hasPrefix("summary ") && count(of: "summary") == 1
        case "figure":
            count(of: "figcaption")
                <= (order.hasPrefix("figcaption ") || order.hasSuffix("figcaption ") ? 1 : 0)
        default: true
        }
    }
}
