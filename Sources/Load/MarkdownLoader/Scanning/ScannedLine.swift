/// What a line is to the block structure around it.
struct ScannedLine {
    enum Kind: Equatable {
        case blank, code, html, rule
        case heading, headingWithoutSpace
        case paragraphStart
        /// A lazy line leaves out the markers of its containers.
        case paragraphRest(isLazy: Bool)
        case tableDelimiter, tableRow
    }

    /// The start or the end of a container that libcmark does not know.
    enum Marker {
        case bullet(Range<Int>)
        case footnote(FootnoteDefinition)
        /// Each `prefix` continues what is around the container.
        case opening(Container, prefix: String)
        case closer(Range<Int>, opening: Int, prefix: String)
    }

    var start: Int
    /// After the markers of its containers, and any indentation.
    var content: Int
    /// The offset of its line feed.
    var end: Int
    var kind = Kind.blank
    var markers: [Marker] = []
    /// What libcmark must get in place of the line's start, if it continues anything that libcmark
    /// does not know.
    var margin: (range: Range<Int>, text: String)?

    var openings: [Container] {
        markers.compactMap { if case .opening(let container, _) = $0 { container } else { nil } }
    }

    /// Before `content` where the line has a container's title.
    var textStart: Int {
        markers.isEmpty
            ? content : openings.lazy.compactMap(\.markdownTitle).first?.lowerBound ?? content
    }

    var isInTable: Bool { kind == .tableDelimiter || kind == .tableRow }

    var continuesParagraph: Bool {
        kind == .paragraphRest(isLazy: false) || kind == .paragraphRest(isLazy: true)
    }

    var hasInlines: Bool {
        switch kind {
        case .heading, .headingWithoutSpace, .paragraphStart, .paragraphRest, .tableRow: true
        case .blank, .code, .html, .rule, .tableDelimiter: textStart < content
        }
    }
}
