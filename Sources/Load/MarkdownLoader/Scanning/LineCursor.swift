import ByteText

/// A place in a line, in bytes and in columns. A tab may be shared between a container and its
/// content.
struct LineCursor {
    /// Always at a byte that is neither a space nor a tab.
    private(set) var offset: Int
    private var column = 0
    /// The columns that containers have taken.
    private var taken = 0

    init(at start: Int, in bytes: [UInt8]) {
        offset = start
        skipSpaces(in: bytes)
    }

    var indent: Int { column - taken }

    mutating func take(columns: Int) {
        taken += columns
    }

    /// Steps over a container's marker, and takes none of the space after it.
    mutating func takeMarker(length: Int, columns: Int, in bytes: [UInt8]) {
        offset += length
        column += columns
        taken = column
        skipSpaces(in: bytes)
    }

    mutating func takeQuoteMarker(in bytes: [UInt8]) {
        takeMarker(length: 1, columns: 1, in: bytes)
        take(columns: min(indent, 1))
    }

    /// What no container has taken of the margin: the bytes from `end` on, after `spaces`. Code
    /// keeps its own tabs.
    func rest(ofMarginFrom start: Int, in bytes: [UInt8], keepsTabs: Bool) -> (
        end: Int, spaces: String
    ) {
        var (end, endColumn) = keepsTabs ? (start, 0) : (offset, column)
        while end < offset, endColumn < taken {
            endColumn += bytes[end] == "\t" ? 4 - endColumn % 4 : 1
            end += 1
        }
        return (end, String(repeating: " ", count: max(0, endColumn - taken)))
    }

    private mutating func skipSpaces(in bytes: [UInt8]) {
        while bytes[at: offset].isBlank {
            column += bytes[offset] == "\t" ? 4 - column % 4 : 1
            offset += 1
        }
    }
}
