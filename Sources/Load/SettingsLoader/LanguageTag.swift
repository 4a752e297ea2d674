import BookModel
import ByteText
import Foundation

/// BCP 47 tags, as people write them.
package enum LanguageTag {
    /// With dashes, if the text has the form of one.
    package static func tidied(_ text: String) -> String? {
        let parts = text.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
        guard (2...3).contains(parts[0].count), parts[0].utf8.allSatisfy(\.isLetter),
            parts.allSatisfy({ (1...8).contains($0.count) && $0.utf8.allSatisfy(\.isAlphanumeric) })
        else { return nil }
        return parts.joined(separator: "-")
    }

    /// Nil for `swift`, `go` or `cpp`, which a chapter may well give as its language.
    package static func ofHumanLanguage(_ text: String) -> String? {
        guard let tag = tidied(text) else { return nil }
        return knownLanguages.contains(tag.prefix { $0 != "-" }.lowercased()) ? tag : nil
    }

    /// The language's name for itself, such as "Deutsch".
    package static func name(of tag: String) -> String {
        (Locale(identifier: tag).localizedString(forIdentifier: tag) ?? tag).capitalisingFirst
    }

    private static let knownLanguages = Set(
        Locale.availableIdentifiers.map { String($0.prefix { $0 != "_" }) })
}
