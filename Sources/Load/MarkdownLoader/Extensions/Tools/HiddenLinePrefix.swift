import BookModel
import ByteText

extension MarkdownExtension {
    static let hiddenLinePrefixes = MarkdownExtension(finish: { chapter, reading in
        for index in chapter.codeBlocks.indices {
            HiddenLinePrefix.apply(
                to: &chapter.codeBlocks[index], byLabel: reading.options.hiddenLinePrefixes)
        }
    })
}

/// mdBook's `hidelines=PREFIX` on a fence, and the same for a whole language under `hide-lines`. A
/// line that starts with the prefix loses it, and is hidden.
private enum HiddenLinePrefix {
    private static let attribute = "hidelines="

    static func apply(to block: inout CodeBlock, byLabel prefixes: [String: String]) {
        guard !prefixes.isEmpty || block.info.text.hasBytes("hidelines=") else { return }
        let label = block.info.text.prefix { !" \t,{".contains($0) }
        guard let prefix = takeAttribute(from: &block.info) ?? prefixes[String(label)],
            !prefix.isEmpty
        else { return }
        let bytes = Array(block.code.text.utf8)
        var marks: [(range: Range<Int>, text: String)] = []
        for (number, line) in block.code.lineRanges.enumerated() {
            let start = bytes.skippingSpaces(from: line.lowerBound)
            guard bytes.has(prefix, at: start) else { continue }
            marks.append((start..<start + prefix.utf8.count, ""))
            block.hiddenLines.insert(number)
        }
        block.code = block.code.replacing(marks)
    }

    private static func takeAttribute(from info: inout MappedText) -> String? {
        let bytes = Array(info.text.utf8)
        guard let start = bytes.find(attribute, from: 0), bytes[at: start - 1].isOne(of: " \t,")
        else { return nil }
        let value = start + attribute.utf8.count
        let end = bytes.skipping(from: value) { !$0.isOne(of: " \t,") }
        info.replace(start - 1..<end, with: "")
        return bytes.string(value..<end)
    }
}
