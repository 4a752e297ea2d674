import BookModel
import Foundation
import YAML

/// A regular expression over code. It sees each byte beyond ASCII as an `x`, so that its offsets
/// count bytes.
struct CodePattern: @unchecked Sendable {
    struct Match {
        var range: Range<Int>
        /// Of the first group, if that took part.
        var group: Range<Int>?
    }

    /// ICU reports its progress every 10,000 steps or so. Counting those bounds a search alike on
    /// every machine.
    private static let mostProgressReports = 5_000
    /// A report costs more than a step, and there is one at each byte too. No search of so short a
    /// text needs a bound.
    private static let longestUnbounded = 2_000

    private let expression: NSRegularExpression

    init(_ source: String, at span: SourceSpan) throws(Diagnostic) {
        guard
            let expression = try? NSRegularExpression(pattern: source, options: .anchorsMatchLines)
        else {
            throw Diagnostic(.sampleUnchecked, "this is no regular expression", at: span)
        }
        self.expression = expression
    }

    init(_ node: YAMLNode) throws(Diagnostic) {
        try self.init(node.text(), at: node.span)
    }

    /// It sees nothing outside `range`.
    func matches(in bytes: [UInt8], _ range: Range<Int>? = nil) -> [Match] {
        let range = range ?? bytes.indices
        let text = String(unsafeUninitializedCapacity: range.count) { text in
            for (place, byte) in bytes[range].enumerated() {
                text[place] = byte < 0x80 ? byte : UInt8(ascii: "x")
            }
            return range.count
        }
        func placed(_ found: NSRange) -> Range<Int> {
            range.lowerBound + found.location..<range.lowerBound + found.location + found.length
        }
        var (matches, reports) = ([Match](), 0)
        let whole = NSRange(location: 0, length: range.count)
        let options: NSRegularExpression.MatchingOptions =
            range.count > Self.longestUnbounded ? .reportProgress : []
        expression.enumerateMatches(in: text, options: options, range: whole) { found, _, stop in
            guard let found else {
                reports += 1
                if reports > Self.mostProgressReports + range.count { stop.pointee = true }
                return
            }
            let hasGroup = found.numberOfRanges > 1 && found.range(at: 1).location != NSNotFound
            matches.append(
                Match(
                    range: placed(found.range), group: hasGroup ? placed(found.range(at: 1)) : nil))
        }
        return matches
    }
}
