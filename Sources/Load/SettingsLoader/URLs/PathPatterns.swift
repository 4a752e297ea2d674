import BookModel

/// A list of patterns, of which the last to match decides.
///
/// Each pattern is filed under its rarest literal name, so a path is compared with only a few of a
/// long list.
package struct PathPatterns: Sendable {
    private let patterns: [PathPattern]
    private var byName: [String: [Int]] = [:]
    private var withoutLiteral: [Int] = []

    package init(_ written: [String]) {
        patterns = written.map(PathPattern.init)
        let counts = Dictionary(
            patterns.flatMap(\.literalNames).map { ($0, 1) }, uniquingKeysWith: +)
        for (index, pattern) in patterns.enumerated() {
            if let rarest = pattern.literalNames.min(by: {
                counts[$0, default: 0] < counts[$1, default: 0]
            }) {
                byName[rarest, default: []].append(index)
            } else {
                withoutLiteral.append(index)
            }
        }
    }

    package var isEmpty: Bool { patterns.isEmpty }

    /// The patterns that match the whole of a path, the last one first.
    package func matching(_ names: ArraySlice<String>, isFolder: Bool) -> [PathPattern] {
        candidates(for: names).map { patterns[$0] }.filter { $0.matches(names, isFolder: isFolder) }
    }

    /// As in git: the last pattern to match a name decides about it, and nothing in an excluded
    /// folder is taken back.
    package func excludes(_ path: String, isFolder: Bool = false) -> Bool {
        guard !isEmpty else { return false }
        let names = Path.names(in: path).map(String.init)
        return (0...names.count).contains { length in
            matching(names[..<length], isFolder: isFolder || length < names.count).first?
                .isException == false
        }
    }

    /// Whether the last pattern to match the file, or a folder above it, is no exception.
    package func selects(_ file: String) -> Bool {
        lastMatch(for: file).map { !patterns[$0.index].isException } ?? false
    }

    /// The last pattern to match the file or a folder above it, and how many names that took.
    package func lastMatch(for file: String) -> (index: Int, length: Int)? {
        guard !isEmpty else { return nil }
        let names = Path.names(in: file).map(String.init)
        for index in candidates(for: names[...]) {
            let length = (0...names.count).first {
                patterns[index].matches(names[..<$0], isFolder: $0 < names.count)
            }
            if let length { return (index, length) }
        }
        return nil
    }

    private func candidates(for names: ArraySlice<String>) -> [Int] {
        (withoutLiteral + names.flatMap { byName[$0] ?? [] }).sorted(by: >)
    }
}
