import CStemmer

/// Snowball's stemmer for one language.
final class Stemmer {
    /// Snowball has one Norwegian.
    private static let aliases = ["nb": "no", "nn": "no"]

    private let handle: OpaquePointer
    private var folding = Folding()

    /// `language` is a tag's first part, in lower case. Nil if Snowball does not know it.
    init?(language: String) {
        guard let handle = sb_stemmer_new(Self.aliases[language] ?? language, nil) else {
            return nil
        }
        self.handle = handle
    }

    deinit { sb_stemmer_delete(handle) }

    /// Folded, as the words of the index are. `word` is in lower case, with its accents.
    func stem(of word: [UInt8]) -> [UInt8] {
        guard let start = sb_stemmer_stem(handle, word, Int32(word.count)) else { return word }
        let stem = Array(Bytes(start: start, count: Int(sb_stemmer_length(handle))))
        if stem.allSatisfy({ $0 < 0x80 }) { return stem }
        let letters = String(decoding: stem, as: UTF8.self).unicodeScalars.flatMap {
            folding.letters(of: $0)
        }
        return letters.filter { $0.kind != .separator }.flatMap { String($0.scalar).utf8 }
    }
}
