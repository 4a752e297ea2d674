import BookModel
import ByteText

extension MarkdownExtension {
    static let looseURLs = MarkdownExtension(directives: [
        Directive("](", expand: LooseURL.fix, isLikely: { LooseURL(after: $0, in: $1) != nil })
    ])
}

/// The URL of a link or an image that CommonMark does not read: `(Screen Shot 1.png)`, or
/// `(a.png =320x200)`.
struct LooseURL {
    private static let longest = 500
    /// Words with spaces are taken for a path only if they end in one of these.
    private static let extensions: Set = [
        "md", "mdx", "markdown", "html", "htm", "pdf", "txt", "zip", "png", "jpg", "jpeg", "gif",
        "svg", "webp", "avif",
        "mp4", "mov", "swift", "playground",
    ]

    let path: Range<Int>
    /// From the space before the `=`.
    private(set) var size: Range<Int>?
    /// After the closing parenthesis.
    let end: Int

    init?(after bracket: Int, in bytes: [UInt8]) {
        guard bytes[at: bracket + 1] == "(" else { return nil }
        var (close, depth, hasSpace) = (bracket + 2, 0, false)
        while depth > 0 || bytes[at: close] != ")" {
            let byte = bytes[at: close]
            guard close < bracket + Self.longest, !byte.isOne(of: "\n<>{"),
                !bytes.has("](", at: close)
            else {
                return nil
            }
            if byte == "(" {
                depth += 1
            } else if byte == ")" {
                depth -= 1
            } else if byte == " " {
                hasSpace = true
            }
            close += 1
        }
        guard hasSpace else { return nil }
        var rest = bytes.trimming(bracket + 2..<close)
        if let size = Self.size(ending: rest, in: bytes) {
            (self.size, rest) = (size, rest.lowerBound..<size.lowerBound)
        }
        if let title = [" \"", " '"].compactMap({
            bytes.find($0, from: rest.lowerBound, to: rest.upperBound)
        }).min(),
            bytes[rest.upperBound - 1] == bytes[title + 1]
        {
            rest = bytes.trimming(rest.lowerBound..<title)
        }
        if size == nil, let size = Self.size(ending: rest, in: bytes) {
            (self.size, rest) = (size, rest.lowerBound..<size.lowerBound)
        }
        (path, end) = (rest, close + 1)
        guard size != nil || Self.isPathWithSpace(rest, in: bytes) else { return nil }
    }

    static func isPathWithSpace(_ text: Range<Int>, in bytes: [UInt8]) -> Bool {
        let file = bytes[text].prefix { !$0.isOne(of: "#?") }
        return file.contains(.space)
            && extensions.contains(Path.fileExtension(of: bytes.string(file.indices)))
    }

    /// ` =320x200`, ` =320x` or ` =x200`.
    private static func size(ending text: Range<Int>, in bytes: [UInt8]) -> Range<Int>? {
        let numbers = bytes.skippingBack(from: text.upperBound, to: text.lowerBound) {
            $0.isDigit || $0.isOne(of: "x%*")
        }
        guard numbers - 2 > text.lowerBound, numbers < text.upperBound,
            bytes.has(" =", at: numbers - 2)
        else {
            return nil
        }
        return numbers - 2..<text.upperBound
    }

    /// Puts the path between angle brackets, and the size after the image in the words of
    /// `InlineAttributes`.
    static func fix(after bracket: Int, in prose: inout ProseWalker) -> Bool {
        let (bytes, line) = (prose.bytes, prose.line)
        guard line.hasInlines, let url = LooseURL(after: bracket, in: bytes) else { return false }
        // The words may hold an image, as a badge's link does.
        var (start, depth) = (bracket, 1)
        while depth > 0, start > max(line.textStart, bracket - 1_000) {
            start -= 1
            if bytes[start] == "]" { depth += 1 } else if bytes[start] == "[" { depth -= 1 }
        }
        guard depth == 0, bytes[at: start - 1] != "\\", !bytes[at: start - 1].isAlphanumeric else {
            return false
        }
        prose.rewriter.insert("<", at: url.path.lowerBound)
        prose.rewriter.insert(">", at: url.path.upperBound)
        if let size = url.size {
            let lengths = bytes.string(size.dropFirst(2)).split(
                separator: "x", omittingEmptySubsequences: false)
            let attributes = zip(["width", "height"], lengths).map {
                "\($0)=\"\($1.filter { $0 != "*" })\""
            }
            prose.rewriter.replace(size, with: "")
            prose.rewriter.insert("{\(attributes.joined(separator: " "))}", at: url.end)
        }
        prose.skip(to: url.end)
        return true
    }
}
