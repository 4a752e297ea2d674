/// A range of a sample that is highlighted. A sample's tokens are in order and do not overlap;
/// plain text has none.
package struct Token: Hashable, Sendable {
    /// The same for every language, so that one palette serves them all.
    package enum Kind: UInt8, CaseIterable, Sendable {
        case keyword, string, number, comment, attribute, directive, function, placeholder
        case type
        /// The name in the declaration of a class, struct, enum, actor, protocol or their like.
        case typeDeclaration
        case inserted, deleted
    }

    package var kind: Kind
    private var start: UInt32
    private var end: UInt32

    package init(_ kind: Kind, _ range: Range<Int>) {
        self.kind = kind
        start = UInt32(range.lowerBound)
        end = UInt32(range.upperBound)
    }

    /// UTF-8 offsets in `CodeSample.code`.
    package var range: Range<Int> { Int(start)..<Int(end) }
}
