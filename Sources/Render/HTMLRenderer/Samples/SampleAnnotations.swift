import BookModel

/// What the checks found in a chapter's samples, arranged so that writing one sample searches none
/// of the others.
struct SampleAnnotations {
    let colours: RoleColours
    let callouts: Callouts
    private let marks: LineMarks
    private let declarationsByName: [String: [DeclaredType]]
    private let declarationsBySample: [Int: [DeclaredType]]
    /// Indices into the chapter's patterns.
    private let patternsBySample: [Int?: [Int]]

    init(_ content: ChapterContent) {
        colours = RoleColours(for: content.patterns)
        callouts = Callouts(in: content.chapter, samples: content.samples)
        marks = LineMarks(content, colours: colours)
        declarationsByName = Dictionary(grouping: content.declaredTypes, by: \.name)
        declarationsBySample = Dictionary(grouping: content.declaredTypes, by: \.sample)
        patternsBySample = Dictionary(grouping: content.patterns.indices) {
            content.patterns[$0].shownAfter
        }
    }

    /// Gives a sample's listing its anchors, marks and callouts.
    func annotate(_ listing: inout Listing) {
        for type in declarationsBySample[listing.index] ?? [] {
            listing.anchors[type.offset] = type.anchor
        }
        listing.marks = marks.marks(in: listing.sample, at: listing.index)
        if let (list, comments) = callouts.bySample[listing.index] {
            listing.setCallouts(comments) { _ in list }
        }
    }

    /// The same for the whole program at a step, given the listing of the step's own fence.
    func annotate(_ program: inout Listing, atStep own: Listing) {
        let targets = program.typeDeclarations
        for name in own.typeDeclarations {
            guard let anchor = own.anchors[name.lowerBound] else { continue }
            // A type with `...` keeps its earlier header, so there only the name is the same.
            let namesakes = targets.filter {
                program.anchors[$0.lowerBound] == nil && program.text($0) == own.text(name)
            }
            let same = namesakes.first {
                program.sample.code.span(of: $0) == own.sample.code.span(of: name)
            }
            if let target = same ?? namesakes.first { program.anchors[target.lowerBound] = anchor }
        }
        program.marks = marks.marks(in: program.sample, at: own.index)
        // The callouts of earlier steps are left out, because their lists are not here.
        let list = callouts.bySample[own.index]?.list
        let ownPlaces = Set(CalloutComment.all(in: own.sample).map { own.place(of: $0) })
        let explained = Set(own.callouts.values.map { own.place(of: $0.comment) })
        let places = program
        let comments = CalloutComment.all(in: program.sample).filter {
            explained.contains(places.place(of: $0))
                || $0.isWholeComment && !ownPlaces.contains(places.place(of: $0))
        }
        program.setCallouts(comments) { explained.contains(places.place(of: $0)) ? list : nil }
    }

    func anchor(ofType name: String, in language: String, seenFrom sample: Int) -> String? {
        declarationsByName[name]?.declaration(of: name, in: language, seenFrom: sample)?.anchor
    }

    func patterns(shownAfter sample: Int) -> [Int] { patternsBySample[sample] ?? [] }
}

extension Listing {
    fileprivate var typeDeclarations: [Range<Int>] {
        tokens(in: code.indices).filter { $0.kind == .typeDeclaration }.map(\.range)
    }

    fileprivate func place(of comment: CalloutComment) -> SourceLine {
        SourceLine(sample.code.span(at: comment.range.upperBound - 1))
    }
}
