import BookModel
import ByteText

extension MarkdownExtension {
    static let admonish = MarkdownExtension(container: AdmonishFence.self)
}

/// mdbook-admonish's fence, such as `~~~admonish tip title="Title" collapsible=true`. It holds
/// Markdown and not code.
private enum AdmonishFence: ContainerSpelling {
    static let triggers = "`~"
    private static let label = "admonish"

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        let fence = line.lowerBound..<bytes.runEnd(from: line.lowerBound)
        let labelStart = bytes.skippingSpaces(from: fence.upperBound)
        let labelEnd = labelStart + label.utf8.count
        guard fence.count >= 3, bytes.has(label, at: labelStart), bytes[at: labelEnd].isWhitespace
        else { return nil }
        // Its options are TOML, and may have commas between them.
        let arguments = TagArguments(labelEnd..<line.upperBound, in: bytes)
        let words = arguments.unnamed.filter { $0 != "," }
        // The oldest form is `tip.class "Title"`.
        let name =
            arguments["type"] ?? words.first.map { String($0.prefix { $0 != "." }) } ?? "note"
        let title = (arguments["title"] ?? words.dropFirst().first).flatMap {
            $0.isEmpty ? nil : Container.Title.text($0)
        }
        let closer = bytes.string(fence)
        var container =
            Container(asideNamed: name, title: title, opening: line, closer: closer)
            ?? Container(
                kind: .aside(.note), title: title ?? .text(name.capitalisingFirst), opening: line,
                closer: closer)
        if arguments["collapsible"]?.hasPrefix("true") == true,
            case .aside(let kind) = container.kind
        {
            container.kind = .fold(kind, isOpen: false)
        }
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        bytes.closingRun(line)
    }
}
