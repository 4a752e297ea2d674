import BookModel
import ByteText

extension MarkdownExtension {
    static let colonBlocks = MarkdownExtension(container: ColonBlock.self)
}

/// Docusaurus's `:::tip[Title]` and VitePress's `::: details Title`, each to a line of colons.
private enum ColonBlock: ContainerSpelling {
    static let triggers = ":"

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        let colons = line.lowerBound..<bytes.runEnd(from: line.lowerBound)
        let nameStart = bytes.skippingSpaces(from: colons.upperBound)
        let nameEnd = bytes.skipping(from: nameStart) {
            $0.isAlphanumeric || $0 == "-" || $0 == "_"
        }
        guard colons.count >= 3, bytes[nameStart].isLetter, bytes[nameEnd].isOne(of: " \t\n[{"),
            bytes.find(":::", from: nameEnd, to: line.upperBound) == nil
        else { return nil }
        let name = bytes.string(nameStart..<nameEnd)
        let (words, attributes) = title(in: bytes.trimming(nameEnd..<line.upperBound), of: bytes)
        let title = words.isEmpty ? nil : Container.Title.markdown(words)
        let closer = bytes.string(colons)
        var container =
            Container(asideNamed: name, title: title, opening: line, closer: closer)
            ?? Container(
                kind: kind(named: name, isOpen: attributes.contains("open")), title: title,
                opening: line,
                closer: closer)
        container.mayStartWithCode = true
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        bytes.closingRun(line)
    }

    private static func kind(named name: String, isOpen: Bool) -> Container.Kind {
        switch name.lowercased() {
        case "details": .fold(nil, isOpen: isOpen)
        case "code-group": .codeTabs
        case "raw", "v-pre": .group
        default: .unknown(name: ":::" + name)
        }
    }

    /// Without its square brackets, and without the `{open}` or `{.class}` after it.
    private static func title(in words: Range<Int>, of bytes: [UInt8]) -> (
        Range<Int>, attributes: [String]
    ) {
        var words = words
        var attributes: [String] = []
        if !words.isEmpty, bytes[words.upperBound - 1] == "}",
            let brace = words.last(where: { bytes[$0] == "{" })
        {
            let found = bytes[brace + 1..<words.upperBound - 1].wordsKeepingQuotes
            if found.allSatisfy({
                $0 == "open" || $0.hasPrefix(".") || $0.hasPrefix("#") || $0.contains("=")
            }) {
                (words, attributes) = (bytes.trimming(words.lowerBound..<brace), found)
            }
        }
        let isBracketed =
            words.count >= 2 && bytes[words.lowerBound] == "[" && bytes[words.upperBound - 1] == "]"
        return (isBracketed ? words.dropFirst().dropLast() : words, attributes)
    }
}
