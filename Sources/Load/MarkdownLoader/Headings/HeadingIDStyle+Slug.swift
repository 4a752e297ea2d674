import BookModel
import Foundation

/// The rules of the tools other than GitHub.
extension HeadingIDStyle {
    /// Nil where GitHub's rule holds. These tools start from the text as it is shown, with its
    /// dashes joined.
    func slug(of content: [Inline]) -> String? {
        var text: String { content.wordsOutsideImages }
        switch self {
        case .github: return nil
        case .mkdocs:
            return Self.joiningWords(of: text.decomposedStringWithCompatibilityMapping) {
                $0.isASCII
            }
        case .mkdocsUnicode: return Self.joiningWords(of: text) { _ in true }
        case .pymdown:
            let words = text.replacing(/\s+/, with: " ").replacing(/<\/?[^>]*>/, with: "")
            return Self.dashed(
                words.precomposedStringWithCanonicalMapping, keeping: Self.isInPythonWord)
        case .mdbook:
            return Self.dashed(text) { $0.properties.isAlphabetic || Self.isInPythonWord($0) }
        case .hugo:
            return Self.dashed(text) {
                Self.isInPythonWord($0) && $0.properties.generalCategory != .otherNumber
            }
        case .jekyll:
            let others: [Unicode.GeneralCategory] = [
                .nonspacingMark, .spacingMark, .decimalNumber, .connectorPunctuation,
            ]
            return Self.dashed(text) {
                $0.properties.isAlphabetic || others.contains($0.properties.generalCategory)
            }
        case .kramdown:
            let slug = Self.dashed(String(text.drop { !$0.isASCII || !$0.isLetter })) {
                $0.isASCII && $0 != "_" && Self.isInPythonWord($0)
            }
            return slug.isEmpty ? "section" : slug
        }
    }

    /// Python-Markdown counts on from a number that the id already ends in.
    func repeated(_ id: String, times: Int) -> String {
        guard [.mkdocs, .mkdocsUnicode, .pymdown].contains(self) else { return "\(id)-\(times)" }
        guard let match = id.wholeMatch(of: /(.*)_([0-9]{1,9})/), let number = Int(match.2) else {
            return "\(id)_\(times)"
        }
        return "\(match.1)_\(number + times)"
    }

    /// Each space becomes a dash.
    private static func dashed(_ text: String, keeping isKept: (Unicode.Scalar) -> Bool) -> String {
        let scalars = text.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
            .unicodeScalars
        return String(
            String.UnicodeScalarView(scalars.compactMap { isGap($0) ? "-" : isKept($0) ? $0 : nil })
        )
    }

    /// Each run of spaces and dashes becomes one dash.
    private static func joiningWords(of text: String, where isAllowed: (Unicode.Scalar) -> Bool)
        -> String
    {
        let kept = text.unicodeScalars.filter { isAllowed($0) && (isInPythonWord($0) || isGap($0)) }
        return dashed(String(kept)) { _ in true }.replacing(/-+/, with: "-")
    }

    private static func isGap(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "-" || scalar.properties.isWhitespace
    }

    /// Python's `\w`, which has no marks.
    private static func isInPythonWord(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.generalCategory {
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter:
            true
        case .decimalNumber, .letterNumber, .otherNumber: true
        default: scalar == "_"
        }
    }
}
