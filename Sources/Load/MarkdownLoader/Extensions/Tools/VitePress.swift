import BookModel
import ByteText

extension MarkdownExtension {
    static let vitePress = MarkdownExtension(directives: [
        Directive(
            "<!--", expand: VitePress.expandComment,
            isLikely: { VitePressInclude.commentArgument(at: $0, in: $1) != nil }),
        Directive("<<<", startsLine: true, expand: VitePress.expandSample),
        Directive("<script ", startsLine: true, expand: VitePress.dropSetupScript),
    ])
}

/// VitePress's directives. `ColonBlock` reads its containers.
private enum VitePress {
    /// `<!--@include: file-->`
    static func expandComment(at start: Int, in prose: inout ProseWalker) throws(Diagnostic) -> Bool
    {
        guard let argument = VitePressInclude.commentArgument(at: start, in: prose.bytes),
            let close = prose.find("-->", from: argument), close < prose.line.end
        else { return false }
        let include = VitePressInclude(prose.bytes.string(argument..<close))
        try prose.include(include.prose, at: start..<close + "-->".utf8.count)
        return true
    }

    /// `<<< @/file#region{1,2} [Label]`
    static func expandSample(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard prose.bytes[at: start + 3] != "<", prose.line.hasInlines else { return false }
        let include = VitePressInclude(prose.bytes.string(start + 3..<prose.line.end))
        guard include.namesFile else { return false }
        prose.replace(start..<prose.line.end, withCodeOf: include.code, info: include.info)
        return true
    }

    static func dropSetupScript(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard ElementTag(at: start, in: prose.bytes)?.arguments.has("setup") == true,
            let close = prose.find("</script>", from: start)
        else { return false }
        prose.replace(start..<close + "</script>".utf8.count, with: "")
        prose.scanner.closeLeaf()
        return true
    }
}

/// What follows VitePress's `<<<` or `@include:`: `@/path#region{1,2 lang} [Label]`.
private struct VitePressInclude {
    private var path: Substring
    private var region: Substring?
    /// The words in the braces.
    private var options: [Substring] = []
    private var label: Substring?

    init(_ argument: String) {
        var rest = argument.trimmed[...]
        func take(from opener: Character, to closer: Character) -> Substring? {
            guard rest.last == closer,
                let start = rest.firstRange(of: " \(opener)")?.lowerBound
                    ?? rest.lastIndex(of: opener)
            else { return nil }
            defer { rest = rest[..<start].trimmed[...] }
            return rest[start...].trimmed.dropFirst().dropLast()
        }
        let label = take(from: "[", to: "]")
        let options = take(from: "{", to: "}")?.split(separator: " ") ?? []
        let path = rest.prefix { $0 != "#" }
        let region = rest.dropFirst(path.count + 1)
        (self.path, self.region, self.options, self.label) = (
            path, region.isEmpty ? nil : region, options, label
        )
    }

    /// Where the argument of the `<!--@include:` at `start` begins.
    static func commentArgument(at start: Int, in bytes: [UInt8]) -> Int? {
        guard bytes.has("<!--", at: start), case let word = bytes.skippingSpaces(from: start + 4),
            bytes.has("@include:", at: word)
        else { return nil }
        return word + "@include:".utf8.count
    }

    /// Not `<<< back`, or `<<< EOF`.
    var namesFile: Bool {
        ["@", "./", "../"].contains(where: path.hasPrefix)
            || (!path.contains(" ") && !fileExtension.isEmpty)
    }

    var code: IncludeDirective {
        var directive = IncludeDirective(modulePath: String(path))
        if let region { directive.part = .region(String(region)) }
        return directive
    }

    /// In prose the braces choose lines, as in `{3,}` and `{,10}`.
    var prose: IncludeDirective {
        var directive = code
        let ends = options.first?.split(separator: ",", omittingEmptySubsequences: false) ?? []
        if region == nil, ends.count == 2 {
            directive.part = .lines(first: Int(ends[0]) ?? 1, last: Int(ends[1]))
        }
        return directive
    }

    /// In code they mark lines, and may name the language.
    var info: String {
        let marked = options.filter { $0.first?.isNumber == true }.map { " {\($0)}" }.joined()
        let language =
            options.first { $0.first?.isLetter == true }.map(String.init) ?? fileExtension
        return (language.isEmpty ? "text" : language) + marked
            + " [\(label.map(String.init) ?? Path.name(of: String(path)))]"
    }

    private var fileExtension: String { Path.fileExtension(of: String(path)) }
}
