import BookModel
import ByteText

/// What an include asks for, in any tool's spelling.
struct IncludeDirective {
    enum Part: Hashable {
        case whole
        case lines(first: Int, last: Int?)
        /// An anchor or a slice.
        case named(String)
        /// One of `Regions`.
        case region(String)
    }

    static let opener = "{{#"
    static let closer = "}}"

    var path: String
    var part = Part.whole
    /// The whole file is taken, and all but the part is hidden.
    var hidesRest = false
    /// The path starts at a folder that the other tool's configuration names, which we do not read.
    var startsAtAnyFolderAbove = false

    /// The files that it may mean when it stands in `file`, the likeliest first. There is at least
    /// one.
    func candidates(from file: String) -> [String] {
        let folder = Path.folder(of: file)
        guard startsAtAnyFolderAbove else { return [Path.join(folder, path)] }
        let names = Path.names(in: folder)
        let folders =
            (0...names.count).map { names.prefix($0).joined(separator: "/") } + [
                "..", "../..", "../../..",
            ]
        return folders.map { Path.join($0, path) }.filter { $0 != file || part != .whole } + [
            Path.join("", path)
        ]
    }
}

extension IncludeDirective {
    /// The word after `{{#`.
    static func name(in range: Range<Int>, of bytes: [UInt8]) -> Range<Int> {
        let start = bytes.skippingSpaces(from: bytes.skippingSpaces(from: range.lowerBound + 2) + 1)
        return start..<bytes.skipping(from: start, while: \.isInName)
    }

    /// Whether `{{#` or `{{ #` stands at `start`.
    static func opens(at start: Int, in bytes: [UInt8]) -> Bool {
        bytes.has("{{", at: start) && bytes[at: bytes.skippingSpaces(from: start + 2)] == "#"
    }

    /// `{{#include path:part}}` or `{{#rustdoc_include path:part}}`. `range` has the braces.
    init?(_ range: Range<Int>, in bytes: [UInt8]) {
        let word = Self.name(in: range, of: bytes)
        guard Self.opens(at: range.lowerBound, in: bytes), case let name = bytes.string(word),
            name == "include" || name == "rustdoc_include"
        else { return nil }
        self.init(
            argument: bytes.string(word.upperBound..<range.upperBound - Self.closer.utf8.count))
        hidesRest = name != "include"
    }

    /// `path`, `path:name` or `path:first:last`.
    init(argument: String) {
        let fields = argument.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
            .map(\.trimmed)
        self.init(path: fields[0].filter { $0 != "\"" })
        let numbers = fields.dropFirst()
        guard !numbers.allSatisfy(\.isEmpty) else { return }
        if numbers.allSatisfy({ $0.isEmpty || Int($0) != nil }) {
            // mdBook takes a range from 0 for one from 1.
            let first = Int(fields[1]).flatMap { $0 == 0 && numbers.count > 1 ? nil : $0 }
            part = .lines(first: first ?? 1, last: numbers.last.flatMap { Int($0) })
        } else {
            part = .named(numbers.joined(separator: ":"))
        }
    }

    /// A path as JavaScript's tools have it, where `@/` and `@site/` stand for the site's folder.
    init(modulePath: String) {
        let alias = ["@/", "@site/"].first(where: modulePath.hasPrefix)
        self.init(
            path: String(modulePath.dropFirst(alias?.count ?? 0)),
            startsAtAnyFolderAbove: alias != nil)
    }

    /// DocC's `Package/Snippets/Name`.
    init(snippetPath: String, slice: String?) {
        let names = Path.names(in: snippetPath)
        let inside = names.firstIndex(of: "Snippets").map { names[($0 + 1)...] } ?? names[...]
        let path = (["Snippets"] + inside).joined(separator: "/") + ".swift"
        self.init(path: path, part: slice.map(Part.named) ?? .whole, startsAtAnyFolderAbove: true)
    }
}
