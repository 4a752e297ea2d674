import BookModel
import ByteText

/// Material for MkDocs: `!!! note "Title"`, `??? tip`, `???+ tip` and `=== "Label"`, each over an
/// indented body.
enum MaterialBlock: ContainerSpelling {
    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        let marker = bytes[line.lowerBound]
        guard bytes.runEnd(from: line.lowerBound) == line.lowerBound + 3 else { return nil }
        let flags =
            line.lowerBound
            + 3..<bytes.skipping(from: line.lowerBound + 3) { $0 == "+" || $0 == "!" }
        let hasPlus = bytes[flags].contains { $0 == "+" }
        let rest = bytes.trimming(flags.upperBound..<line.upperBound)
        let quoted = quotedTitle(in: rest, of: bytes)
        if marker == "=" {
            guard let quoted, quoted.whole == rest else { return nil }
            // `===!` starts a new set, as a tab with a label that the set already has does too.
            let key = bytes[flags].contains { $0 == "!" } ? Siblings.newSetKey : ""
            return Container(
                kind: .tab(key: key, isDefault: hasPlus), title: .markdown(quoted.inside),
                opening: line)
        }
        let name = bytes.string(
            rest.lowerBound..<bytes.skipping(from: rest.lowerBound, while: \.isInName))
        let words = bytes.trimming(rest.lowerBound + name.utf8.count..<rest.upperBound)
        let isLayout = ["", "inline", "inline end"].contains(bytes.string(words))
        let title = (quoted?.inside ?? (isLayout ? nil : words)).map(Container.Title.markdown)
        // Without a body, three marks before any other word are only excitement.
        let hasBody = hasIndentedBody(line, in: bytes)
        guard !rest.isEmpty,
            hasBody || (AsideKind(anyToolsName: name) != nil && (isLayout || quoted != nil))
        else {
            return nil
        }
        var container =
            Container(asideNamed: name, title: title, opening: line, closer: nil)
            ?? Container(
                kind: .aside(.note), title: quoted == nil ? .markdown(rest) : title, opening: line)
        if marker == "?", case .aside(let kind) = container.kind {
            container.kind = .fold(kind, isOpen: hasPlus)
        }
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        nil
    }

    /// From the first quote to the one that ends the line.
    private static func quotedTitle(in words: Range<Int>, of bytes: [UInt8]) -> (
        whole: Range<Int>, inside: Range<Int>
    )? {
        for (opener, closer) in [("\"", "\""), ("“", "”"), ("'", "'")] {
            let end = words.upperBound - closer.utf8.count
            guard bytes.has(closer, at: end),
                let start = bytes.find(opener, from: words.lowerBound, to: end)
            else {
                continue
            }
            return (start..<words.upperBound, start + opener.utf8.count..<end)
        }
        return nil
    }

    private static func hasIndentedBody(_ line: Range<Int>, in bytes: [UInt8]) -> Bool {
        func indent(at offset: Int) -> Int {
            bytes[bytes.skippingBack(from: offset, while: \.isBlank)..<offset].reduce(0) {
                $0 + ($1 == "\t" ? 4 : 1)
            }
        }
        let body = bytes.skipping(from: line.upperBound, while: \.isWhitespace)
        return body < bytes.count && indent(at: body) >= indent(at: line.lowerBound) + 2
    }
}
