extension String {
    /// `Line` for `Order.Line`.
    package var lastNamePart: String {
        utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[utf8.index(after: $0)...]) } ?? self
    }

    /// `Order.Line` and then `Order`, for `Order.Line`.
    package var enclosingScopes: [String] {
        [self]
            + utf8.indices.reversed().filter { utf8[$0] == UInt8(ascii: ".") }.map {
                String(self[..<$0])
            }
    }
}
