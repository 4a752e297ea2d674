import BookModel

/// The objects that a phrase holds for, given its subject. A phrase without an object has one match
/// if it holds.
struct Answer {
    struct Match {
        let thing: any Thing
        var place: RankedSpan?
        /// It holds because something is absent, from code of which a part is left out.
        var isDoubtful = false
    }

    var matches: [Match] = []
    /// The author left out some of the code that was searched, so there may be more.
    var hasGap = false
}

extension Answer {
    init(_ things: [any Thing]) {
        self.init(matches: things.map { Match(thing: $0) })
    }
}

/// The line that a message points to, and how precisely it shows what is meant.
struct RankedSpan {
    enum Precision: Comparable {
        case heading, member, step
    }

    let precision: Precision
    let span: SourceSpan

    /// The more precise of two, or else the first.
    static func better(_ first: RankedSpan?, _ second: RankedSpan?) -> RankedSpan? {
        guard let first, let second else { return first ?? second }
        return second.precision > first.precision ? second : first
    }
}
