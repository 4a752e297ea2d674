import BookModel

/// A pattern's roles and the relations between them, as a small picture for its card in the
/// catalogue.
struct PatternSketch {
    private typealias Point = SIMD2<Double>

    /// Of the boxes and arrows. The pattern's key rule is written below them.
    private static let size = Point(330, 132)
    private static let ruleHeight = 20.0
    private static let lettersInRule = 56
    private static let box = Point(84, 36)
    private static let pitch = Point(118, 78)
    private static let lineHeight = 13.0
    private static let lettersInLine = 13

    private let layout: SketchLayout
    private let centres: [Point]
    private var out = Markup()

    /// The card lists the roles in words too, so the picture is hidden from screen readers.
    static func svg(of pattern: PatternDescription) -> String {
        var sketch = PatternSketch(SketchLayout(pattern))
        let viewBox = "0 0 " + numbers(size + Point(0, ruleHeight))
        sketch.out.raw(
            #"<svg class="pb-sketch" viewBox="\#(viewBox)" aria-hidden="true">"#
        )
        for line in sketch.layout.lines { sketch.write(line) }
        for (role, name) in sketch.layout.roles.enumerated() {
            sketch.write(role: role, isPlural: pattern.pluralRoles.contains(name))
        }
        if let rule = pattern.keyRule { sketch.write(rule: rule.capitalisingFirst) }
        return sketch.out.string + "</svg>"
    }

    private init(_ layout: SketchLayout) {
        self.layout = layout
        let places = layout.cells.map { Point(Double($0.column), Double($0.row)) * Self.pitch }
        let first = places.first ?? .zero
        let middle = (places.reduce(first, pointwiseMin) + places.reduce(first, pointwiseMax)) / 2
        centres = places.map { $0 - middle + Self.size / 2 }
    }

    private mutating func write(_ line: SketchLayout.Line) {
        let way = centres[line.target] - centres[line.source]
        let ahead = way / (way * way).sum().squareRoot()
        let aside = Point(-ahead.y, ahead.x)
        // Lines between the same two boxes run side by side.
        let parallel = layout.lines.filter {
            Set([$0.source, $0.target]) == [line.source, line.target]
        }
        let place = Double(parallel.firstIndex(of: line) ?? 0) - Double(parallel.count - 1) / 2
        let shift = aside * place * (line.source < line.target ? 14 : -14)
        // From a box's centre to just past its edge.
        let reach = ahead * (min(Self.box.x / abs(ahead.x), Self.box.y / abs(ahead.y)) / 2 + 1)
        let (start, tip) = (
            centres[line.source] + reach + shift, centres[line.target] - reach + shift
        )
        let (length, spread) = line.kind == .descends ? (10.0, 5.5) : (7.0, 4.0)
        let base = tip - ahead * length
        let end = line.kind == .descends ? base : tip
        let head = [base + aside * spread, tip, base - aside * spread].map(Self.numbers).joined(
            separator: " ")
        let dashes = line.kind == .uses ? #" stroke-dasharray="4 3""# : ""
        out.raw(#"<path d="M\#(Self.numbers(start)) \#(Self.numbers(end))"\#(dashes)/>"#)
        out.raw(#"<path d="M\#(head)\#(line.kind == .descends ? "z" : "")"/>"#)
        if line.isMany {
            let isLeft = line.source < line.target ? place < 0 : place > 0
            let star = tip - ahead * 13 + aside * (isLeft ? -9 : 9) + Point(0, 3)
            out.raw(
                #"<text class="pb-many" transform="translate(\#(Self.numbers(star)))">*</text>"#)
        }
    }

    private mutating func write(rule: String) {
        let squeeze = #" textLength="\#(Self.size.x - 10)" lengthAdjust="spacingAndGlyphs""#
        out.raw(#"<text class="pb-rule" x="\#(Self.size.x / 2)" y="\#(Self.size.y + 8)""#)
        if rule.count > Self.lettersInRule { out.raw(squeeze) }
        out.enclose(">", rule, "</text>")
    }

    /// A role that several types may play is drawn as a stack of two boxes.
    private mutating func write(role: Int, isPlural: Bool) {
        let name = layout.roles[role].inWords.capitalisingFirst
        let lines =
            name.count > Self.lettersInLine ? name.split(separator: " ", maxSplits: 1) : [name[...]]
        out.raw(#"<g transform="translate(\#(Self.numbers(centres[role])))">"#)
        for offset in isPlural ? [4.0, 0] : [0] {
            let corner = Self.box / -2 + offset
            out.raw(#"<rect x="\#(corner.x)" y="\#(corner.y)""#)
            out.raw(#" width="\#(Self.box.x)" height="\#(Self.box.y)" rx="5"/>"#)
        }
        for (number, line) in lines.enumerated() {
            let y = (Double(number) - Double(lines.count - 1) / 2) * Self.lineHeight
            let squeeze = #" textLength="\#(Self.box.x - 6)" lengthAdjust="spacingAndGlyphs""#
            out.raw(#"<text y="\#(y)"\#(line.count > Self.lettersInLine ? squeeze : "")>"#)
            out.enclose("", String(line), "</text>")
        }
        out += "</g>"
    }

    private static func numbers(_ point: Point) -> String {
        "\((point.x * 10).rounded() / 10) \((point.y * 10).rounded() / 10)"
    }
}
