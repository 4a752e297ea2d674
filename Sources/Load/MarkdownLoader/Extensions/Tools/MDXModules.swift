import BookModel
import ByteText

extension MarkdownExtension {
    static let mdxModules = MarkdownExtension(
        prepare: MDXModules.unwrappingFences,
        directives: [
            Directive(
                "import ", "export ", startsLine: true, expand: MDXModules.expandModuleStatement,
                mayOccur: { bytes, _ in
                    bytes.has("import ", at: bytes.skipping(from: 0, while: \.isWhitespace))
                }),
            Directive(
                "{", expand: MDXModules.expandExpression,
                mayOccur: { bytes, _ in bytes.find("{/*", from: 0) != nil }),
        ])
}

/// The JavaScript of MDX that is not a tag: `import` and `export` lines, comments and expressions.
private enum MDXModules {
    private static let exported = [
        "const ", "let ", "var ", "function", "default ", "class ", "async ", "{", "*",
    ]
    private static let siteModules = ["@theme/", "@site/", "@docusaurus/"]

    /// Docusaurus reads `.md` as MDX too. There, an import counts if it is plainly a component's.
    static func expandModuleStatement(at start: Int, in prose: inout ProseWalker) -> Bool {
        let bytes = prose.bytes
        guard prose.line.kind == .paragraphStart, start == prose.line.start else { return false }
        let end: Int
        if let statement = ImportStatement(at: start, to: prose.paragraphEnd, in: bytes) {
            guard
                prose.scanner.reading.isMDX
                    || siteModules.contains(where: statement.module.hasPrefix)
                    || bytes.skippingBack(from: start, while: \.isWhitespace) == 0
                    || (statement.module.hasPrefix(".")
                        && prose.usesComponent(among: statement.names, after: statement.end))
            else { return false }
            if ["md", "mdx"].contains(Path.fileExtension(of: statement.module)),
                let name = statement.names.first
            {
                prose.partials[name] = statement.module
            }
            (prose.expander.reading.isMDX, prose.scanner.reading.isMDX, end) = (
                true, true, statement.end
            )
        } else if prose.reading.isMDX,
            exported.contains(where: { bytes.has("export " + $0, at: start) })
        {
            end = prose.exportEnd(from: start)
        } else {
            return false
        }
        prose.replace(start..<end, with: "")
        prose.scanner.closeLeaf()
        return true
    }

    static func expandExpression(at start: Int, in prose: inout ProseWalker) -> Bool {
        let bytes = prose.bytes
        if bytes.has("{/*", at: start), let close = prose.find("*/}", from: start + 3) {
            if AttributeComment.wordsStart(from: start + 3, in: bytes) != nil {
                let startsLine = start == prose.line.content
                prose.rewriter.replace(start..<start + 3, with: "<!--")
                prose.replace(close..<close + 3, with: "-->")
                if startsLine, prose.line.kind != .html { prose.scanner.closeLeaf() }
                return true
            }
            // Docusaurus gives a heading its id in a comment.
            let inside = bytes.trimming(start + 3..<close)
            let isID =
                prose.line.kind == .heading && bytes[inside.lowerBound] == "#" && inside.count > 1
                && bytes[inside.dropFirst()].allSatisfy(\.isInName)
            let first =
                isID
                ? start : bytes.skippingBack(from: start, to: prose.line.content, while: \.isBlank)
            prose.replace(first..<close + 3, with: isID ? "{\(bytes.string(inside))}" : "")
            return true
        }
        guard prose.reading.isMDX, !bytes[at: start + 1].isOne(of: "{%"),
            let end = TagArguments.enclosureEnd(
                from: start, to: min(prose.line.end, start + 500), in: bytes),
            let expression = TagArguments(start..<end, in: bytes).all.first
        else { return false }
        if !expression.isExpression {
            prose.replace(
                start..<end,
                with: expression.value == " " ? "&#32;" : expression.value.escapedAsMarkdown)
        } else if ["props.", "frontMatter."].contains(where: expression.value.hasPrefix)
            || expression.value.hasSuffix(")")
        {
            prose.reportUnknown("{\(expression.value.prefix(40))}", at: start..<end)
        } else {
            return false
        }
        return true
    }

    /// Docusaurus hides MDX from other tools in an `mdx-code-block` fence.
    static func unwrappingFences(in mapped: MappedBytes, reading: inout ReadingMode) -> MappedBytes
    {
        let (bytes, label) = (mapped.bytes, "mdx-code-block")
        guard bytes.find("x-code-block", from: 0) != nil else { return mapped }
        var scanner = BlockScanner(bytes, reading: reading)
        var rewriter = Rewriter(mapped)
        var (start, isWrapping) = (0, false)
        while start < bytes.count {
            let wasInFence = scanner.isInFence
            let line = scanner.line(at: start)
            if scanner.isInFence, !wasInFence {
                isWrapping = bytes.has(label, at: bytes.runEnd(from: line.content))
            }
            if isWrapping, scanner.isInFence != wasInFence {
                if line.kind == .code { rewriter.replace(line.content..<line.end, with: "") }
                reading.isMDX = true
            }
            start = line.end + 1
        }
        return rewriter.finish()
    }
}

/// `import Name, { Other } from 'module'`, or `import 'module'`.
private struct ImportStatement {
    private static let longest = 2 << 10

    let names: [String]
    let module: String
    /// Of its last line.
    let end: Int

    init?(at start: Int, to limit: Int, in bytes: [UInt8]) {
        guard bytes.has("import ", at: start) else { return nil }
        let first = start + "import ".utf8.count
        let quote = bytes.skipping(from: first, to: min(limit, start + Self.longest)) {
            $0.isInName || $0.isWhitespace || $0.isOne(of: "{},*$")
        }
        guard bytes[at: quote].isOne(of: "'\""),
            let close = TagArguments.enclosureEnd(from: quote, to: limit, in: bytes)
        else { return nil }
        names = bytes[first..<quote].split { !$0.isInName }.map {
            String(decoding: $0, as: UTF8.self)
        }
        module = bytes.string(quote + 1..<close - 1)
        let rest = bytes.skipping(from: close) { $0.isBlank || $0 == ";" }
        guard names.last ?? "from" == "from", bytes[at: rest] == "\n" || bytes.has("//", at: rest)
        else { return nil }
        end = bytes.lineEnd(from: rest)
    }
}

extension ProseWalker {
    fileprivate mutating func usesComponent(among names: [String], after start: Int) -> Bool {
        for name in names where name.first?.isUppercase == true && maySearchAgain {
            if find("<" + name, from: start) != nil { return true }
        }
        return false
    }

    /// The first end of a paragraph that is outside all brackets.
    fileprivate mutating func exportEnd(from start: Int) -> Int {
        guard !unclosedTags.contains("export") else { return paragraphEnd }
        var depth = 0
        for offset in start..<bytes.count {
            if bytes[offset].isOne(of: "([{") {
                depth += 1
            } else if bytes[offset].isOne(of: ")]}") {
                depth -= 1
            }
            guard depth <= 0, bytes[offset] == "\n" else { continue }
            if offset + 1 == bytes.count
                || bytes[at: bytes.skippingSpaces(from: offset + 1)] == "\n"
            {
                return offset
            }
        }
        unclosedTags.insert("export")
        return paragraphEnd
    }
}
