import Foundation

/// A regular expression of a recipe, in ICU's syntax. `^` and `$` match at each line.
struct TextPattern: Sendable {
    struct Match {
        fileprivate let result: NSTextCheckingResult
        fileprivate let text: NSString

        /// In UTF-16 units, which are bytes where the text is ASCII.
        var range: Range<Int> { Range(result.range) ?? 0..<0 }
        var whole: String { text.substring(with: result.range) }

        /// Nil if the pattern has no group of that name, or the group took no part.
        func range(of group: String) -> Range<Int>? {
            guard result.regularExpression?.pattern.contains("(?<\(group)>") == true else {
                return nil
            }
            return Range(result.range(withName: group))
        }

        subscript(group: String) -> String? {
            range(of: group).map { text.substring(with: NSRange($0)) }
        }
    }

    private let expression: NSRegularExpression

    init(_ pattern: String) throws {
        expression = try NSRegularExpression(pattern: pattern, options: .anchorsMatchLines)
    }

    func matches(in text: String, options: NSRegularExpression.MatchingOptions = []) -> [Match] {
        let bridged = NSString(string: text)
        return expression.matches(in: text, options: options, range: NSRange(0..<bridged.length))
            .map { Match(result: $0, text: bridged) }
    }

    func occurs(in text: String) -> Bool { !matches(in: text).isEmpty }

    func match(atStartOf text: String) -> Match? { matches(in: text, options: .anchored).first }
}
