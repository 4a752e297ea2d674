import BookModel
import ByteText

/// Gives each heading the id that GitHub would, or the tool that the book names, and keeps a page's
/// ids apart.
struct AnchorList {
    private static let themePrefix = "pb-"

    private(set) var all: [Anchor] = []
    /// Whether a heading was given an id that the author turned out to use further down.
    private(set) var hasLateClash = false
    /// The ids that the author wrote out, which no other heading may get.
    private var chosen: Set<String> = []
    private var used: Set<String> = []
    /// The last number given to each repeated id, so that the search for a free one never starts
    /// again.
    private var repeats: [String: Int] = [:]
    private let style: HeadingIDStyle

    init(style: HeadingIDStyle) {
        self.style = style
    }

    /// Prepares a second conversion, in which no heading gets an id that the author chose later.
    mutating func reserve(idsChosenIn first: AnchorList) {
        chosen = first.chosen
    }

    mutating func addRaw(_ id: String) {
        if choose(id) { all.append(Anchor(id: id)) }
    }

    /// `words` are those that GitHub makes the id from.
    mutating func add(_ heading: inout Heading, words: String, chosenID: String?) {
        var base = chosenID ?? style.slug(of: heading.content) ?? Self.slug(of: words)
        if base.utf8.starts(with: Self.themePrefix.utf8) { base = "section-" + base }
        var id = base
        if chosenID == nil || !choose(id) {
            while id.isEmpty || chosen.contains(id) || !used.insert(id).inserted {
                repeats[base, default: 0] += 1
                id = style.repeated(base, times: repeats[base, default: 0])
            }
        }
        heading.id = id
        all.append(Anchor(id: id, heading: heading.content.plainText))
    }

    /// Returns whether the id was free.
    private mutating func choose(_ id: String) -> Bool {
        let isFree = used.insert(id).inserted
        if chosen.insert(id).inserted, !isFree { hasLateClash = true }
        return isFree
    }

    private static func slug(of text: String) -> String {
        let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
        let kept =
            isASCII
            ? text
            : String(String.UnicodeScalarView(text.lowercased().unicodeScalars.filter(isKept)))
        var slug = Array(kept.utf8)
        slug.removeAll { !$0.isInName && $0 != " " }
        for index in slug.indices {
            slug[index] = slug[index] == " " ? UInt8(ascii: "-") : slug[index].lowercased
        }
        return slug.isEmpty ? "section" : String(decoding: slug, as: UTF8.self)
    }

    /// GitHub keeps the joiners of Persian words and of emoji.
    private static func isKept(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation:
            true
        default:
            scalar.isASCII || scalar.properties.isAlphabetic || scalar.properties.isJoinControl
        }
    }
}
