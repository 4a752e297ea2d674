import BookModel
import Foundation

/// A pattern for paths, as in `.gitignore`.
package struct PathPattern: Sendable {
    private enum Step {
        case literal(String)
        case wildcard(String)
        /// `**`, which stands for any number of names.
        case anyNames

        init(_ written: Substring) {
            let isLiteral = !written.contains(where: PathPattern.specialCharacters.contains)
            self =
                written == "**"
                ? .anyNames : isLiteral ? .literal(String(written)) : .wildcard(String(written))
        }

        /// A star does not stand for `..`, or `.*` would match all that is outside a folder.
        func matches(_ name: String) -> Bool {
            switch self {
            case .literal(let wanted): name == wanted
            case .wildcard(let pattern): name != ".." && fnmatch(pattern, name, 0) == 0
            case .anyNames: true
            }
        }
    }

    private static let specialCharacters: Set<Character> = ["\\", "*", "?", "["]

    /// Whether it starts with `!`, and so takes back what an earlier one matched.
    package let isException: Bool
    private let steps: [Step]
    private let isForFolders: Bool

    package init(_ written: String) {
        isException = written.hasPrefix("!")
        let path = String(written.dropFirst(isException ? 1 : 0))
        isForFolders = path.hasSuffix("/")
        var names = Path.names(in: path)
        // One name alone stands for that name at any depth.
        if names.count == 1, !path.hasPrefix("/") { names.insert("**", at: 0) }
        names.removeAll { $0 == "." }
        // `a/**` is what lies in the folder, and not the folder.
        if names.last == "**" { names.append("*") }
        steps = names.map(Step.init)
    }

    /// The pattern that matches this path and no other.
    package static func matching(only path: String) -> String {
        "/" + path.flatMap { specialCharacters.contains($0) ? "\\\($0)" : String($0) }
    }

    /// The patterns in a file such as `.gitignore`: its lines, without comments and unescaped
    /// spaces at their ends.
    package static func lines(in bytes: [UInt8]) -> [String] {
        let text = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? bytes.dropFirst(3) : bytes[...]
        return text.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }.compactMap {
            bytes in
            var line = String(decoding: bytes, as: UTF8.self)
            while line.hasSuffix(" "), !line.hasSuffix("\\ ") { line.removeLast() }
            let namesNothing = line.allSatisfy { "!./".contains($0) }
            return line.hasPrefix("#") || namesNothing ? nil : line
        }
    }

    /// Each of these is a name in every path that it matches.
    var literalNames: [String] {
        steps.compactMap { if case .literal(let name) = $0 { name } else { nil } }
    }

    /// Whether it matches the whole of a path, given as its names.
    package func matches(_ names: ArraySlice<String>, isFolder: Bool) -> Bool {
        guard isFolder || !isForFolders else { return false }
        var (step, name) = (0, names.startIndex)
        // After a mismatch, the latest `**` takes one more name and the rest is tried again.
        var retry: (step: Int, name: Int)?
        while name < names.endIndex {
            if step < steps.count, case .anyNames = steps[step] {
                step += 1
                retry = (step, name + 1)
            } else if step < steps.count, steps[step].matches(names[name]) {
                (step, name) = (step + 1, name + 1)
            } else if let next = retry {
                (step, name) = (next.step, next.name)
                retry = (step, name + 1)
            } else {
                return false
            }
        }
        return step == steps.count
    }
}
