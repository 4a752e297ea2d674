import BookModel
import ByteText

extension ContentWriter {
    /// Numbers and the signs of a change are drawn by CSS, so that they are never selected or
    /// copied.
    ///
    /// Ids and callouts are written only where a line is shown for the first time.
    mutating func write(_ line: Listing.Line, of listing: Listing, isFirstShowing: Bool) {
        let (opening, closing): (StaticString, StaticString) =
            switch line.style {
            case .plain: ("<span class=\"pb-line", "</span>")
            case .marked: ("<mark class=\"pb-line", "</mark>")
            case .inserted: ("<ins class=\"pb-line", "</ins>")
            case .deleted: ("<del class=\"pb-line", "</del>")
            case .hidden: ("<span class=\"pb-line pb-hidden", "</span>")
            }
        let marks = listing.marks[line.range.lowerBound] ?? []
        let callout = listing.callouts[line.range.lowerBound]
        let (numbers, list) = (callout?.comment.numbers ?? [], isFirstShowing ? callout?.list : nil)
        out += opening
        if marks.contains(where: { $0.smell != nil }) { out += " pb-smelly" }
        out += line.style == .hidden ? "\" hidden=\"\"" : "\""
        writeKeys(marks.map(\.key) + Self.keys(ofCallouts: numbers, inList: list))
        if options.medium.wrapsCode, let hang = listing.hang(of: line) {
            out.attribute("style", "padding-left:\(hang)ch;text-indent:-\(hang)ch")
        }
        out += ">"
        var rest = line.range
        func writeCode(upTo end: Int) {
            writeTokens(in: rest.lowerBound..<end, of: listing, definesAnchors: isFirstShowing)
            rest = end..<rest.upperBound
        }
        if let cut = callout?.comment.range {
            writeCode(upTo: cut.lowerBound)
            rest = cut.upperBound..<rest.upperBound
        }
        if list != nil || marks.contains(where: { $0.label != nil }) {
            writeCode(upTo: listing.code.lineEnd(from: rest.lowerBound))
            if let list { writeCallouts(numbers, inList: list) }
            writeLabels(of: marks)
        }
        writeCode(upTo: rest.upperBound)
        out += closing
    }

    mutating func writeTokens(in range: Range<Int>, of listing: Listing, definesAnchors: Bool) {
        guard !range.isEmpty else { return }
        var written = range.lowerBound
        for token in listing.tokens(in: range) {
            let part = token.range.clamped(to: range)
            writeCode(written..<part.lowerBound, of: listing)
            let declaration = declaration(meantBy: token, in: listing)
            if let declaration {
                out.enclose("<a class=\"t\" href=\"", href(toID: declaration), "\"")
            } else {
                out += token.kind.openingTag
            }
            if definesAnchors, token.kind == .typeDeclaration,
                let anchor = listing.anchors[part.lowerBound]
            {
                writeID(anchor)
            }
            out += ">"
            writeCode(part, of: listing)
            out += declaration == nil ? "</span>" : "</a>"
            written = part.upperBound
        }
        writeCode(written..<range.upperBound, of: listing)
    }

    private func declaration(meantBy token: Token, in listing: Listing) -> String? {
        guard token.kind == .type, !content.declaredTypes.isEmpty else { return nil }
        return annotations.anchor(
            ofType: listing.text(token.range), in: listing.sample.languageName,
            seenFrom: listing.index)
    }

    private mutating func writeCode(_ range: Range<Int>, of listing: Listing) {
        listing.code.withUnsafeBufferPointer {
            out.text(utf8: UnsafeBufferPointer(rebasing: $0[range]))
        }
    }
}

extension Token.Kind {
    /// Without its `>`. The classes have one letter because a book has hundreds of thousands of
    /// tokens.
    fileprivate var openingTag: StaticString {
        switch self {
        case .keyword: "<span class=\"k\""
        case .string: "<span class=\"s\""
        case .number: "<span class=\"n\""
        case .comment: "<span class=\"c\""
        case .attribute: "<span class=\"a\""
        case .directive: "<span class=\"p\""
        case .function: "<span class=\"f\""
        case .placeholder: "<span class=\"h\""
        case .type: "<span class=\"t\""
        case .typeDeclaration: "<span class=\"d\""
        case .inserted: "<span class=\"i\""
        case .deleted: "<span class=\"x\""
        }
    }
}
