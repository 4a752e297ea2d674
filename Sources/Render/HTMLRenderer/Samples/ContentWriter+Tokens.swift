import BookModel

extension ContentWriter {
    /// Numbers and the signs of a change are drawn by CSS, so that they are never selected or
    /// copied.
    mutating func write(_ line: Listing.Line, of listing: Listing, definesAnchors: Bool) {
        let (opening, closing): (StaticString, StaticString) =
            switch line.style {
            case .plain: ("<span class=\"pb-line\"", "</span>")
            case .marked: ("<mark class=\"pb-line\"", "</mark>")
            case .inserted: ("<ins class=\"pb-line\"", "</ins>")
            case .deleted: ("<del class=\"pb-line\"", "</del>")
            case .hidden: ("<span class=\"pb-line pb-hidden\" hidden=\"\"", "</span>")
            }
        out += opening
        if options.medium.wrapsCode, let hang = listing.hang(of: line) {
            out.attribute("style", "padding-left:\(hang)ch;text-indent:-\(hang)ch")
        }
        out += ">"
        writeTokens(in: line.range, of: listing, definesAnchors: definesAnchors)
        out += closing
    }

    mutating func writeTokens(in range: Range<Int>, of listing: Listing, definesAnchors: Bool) {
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
                let anchor = annotations.anchor(declaredAt: part.lowerBound, in: listing.index)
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
