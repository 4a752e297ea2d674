/// How complete one translation is.
package struct TranslationTally: Encodable, Sendable {
    package var language: String
    /// The original's published chapters, and how many of them are translated.
    package var chapters: Int
    package var translated: Int
    /// The translated chapters whose samples are not the original's.
    package var stale: Int
    /// The files of the translation that stand for none of the original's.
    package var withoutOriginal: [String]
}
