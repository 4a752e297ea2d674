import ByteText

extension String {
    /// Markdown, on one line, that shows these characters and nothing else.
    var escapedAsMarkdown: String {
        let bytes = utf8.flatMap {
            $0.isPunctuation ? [UInt8(ascii: "\\"), $0] : [$0.isWhitespace ? .space : $0]
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// An image, or without the `!` a link, to this URL.
    func markdownLink(showing text: String, isImage: Bool = false) -> String {
        "\(isImage ? "!" : "")[\(text.escapedAsMarkdown)](<\(escapedAsMarkdown)>)"
    }
}
