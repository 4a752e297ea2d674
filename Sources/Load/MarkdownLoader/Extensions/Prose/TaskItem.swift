import BookModel
import ByteText

extension MarkdownExtension {
    static let taskItems = MarkdownExtension(item: TaskItem.read)
}

/// A list item that opens with `[ ]` or `[x]`.
private enum TaskItem {
    static func read(_ blocks: [Block], opening: UInt8) -> List.Item? {
        guard opening == "[", let text = blocks.openingText, text[at: 2] == "]",
            text[at: 3].isBlank,
            text[1] == " " || text[1].lowercased == "x"
        else { return nil }
        return List.Item(blocks: blocks.droppingOpeningText(3), isChecked: text[1] != " ")
    }
}
