import BookModel
import ByteText

/// What follows VitePress's `<<<` or `@include:`: `@/path#region{1,2 lang} [Label]`.
struct VitePressInclude {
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
