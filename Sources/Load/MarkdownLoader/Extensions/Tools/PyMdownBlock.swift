import BookModel
import ByteText

extension MarkdownExtension {
    static let pyMdownBlocks = MarkdownExtension(container: PyMdownBlock.self)
}

/// PyMdown's `/// note | Title`, up to a line of as many slashes. Its options are indented lines of
/// YAML directly below the opening.
private enum PyMdownBlock: ContainerSpelling {
    static let triggers = "/"
    private static let optionNames = ["type", "open", "new", "select", "attrs", "markdown", "html"]

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        let slashes = line.lowerBound..<bytes.runEnd(from: line.lowerBound)
        let nameStart = bytes.skippingSpaces(from: slashes.upperBound)
        let nameEnd = bytes.skipping(from: nameStart) { $0.isAlphanumeric || $0.isOne(of: "-_") }
        let bar = bytes.skippingSpaces(from: nameEnd)
        // A documentation comment outside a fence has capitals or more words.
        guard slashes.count >= 3, bytes[nameStart].isLetter, !bytes[nameStart].isUppercase,
            bytes[bar].isOne(of: "|\n")
        else { return nil }
        let name = bytes.string(nameStart..<nameEnd)
        let words = bytes.trimming(min(bar + 1, line.upperBound)..<line.upperBound)
        let title = words.isEmpty ? nil : Container.Title.markdown(words)
        let (options, end) = options(after: line, in: bytes)
        let (opening, closer) = (line.lowerBound..<end, bytes.string(slashes))
        func isSet(_ option: String) -> Bool { options[option]?.lowercased() == "true" }
        func container(_ kind: Container.Kind, title: Container.Title?) -> Container {
            Container(kind: kind, title: title, opening: opening, closer: closer)
        }
        switch name {
        case "details":
            let kind = options["type"].flatMap(AsideKind.init(anyToolsName:))
            return container(.fold(kind, isOpen: isSet("open")), title: title)
        case "tab":
            let key = isSet("new") ? Siblings.newSetKey : ""
            return container(.tab(key: key, isDefault: isSet("select")), title: title)
        case "admonition":
            return Container(
                asideNamed: options["type"] ?? "note", title: title, opening: opening,
                closer: closer)
                ?? container(.aside(.note), title: title)
        // After the bar, these have an element's name or a position, and no title.
        case "html", "caption", "figure-caption", "table-caption":
            return container(.group, title: nil)
        default:
            return Container(asideNamed: name, title: title, opening: opening, closer: closer)
                ?? (title != nil || name == "define"
                    ? container(.unknown(name: "/// " + name), title: title) : nil)
        }
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        bytes.closingRun(line)
    }

    /// The options, and the end of their last line.
    private static func options(after line: Range<Int>, in bytes: [UInt8]) -> (
        [String: String], end: Int
    ) {
        let column = line.lowerBound - bytes.line(at: line.lowerBound).lowerBound
        var (options, end) = ([String: String](), line.upperBound)
        while end + 1 < bytes.count {
            let start = bytes.skipping(from: end + 1) { $0.isBlank || $0 == ">" }
            let colon = bytes.skipping(from: start, while: \.isInName)
            let name = bytes.string(start..<colon)
            guard start - (end + 1) >= column + 4, bytes[at: colon] == ":",
                !options.isEmpty || optionNames.contains(name)
            else { break }
            end = bytes.lineEnd(from: colon)
            options[name] = bytes.string(colon + 1..<end).trimmed.filter { $0 != "\"" && $0 != "'" }
        }
        return (options, end)
    }
}
