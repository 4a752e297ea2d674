import BookModel
import Foundation
import SettingsLoader

/// The files that `exclude` and `exclude-regex` name.
struct Exclusions: Sendable {
    private let patterns: PathPatterns
    private let regexes: [NSRegularExpression]
    private let location: BookLocation
    /// The patterns start in each of these too.
    private let translationFolders: [String]

    init(_ settings: BookSettings, in location: BookLocation) {
        patterns = PathPatterns(settings.exclusions)
        regexes = settings.exclusionRegexes.compactMap { try? NSRegularExpression(pattern: $0) }
        self.location = location
        translationFolders = settings.translations.map(\.folder.value)
    }

    var isEmpty: Bool { patterns.isEmpty && regexes.isEmpty }

    /// `file` starts at the book's folder.
    func contains(_ file: String, isFolder: Bool = false) -> Bool {
        guard !isEmpty else { return false }
        let path =
            translationFolders.lazy.compactMap { Path.below($0, file) }.first
            ?? Path.relative(
                location.absolute(file), from: location.absolute(location.exclusionFolder))
        return patterns.excludes(path, isFolder: isFolder) || regexes.contains { matches($0, file) }
    }

    /// A match for a folder is one for all that it holds. Hugo's expressions may be for the
    /// absolute path.
    private func matches(_ regex: NSRegularExpression, _ file: String) -> Bool {
        let starts = regex.pattern.hasPrefix("^/") ? ["/", location.root + "/"] : ["/"]
        return sequence(first: file) { Path.folder(of: $0) }.prefix { !$0.isEmpty }.contains {
            path in
            starts.map { $0 + path }.contains {
                regex.firstMatch(in: $0, range: NSRange(0..<$0.utf16.count)) != nil
            }
        }
    }
}
