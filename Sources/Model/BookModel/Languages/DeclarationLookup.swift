/// What a source file has under a name such as `Cart` or `Cart.total`.
package enum DeclarationLookup: Sendable {
    /// The lines of each overload, counted from 1.
    case found([Range<Int>])
    /// The full names that it may mean.
    case ambiguous([String])
    case missing(known: [String])
    /// The file's language is known, but its declarations cannot be read here.
    case unreadable(Obstacle)
}
