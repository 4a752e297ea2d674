import ByteText

/// Material for MkDocs's `--8<-- "file:section"`, alone on its line.
struct SnippetLine {
    enum Kind {
        /// One file, or the list that stands between two bare marks.
        case files([(directive: IncludeDirective, range: Range<Int>)])
        /// `[start:name]` or `[end:name]`.
        case marker
        /// A semicolon before it, which is not shown, makes it text.
        case escaped
    }

    static let mark = "--8<--"
    private static let longestList = 200

    let kind: Kind
    /// Without the last line feed.
    let range: Range<Int>

    /// `line` runs from the first byte that is not a space to the line feed.
    init?(_ line: Range<Int>, in bytes: [UInt8]) {
        let isEscaped = bytes[at: line.lowerBound] == ";"
        let dashes = line.lowerBound + (isEscaped ? 1 : 0)
        guard !line.isEmpty, bytes[at: dashes] == "-", case let blades = bytes.runEnd(from: dashes),
            bytes.has("8<-", at: blades)
        else {
            return nil
        }
        let rest = bytes.trimming(bytes.runEnd(from: blades + 2)..<line.upperBound)
        if isEscaped {
            (kind, range) = (.escaped, line)
        } else if rest.isEmpty {
            guard bytes.has(Self.mark, at: dashes),
                let (files, end) = Self.list(after: line, in: bytes)
            else {
                return nil
            }
            (kind, range) = (
                .files(files.map { (Self.directive(bytes.string($0)), $0) }), line.lowerBound..<end
            )
        } else if bytes.has("[start:", at: rest.lowerBound)
            || bytes.has("[end:", at: rest.lowerBound)
        {
            (kind, range) = (.marker, line)
        } else if bytes[rest.lowerBound].isOne(of: "\"'"), rest.count > 2,
            bytes[rest.upperBound - 1] == bytes[rest.lowerBound]
        {
            (kind, range) = (
                .files([(Self.directive(bytes.string(rest.dropFirst().dropLast())), line)]), line
            )
        } else {
            return nil
        }
    }

    private static func directive(_ argument: String) -> IncludeDirective {
        var directive =
            argument.contains("://")
            ? IncludeDirective(path: argument) : IncludeDirective(argument: argument)
        if case .named(let name) = directive.part { directive.part = .region(name) }
        directive.startsAtAnyFolderAbove = true
        return directive
    }

    /// Two marks around anything but paths are the scissors of an email.
    private static func list(after line: Range<Int>, in bytes: [UInt8]) -> (
        files: [Range<Int>], end: Int
    )? {
        var (files, end) = ([Range<Int>](), line.upperBound)
        for _ in 0..<longestList where end + 1 < bytes.count {
            let start = bytes.skipping(from: end + 1) { $0.isBlank || $0 == ">" }
            end = bytes.lineEnd(from: start)
            let entry = bytes.trimming(start..<end)
            if bytes.string(entry) == mark { return files.isEmpty ? nil : (files, end) }
            if entry.isEmpty || bytes[start] == ";" { continue }
            guard !bytes[entry].contains(where: \.isBlank),
                bytes[entry].contains(where: { $0 == "." })
            else {
                return nil
            }
            files.append(entry)
        }
        return nil
    }
}
