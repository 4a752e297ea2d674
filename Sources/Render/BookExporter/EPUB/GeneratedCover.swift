import BookModel

/// A cover with only text, for a book that has no image.
enum GeneratedCover {
    private static let (width, height, margin) = (1600, 2560, 160)
    private static let (paper, ink, accent) = ("#fdfcf9", "#26231f", "#a8401c")
    private static let mostLines = 6

    static func of(_ book: ExportedBook) -> Resource {
        let sizes = [190, 150, 120, 90]
        let titleSize = sizes.first { lines(of: book.info.title, size: $0).count <= 4 } ?? 70
        let title = lines(of: book.info.title, size: titleSize)
        let band = 1640
        let titleTop = band - margin - (title.count - 1) * leading(titleSize)
        let shapes = [
            Element("title", text: book.info.title),
            Element("rect", ["width": "\(width)", "height": "\(height)", "fill": paper]),
            Element("rect", ["width": "\(width)", "height": "\(band)", "fill": accent]),
        ]
        let byline = lines(of: book.byline, size: 72).prefix(2)
        let words =
            text(
                title, size: titleSize, top: titleTop,
                style: ["fill": paper, "font-weight": "bold"])
            + text(
                lines(of: book.info.description ?? "", size: 64), size: 64, top: band + margin,
                style: ["fill": ink, "font-style": "italic"])
            + text(
                Array(byline), size: 72, top: height - margin - (byline.count - 1) * leading(72),
                style: ["fill": ink])
        let drawing = Element(
            "svg",
            [
                "xmlns": Namespace.svg, "viewBox": "0 0 \(width) \(height)", "width": "\(width)",
                "height": "\(height)", "font-family": "Charter, Cambria, P052, Georgia, serif",
                "text-anchor": "middle",
            ], holding: shapes + words)
        return Resource(bytes: drawing.xmlDocument, fileExtension: "svg")
    }

    /// SVG does not wrap text. A letter's width is estimated as 0.6 of the font size, and a Chinese
    /// character's as the full size.
    static func lines(of text: String, size: Int) -> [String] {
        func fits(_ line: Substring) -> Bool {
            line.reduce(0) { $0 + size * ($1 < "\u{2E80}" ? 6 : 10) / 10 } <= width - 2 * margin
        }
        var rest = Substring(text.split(whereSeparator: \.isWhitespace).joined(separator: " "))
        var lines: [String] = []
        while !rest.isEmpty, lines.count < mostLines {
            let limit = rest.indices.first { !fits(rest[...$0]) }
            let end = limit.map { rest[...$0].lastIndex(of: " ") ?? $0 } ?? rest.endIndex
            lines.append(String(rest[..<end]))
            rest = rest[end...].drop(while: \.isWhitespace)
        }
        if !rest.isEmpty { lines[lines.count - 1] += "…" }
        return lines
    }

    private static func leading(_ size: Int) -> Int { size * 5 / 4 }

    private static func text(_ lines: [String], size: Int, top: Int, style: [String: String])
        -> [Element]
    {
        lines.enumerated().map { index, line in
            let place = [
                "x": "\(width / 2)", "y": "\(top + index * leading(size))", "font-size": "\(size)",
            ]
            return Element("text", place.merging(style) { $1 }, text: line)
        }
    }
}
