import ByteText

/// The names that some samples have only on hidden lines, and that a reader has therefore not seen.
package struct HiddenNames: Sendable {
    private let names: Set<String>

    package init(in samples: [CodeSample]) {
        guard samples.contains(where: { !$0.hiddenLines.isEmpty }) else {
            names = []
            return
        }
        var (hidden, shown) = (Set<String>(), Set<String>())
        for sample in samples {
            let bytes = Array(sample.code.text.utf8)
            for (number, line) in sample.code.lineRanges.enumerated() {
                let words = Self.words(in: bytes[line])
                if sample.hiddenLines.contains(number) {
                    hidden.formUnion(words)
                } else {
                    shown.formUnion(words)
                }
            }
        }
        names = hidden.subtracting(shown)
    }

    /// Whether a name, or any part of one such as `Order.Line` or `[Line]`, is hidden.
    package func occur(in text: String) -> Bool {
        !names.isEmpty && Self.words(in: ArraySlice(text.utf8)).contains(where: names.contains)
    }

    /// The pattern without the types that only hidden lines name.
    package func removed(from pattern: VerifiedPattern) -> VerifiedPattern {
        var shown = pattern
        for index in shown.roles.indices {
            shown.roles[index].types.removeAll { $0 != Declaration.topLevelName && occur(in: $0) }
        }
        return shown
    }

    private static func words(in bytes: ArraySlice<UInt8>) -> [String] {
        bytes.split { !$0.isAlphanumeric && $0 != "_" && $0 < 0x80 }.map {
            String(decoding: $0, as: UTF8.self)
        }
    }
}
