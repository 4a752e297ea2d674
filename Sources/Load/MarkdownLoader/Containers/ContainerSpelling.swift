import ByteText

/// One tool's way to write containers.
protocol ContainerSpelling {
    /// `line` runs from the first byte that is not a space to the line feed.
    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container?
    /// The closer that `line` starts with, without the spaces that it may have inside, and where it
    /// ends.
    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)?
}

enum ContainerSpellings {
    /// Those whose openings or closers may start with `byte`.
    static func starting(with byte: UInt8) -> [any ContainerSpelling.Type] {
        switch byte {
        case "!", "?", "=": [MaterialBlock.self]
        case ":": [ColonBlock.self]
        case "<": [DetailsElement.self, ComponentBlock.self]
        case "{": [TemplateBlock.self]
        case "@", "}": [DocCBlock.self]
        default: []
        }
    }

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        for spelling in starting(with: bytes[at: line.lowerBound]) {
            if let container = spelling.opening(line, in: bytes, isMDX: isMDX) { return container }
        }
        return nil
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        for spelling in starting(with: bytes[at: line.lowerBound]) {
            if let closing = spelling.closing(line, in: bytes) { return closing }
        }
        return nil
    }
}
