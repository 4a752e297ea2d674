import BookModel
import ByteText

/// Gives each heading the id that GitHub would, or the tool that the book names, and keeps a page's
/// ids apart.
struct AnchorList {
    /// What a heading was given.
    private struct Given {
        var base: String
        var id: String
    }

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
    private var joinedRepeats: [String: Int] = [:]
    private var given: [(line: SourceSpan, ids: Given)] = []
    /// What the plain reading gave, by line. A file that is included twice has its lines twice.
    private var settled: [SourceSpan: ArraySlice<Given>] = [:]
    private var settledIDs: Set<String> = []

    private var style = HeadingIDStyle.github

    init(style: HeadingIDStyle = .github) {
        self.style = style
    }

    /// For a full reading, in which each heading keeps the id that `plain` gave it, and new ones
    /// are numbered last.
    init(keeping plain: AnchorList) {
        chosen = plain.used
        for (line, ids) in plain.given { settled[line, default: []].append(ids) }
        settledIDs = Set(plain.given.map(\.ids.id))
    }

    /// For a second conversion, which knows all that the author chose from its start.
    func reserving(idsChosenIn first: AnchorList) -> AnchorList {
        var list = self
        list.chosen = first.chosen
        return list
    }

    mutating func addRaw(_ id: String) {
        if choose(id) { all.append(Anchor(id: id)) }
    }

    /// `words` are those that the id is made from, and `end` is the end of the heading's last line.
    mutating func add(
        _ heading: inout Heading, words: String, chosenID: String?, endingAt end: SourceSpan
    ) {
        var base = chosenID ?? style.slug(of: heading.content) ?? Self.slug(of: words)
        if base.utf8.starts(with: Self.themePrefix.utf8) { base = "section-" + base }
        let line = SourceSpan(file: end.file, line: end.start.line)
        let earlier = settled.isEmpty ? nil : settled[line]?.popFirst()
        var id = base
        if let earlier, earlier.base == base || earlier.id == base {
            id = earlier.id
        } else if chosenID == nil || settledIDs.contains(id) || !choose(id) {
            while id.isEmpty || chosen.contains(id) || !used.insert(id).inserted {
                repeats[base, default: 0] += 1
                id = style.repeated(base, times: repeats[base, default: 0])
            }
        }
        if let earlier { used.insert(earlier.id) }
        given.append((line, Given(base: base, id: id)))
        var ids = [id]
        if let earlier, earlier.id != id { ids.append(earlier.id) }
        if chosenID == nil, let joined = idWithJoiners(for: words) { ids.insert(joined, at: 0) }
        (heading.id, heading.otherIDs) = (ids[0], Array(ids.dropFirst()))
        let text = heading.content.plainText
        all += ids.map { Anchor(id: $0, heading: text) }
    }

    /// GitHub keeps the joiners of Persian words and of emoji, which other tools drop. Such a
    /// heading has both ids.
    private mutating func idWithJoiners(for words: String) -> String? {
        guard words.utf8.contains(0xE2),
            words.unicodeScalars.contains(where: \.properties.isJoinControl)
        else {
            return nil
        }
        let base = Self.slug(of: words) { Self.isKept($0) || $0.properties.isJoinControl }
        let count = joinedRepeats[base, default: 0]
        joinedRepeats[base] = count + 1
        let id = count == 0 ? base : "\(base)-\(count)"
        return chosen.contains(id) || id.hasPrefix(Self.themePrefix) ? nil : id
    }

    /// Returns whether the id was free.
    private mutating func choose(_ id: String) -> Bool {
        let isFree = used.insert(id).inserted
        if chosen.insert(id).inserted, !isFree { hasLateClash = true }
        return isFree
    }

    private static func slug(of text: String, keeping isKept: (Unicode.Scalar) -> Bool = isKept)
        -> String
    {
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

    private static func isKept(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation:
            true
        default: scalar.isASCII || scalar.properties.isAlphabetic
        }
    }
}
