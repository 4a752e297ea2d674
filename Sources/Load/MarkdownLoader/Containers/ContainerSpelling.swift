import ByteText

/// One tool's way to write containers.
protocol ContainerSpelling: SendableMetatype {
    /// The characters that an opening or a closer may start with.
    static var triggers: String { get }
    /// `line` runs from the first byte that is not a space to the line feed.
    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container?
    /// The closer that `line` starts with, without the spaces that it may have inside, and where it
    /// ends.
    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)?
}

enum ContainerSpellings {
    private static let byFirstByte: [[any ContainerSpelling.Type]] = MarkdownExtension.all
        .compactMap { $0.container }.byByte { $0.triggers.utf8 }

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        byFirstByte[Int(bytes[at: line.lowerBound])].firstResult {
            $0.opening(line, in: bytes, isMDX: isMDX)
        }
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        byFirstByte[Int(bytes[at: line.lowerBound])].firstResult { $0.closing(line, in: bytes) }
    }
}

extension [UInt8] {
    /// The closer, if `line` is only a run of three or more of one character.
    func closingRun(_ line: Range<Int>) -> (closer: String, end: Int)? {
        let run = line.lowerBound..<runEnd(from: line.lowerBound)
        guard run.count >= 3, skippingSpaces(from: run.upperBound) == line.upperBound else {
            return nil
        }
        return (string(run), line.upperBound)
    }
}
