import BookModel
import ByteText

/// Finds lines that were meant to start a block, and are shown as they were typed.
struct LineTypos {
    private(set) var findings: [Diagnostic] = []
    /// Whether the current block of HTML needs no more checks: it has a finding already, or a
    /// `<pre>` or a comment, which may hold anything.
    private var isElementSettled = false
    private var hasSeenText = false

    mutating func check(
        _ line: ScannedLine, after previous: ScannedLine, isInElement: Bool, in text: MappedBytes
    ) {
        guard line.content < line.end else { return }
        defer { hasSeenText = true }
        if line.kind == .html {
            checkHTML(line, after: previous, isFirst: !isInElement, in: text)
        } else if line.kind == .paragraphStart || line.continuesParagraph,
            !text.bytes[line.content].isLetter
        {
            checkParagraph(line, in: text)
        }
    }

    private mutating func checkHTML(
        _ line: ScannedLine, after previous: ScannedLine, isFirst: Bool, in text: MappedBytes
    ) {
        let bytes = text.bytes
        if isFirst { isElementSettled = false }
        guard !isElementSettled else { return }
        isElementSettled = bytes.has("<", in: line.content..<line.end) { start in
            ["<pre", "<code", "<script", "<style", "<textarea", "<!--"].contains {
                bytes.has(anyCase: $0, at: start)
            }
        }
        guard !isFirst, let kind = Self.markdown(in: line, of: bytes) else { return }
        isElementSettled = true
        let followsTag =
            bytes[at: bytes.skippingBack(from: previous.end, while: \.isBlank) - 1] == ">"
        let edit = Fix.Edit(text.span(at: line.start), replacement: "\n")
        findings.append(
            Diagnostic(
                .markupShown, "\(kind) right under a line of HTML is shown as it was typed",
                at: text.span(of: line.content..<line.end),
                fix: Fix(
                    "put a blank line after the HTML",
                    edits: followsTag && edit.span.start.column == 1 && line.start == line.content
                        ? [edit] : [])))
    }

    private static func markdown(in line: ScannedLine, of bytes: [UInt8]) -> String? {
        let (start, run) = (line.content, bytes.runEnd(from: line.content))
        let endsInTag = bytes[bytes.skippingBack(from: line.end, while: \.isBlank) - 1] == ">"
        switch bytes[start] {
        case "<": return nil
        case "`" where run - start >= 3, "~" where run - start == 3: return "a fence"
        case "#" where run - start <= 6 && bytes[run] == " ": return "a heading"
        case "|" where bytes[line.end - 1] == "|" && line.end - start > 2: return "a table"
        case "-" where bytes[start + 1] == " " && !endsInTag,
            "*" where bytes[start + 1] == " " && !endsInTag:
            return "a list"
        default:
            if ContainerSpellings.opening(start..<line.end, in: bytes, isMDX: false) != nil {
                return "a block"
            }
            if bytes.has("**", at: start) { return "bold text" }
            return bytes.find("](", from: start, to: line.end) == nil ? nil : "a link or an image"
        }
    }

    private mutating func checkParagraph(_ line: ScannedLine, in text: MappedBytes) {
        let (bytes, start) = (text.bytes, line.content)
        func report(_ rule: Rule, _ message: String, to end: Int, fix: Fix) {
            findings.append(Diagnostic(rule, message, at: text.span(of: start..<end), fix: fix))
        }
        let digits = bytes.skipping(from: start, while: \.isDigit)
        if bytes[digits].isOne(of: digits > start ? ".)" : "-*+"),
            case let gap = digits + 1..<bytes.skippingOddSpaces(from: digits + 1), !gap.isEmpty
        {
            report(
                .markupShown,
                "this is not a list item, because the space after its marker is not a plain one",
                to: gap.upperBound,
                fix: Fix(
                    "type a plain space", edits: [Fix.Edit(text.span(of: gap), replacement: " ")]))
        } else if bytes.has(":::", at: start) {
            report(
                .directiveUnknown,
                "this ':::' neither opens nor closes a block, so it is shown as text",
                to: start + 3,
                fix: Fix(
                    "open a block with a line such as ':::tip', "
                        + "and close it with a line of as many colons"
                ))
        } else if bytes[start] == "[", let colon = bytes.find("]: ", from: start, to: line.end),
            bytes[start + 1] != "^",
            LooseURL.isPathWithSpace(bytes.trimming(colon + 2..<line.end), in: bytes)
        {
            report(
                .markupShown, "this does not define a link, because its URL has a space",
                to: line.end,
                fix: Fix("put the URL between < and >"))
        } else if !hasSeenText, bytes[start] == "#",
            bytes.scalar(at: start + 1).properties.isAlphabetic
        {
            report(
                .headingSpace, "this is not a title, because it has no space after '#'",
                to: start + 1,
                fix: Fix("put a space after the #, or a backslash before it"))
        }
    }
}
