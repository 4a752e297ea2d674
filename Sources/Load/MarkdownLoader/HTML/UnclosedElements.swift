import BookModel
import ByteText

/// Finds a `<script>` or the like that a chapter's HTML opens and never closes. A browser takes all
/// the rest for its text.
struct UnclosedElements {
    private static let names = ["script", "style", "textarea", "title", "pre"]

    /// The last closing tag of each name, or -1.
    private var lastClosers: [String: Int] = [:]

    /// `block` is a block of HTML in `mapped`.
    mutating func check(_ block: Range<Int>, in mapped: MappedBytes) -> Diagnostic? {
        let bytes = mapped.bytes
        var offset = block.lowerBound
        while let tag = bytes.find(byte: "<", from: offset, to: block.upperBound) {
            offset = bytes.skipping(from: tag + 1, while: \.isInName)
            if bytes.has("<!--", at: tag) {
                offset = bytes.find("-->", from: tag, to: block.upperBound) ?? block.upperBound
            }
            guard
                let name = Self.names.first(where: {
                    offset == tag + 1 + $0.utf8.count && bytes.has(anyCase: $0, at: tag + 1)
                })
            else { continue }
            guard lastCloser(of: name, in: bytes) > tag else {
                let written = bytes.string(tag + 1..<offset)
                return Diagnostic(
                    .fenceUnclosed,
                    "this <\(written)> is never closed, so it takes all that follows",
                    at: mapped.span(of: tag..<offset),
                    fix: Fix(
                        "end it with </\(written)>, "
                            + "or write &lt; for its < if it is meant to be shown"
                    ))
            }
            offset =
                (offset..<block.upperBound).first { Self.closes(name, at: $0, in: bytes) }
                ?? block.upperBound
        }
        return nil
    }

    private mutating func lastCloser(of name: String, in bytes: [UInt8]) -> Int {
        let last =
            lastClosers[name] ?? bytes.indices.last { Self.closes(name, at: $0, in: bytes) } ?? -1
        lastClosers[name] = last
        return last
    }

    private static func closes(_ name: String, at offset: Int, in bytes: [UInt8]) -> Bool {
        bytes[offset] == "<" && bytes[at: offset + 1] == "/"
            && bytes.has(anyCase: name, at: offset + 2)
    }
}
