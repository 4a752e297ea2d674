import BookModel
import ByteText

extension MarkdownExtension {
    static let autolinks = MarkdownExtension(
        inlineRule: InlineRule(
            triggers: Array("@/.".utf8),
            isNeeded: { range, bytes, _ in
                let (start, end) = (range.lowerBound, range.upperBound)
                return bytes.find(byte: "/", from: start, to: end) != nil
                    || bytes.find(byte: "@", from: start, to: end) != nil
                    || bytes.has(".", in: range) {
                        bytes[at: $0 - 1] == "w" && bytes.has("www", at: $0 - 3)
                    }
            },
            apply: Autolinks.apply))
}

/// Web and mail addresses in plain text, found as GitHub finds them.
private enum Autolinks {
    private static let schemes = ["http://", "https://", "ftp://"]

    static func apply(to pieces: [InlinePiece], in converter: inout InlineConverter)
        -> [InlinePiece]
    {
        guard !converter.isInLink else { return pieces }
        let (pieces, mapped) = (pieces.joiningText(), converter.mapped)
        guard pieces.contains(where: mayHoldURL) else { return pieces }
        let whole = restoringUnderscores(in: pieces, source: mapped.bytes)
        return skippingHTMLLinks(in: whole, source: mapped.bytes).replacingText {
            text, from, piece in
            guard let (range, scheme) = url(in: text, from: from) else { return nil }
            let (label, place) = (text.string(range), piece.place(of: range))
            converter.note(Reference(.link, scheme + label), at: place)
            let content = [Inline(.text(label), at: mapped.span(of: place))]
            return (range, .link(Link(destination: scheme + label, content: content)))
        }
    }

    private static func mayHoldURL(_ piece: InlinePiece) -> Bool {
        piece.plainBytes.map { text in
            ["://", "www.", "@"].contains { text.find($0, from: 0) != nil }
        } ?? false
    }

    /// libcmark has made emphasis of the underscores in `https://example.org/__init__.py`.
    private static func restoringUnderscores(in pieces: [InlinePiece], source: [UInt8])
        -> [InlinePiece]
    {
        var isInURL = false
        return pieces.map { piece in
            if let text = piece.plainBytes {
                let word = text.skippingBack(from: text.count) { !$0.isWhitespace }
                isInURL = (isInURL && word == 0) || text.find("://", from: word) != nil
                return piece
            }
            isInURL =
                isInURL && source[at: piece.range.lowerBound] == "_"
                && !source[piece.range].contains(where: \.isWhitespace)
            return isInURL ? InlinePiece(.text(source.string(piece.range)), at: piece.range) : piece
        }.joiningText()
    }

    /// The text between `<a href>` and `</a>` is in a link already.
    private static func skippingHTMLLinks(in pieces: [InlinePiece], source: [UInt8])
        -> [InlinePiece]
    {
        var isInLink = false
        return pieces.map { piece in
            if case .html = piece.kind {
                let start = piece.range.lowerBound
                if source.has(anyCase: "<a ", at: start) {
                    isInLink = source[at: piece.range.upperBound - 2] != "/"
                }
                if source.has(anyCase: "</a>", at: start) { isInLink = false }
            }
            return InlinePiece(piece.kind, at: piece.range, isEscaped: isInLink)
        }
    }

    /// The next URL, and the scheme that it leaves out.
    private static func url(in text: [UInt8], from first: Int) -> (Range<Int>, scheme: String)? {
        for offset in first..<text.count {
            let before = text[at: offset - 1]
            if text[offset] == "@" {
                if let range = mailAddress(around: offset, in: text, from: first) {
                    return (range, "mailto:")
                }
            } else if before.isAlphanumeric {
                continue
            } else if let scheme = schemes.first(where: { text.has(anyCase: $0, at: offset) }) {
                if let end = webURLEnd(host: offset + scheme.utf8.count, in: text) {
                    return (offset..<end, "")
                }
            } else if text.has("www.", at: offset),
                !before.isPunctuation || "*_~(\"'".utf8.contains(before)
            {
                if let end = webURLEnd(host: offset + 4, in: text) {
                    return (offset..<end, "http://")
                }
            }
        }
        return nil
    }

    private static func webURLEnd(host: Int, in text: [UInt8]) -> Int? {
        let longestHost = 255
        let hostEnd = text.skipping(from: host, to: host + longestHost) { $0.isInName || $0 == "." }
        let lastLabels = text[host..<hostEnd].split { $0 == "." }.suffix(2)
        guard text[at: host].isAlphanumeric || text[at: host] >= 0x80,
            !isIdeographicPunctuation(at: host, in: text),
            !lastLabels.joined().contains(where: { $0 == "_" })
        else { return nil }
        var end = host
        while end < text.count, !text[end].isWhitespace, text[end] != "<",
            !isIdeographicPunctuation(at: end, in: text)
        {
            end += 1
        }
        return droppingPunctuation(host..<end, in: text)
    }

    /// Chinese and Japanese put no space after a URL. These are U+3000 to U+303F and U+FF00 to
    /// U+FF3F.
    private static func isIdeographicPunctuation(at offset: Int, in text: [UInt8]) -> Bool {
        let pair = (text[at: offset], text[at: offset + 1])
        return pair == (0xE3, 0x80) || pair == (0xEF, 0xBC)
    }

    /// Leaves out the punctuation at the end, and any parenthesis that the URL did not open.
    private static func droppingPunctuation(_ url: Range<Int>, in text: [UInt8]) -> Int {
        var unopened = text[url].count { $0 == ")" } - text[url].count { $0 == "(" }
        var end = url.upperBound
        while end > url.lowerBound + 1 {
            switch text[end - 1] {
            case "?", "!", ".", ",", ":", "*", "_", "~", "'", "\"": end -= 1
            case ")" where unopened > 0: (end, unopened) = (end - 1, unopened - 1)
            case ";":
                let name = text.skippingBack(from: end - 1, to: url.lowerBound) {
                    $0.isAlphanumeric
                }
                end = name < end - 1 && text[at: name - 1] == "&" ? name - 1 : end - 1
            default: return end
            }
        }
        return end
    }

    private static func mailAddress(around sign: Int, in text: [UInt8], from first: Int) -> Range<
        Int
    >? {
        let start = text.skippingBack(from: sign, to: first) {
            $0.isAlphanumeric || ".+-_".utf8.contains($0)
        }
        let runEnd = text.skipping(from: sign + 1) { $0.isAlphanumeric || ".-_".utf8.contains($0) }
        let end = text.skippingBack(from: runEnd, to: sign + 1) { $0 == "." }
        guard start < sign, text[end - 1].isLetter, text[at: runEnd] != "@",
            text[at: start - 1] != "/",
            text.find(byte: ".", from: sign + 2, to: end) != nil
        else { return nil }
        return start..<end
    }
}
