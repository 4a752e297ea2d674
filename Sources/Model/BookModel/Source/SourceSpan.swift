/// A place in a file. Both numbers start at 1; the column counts UTF-8 bytes, after any byte-order
/// mark.
package struct SourcePosition: Hashable, Comparable, Codable, Sendable {
    package var line: Int
    package var column: Int

    package init(line: Int, column: Int = 1) {
        self.line = line
        self.column = column
    }

    package static func < (left: Self, right: Self) -> Bool {
        (left.line, left.column) < (right.line, right.column)
    }
}

/// A range in one of the author's files.
package struct SourceSpan: Hashable, Codable, Sendable {
    /// Relative to the book's folder, so that a cached finding stays true when the folder moves.
    package var file: String
    package var start: SourcePosition
    /// One past the last byte.
    package var end: SourcePosition

    package init(file: String, start: SourcePosition, end: SourcePosition) {
        self.file = file
        self.start = start
        self.end = end
    }

    package init(file: String, line: Int = 1, column: Int = 1, length: Int = 0) {
        self.init(
            file: file, start: SourcePosition(line: line, column: column),
            end: SourcePosition(line: line, column: column + length))
    }
}
