import ByteText

/// A line of a template. A tag that spans several lines of the file keeps them together.
struct Line {
    enum Piece {
        case text(ArraySlice<UInt8>)
        case tag(Tag)
    }

    let indentation: ArraySlice<UInt8>
    /// What follows the indentation, with the line break.
    var pieces: [Piece] = []

    var tags: [Tag] {
        pieces.compactMap { if case .tag(let tag) = $0 { tag } else { nil } }
    }

    /// Whether the line holds only structure, so that its white space is dropped. Parent tags may
    /// share it.
    var isStandalone: Bool {
        let isSilent = pieces.allSatisfy { piece in
            switch piece {
            case .text(let bytes): bytes.allSatisfy(\.isWhitespace)
            case .tag(let tag): if case .variable = tag.kind { false } else { true }
            }
        }
        let tags = tags
        return isSilent && !tags.isEmpty
            && tags.count { $0.kind != .open(.parent) && $0.kind != .close(.parent) } <= 1
    }
}
