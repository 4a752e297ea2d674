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

    var path: String
    var part = Part.whole
    /// The whole file is taken, and all but the part is hidden.
    var hidesRest = false
    /// The path starts at a folder that the other tool's configuration names, which we do not read.
    var startsAtAnyFolderAbove = false
    /// The path may have words after it, which are ignored if no file has the whole as its name.
    var mayEndInWords = false

    /// The files that it may mean when it stands in `file`, the likeliest first. There is at least
    /// one.
    func candidates(from file: String) -> [String] {
        let folder = Path.folder(of: file)
        guard startsAtAnyFolderAbove else {
            let whole = Path.join(folder, path)
            guard mayEndInWords, let space = path.firstIndex(of: " ") else { return [whole] }
            return [whole, Path.join(folder, String(path[..<space])), whole]
        }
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

}
