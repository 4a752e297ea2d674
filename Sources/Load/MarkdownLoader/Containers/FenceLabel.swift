import BookModel
import ByteText

/// The words after a fence that make a tab of it: our `tab` and `tab="Label"`, and VitePress's
/// `[Label]`.
enum FenceLabel {
    /// Those that a capital letter is not enough for.
    private static let languages = [
        "c++": "C++", "cpp": "C++", "c#": "C#", "cs": "C#", "csharp": "C#", "css": "CSS",
        "fsharp": "F#",
        "golang": "Go", "html": "HTML", "javascript": "JavaScript", "js": "JavaScript",
        "json": "JSON", "jsx": "JSX",
        "kt": "Kotlin", "objc": "Objective-C", "objective-c": "Objective-C", "php": "PHP",
        "py": "Python",
        "rb": "Ruby", "rs": "Rust", "sh": "Shell", "sql": "SQL", "toml": "TOML", "ts": "TypeScript",
        "tsx": "TSX",
        "typescript": "TypeScript", "xml": "XML", "yaml": "YAML", "yml": "YAML",
    ]

    /// Takes those words out of the fence and the comments above it, and returns the tab's label.
    static func take(from block: inout CodeBlock, isInGroup: Bool) -> String? {
        var label = take(from: &block.info, isInGroup: isInGroup)
        for index in block.comments.indices {
            let commented = takeTab(from: &block.comments[index])
            if label?.isEmpty != false { label = commented ?? label }
        }
        guard label == "" else { return label }
        let bytes = Array(block.info.text.utf8)
        let language = bytes.string(languageRange(in: bytes))
        return languages[language.lowercased()]
            ?? (language.isEmpty ? "Text" : language.capitalisingFirst)
    }

    private static func languageRange(in info: [UInt8]) -> Range<Int> {
        // Pandoc has `{.swift}`.
        let start = info.skipping(from: 0) { $0.isOne(of: "{. ") }
        return start..<info.skipping(from: start) { !$0.isOne(of: " \t,:{}[=") }
    }

    private static func takeTab(from comment: inout MappedText) -> String? {
        let bytes = Array(comment.text.utf8)
        var offset = 0
        while offset < bytes.count {
            if let (label, end) = tabAttribute(at: offset, in: bytes) {
                comment.replace(offset..<end, with: "")
                return label
            }
            offset =
                TagArguments.enclosureEnd(from: offset, to: bytes.count, in: bytes) ?? offset + 1
        }
        return nil
    }

    /// The label is empty for a tab that goes by its language. Outside a group, `[Label]` is a
    /// title.
    private static func take(from info: inout MappedText, isInGroup: Bool) -> String? {
        guard isInGroup || info.text.hasBytes("tab") || info.text.hasBytes("[") else { return nil }
        let bytes = Array(info.text.utf8)
        var offset = languageRange(in: bytes).upperBound
        let lastBracket = bytes.lastIndex { $0 == "]" }
        while offset < bytes.count {
            if bytes[offset] == "[", let close = lastBracket, close > offset + 1 {
                let label = bytes.string(offset + 1..<close)
                // reveal.js has line numbers in such brackets.
                guard isInGroup || !bytes[offset + 1].isDigit else { return nil }
                info.replace(offset..<close + 1, with: isInGroup ? "" : titleAttribute(label))
                return isInGroup ? label : take(from: &info, isInGroup: false)
            }
            if let (label, end) = tabAttribute(at: offset, in: bytes) {
                info.replace(offset..<end, with: "")
                return label
            }
            offset =
                TagArguments.enclosureEnd(from: offset, to: bytes.count, in: bytes) ?? offset + 1
        }
        return isInGroup ? "" : nil
    }

    /// With a space before it.
    static func titleAttribute(_ title: String) -> String {
        " title=\"\(title.replacing("\"", with: "″"))\""
    }

    private static func tabAttribute(at start: Int, in bytes: [UInt8]) -> (label: String, end: Int)?
    {
        guard start == 0 || bytes[start - 1].isOne(of: " \t,"), bytes.has("tab", at: start) else {
            return nil
        }
        let value = start + "tab=".utf8.count
        guard bytes[at: value - 1] == "=" else {
            return value > bytes.count || bytes[value - 1].isOne(of: " \t,}")
                ? ("", value - 1) : nil
        }
        if let end = TagArguments.enclosureEnd(from: value, to: bytes.count, in: bytes) {
            return (bytes.string(value + 1..<end - 1), end)
        }
        if bytes.has("“", at: value), let close = bytes.find("”", from: value) {
            return (bytes.string(value + "“".utf8.count..<close), close + "”".utf8.count)
        }
        let end = bytes.skipping(from: value) { !$0.isOne(of: " \t,") }
        // A quote that is never closed is left for the reader of attributes to report.
        return bytes[at: value].isOne(of: "\"'") ? nil : (bytes.string(value..<end), end)
    }
}
