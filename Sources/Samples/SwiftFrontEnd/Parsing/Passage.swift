import BookModel

/// What is parsed as one: a sample, or the samples that continue one another.
struct Passage {
    let parts: [ParserInput]
    private(set) var bytes: [UInt8] = []
    private(set) var layout = PassageLayout()

    init(_ parts: [ParserInput]) {
        self.parts = parts
        for part in parts {
            layout.add(part.sample, at: bytes.count)
            bytes += part.bytes
        }
    }

    /// Where each part starts in `bytes`.
    var starts: [Int] { layout.ranges.map(\.lowerBound) }

    /// By part.
    func tokens(from parse: Parse) -> [[Token]] {
        zip(parts, parts.count > 1 ? layout.divide(parse.tokens) : [parse.tokens]).map {
            $0.restoring($1)
        }
    }

    func facts(from parse: Parse) -> Facts {
        let elisions = zip(parts, starts).flatMap { part, start in
            part.sample.elisions.map { start + $0.range.lowerBound }
        }
        return parse.facts(elisions: elisions, locate: layout.span)
    }
}
