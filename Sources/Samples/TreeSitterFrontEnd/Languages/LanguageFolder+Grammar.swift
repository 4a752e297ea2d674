import BookModel
import ByteText
import CZlib
import Host
import TreeSitter

extension LanguageFolder {
    /// The first usable grammar on the search path. Failing that, it throws what is wrong with the
    /// first that is there.
    func grammar(named symbol: String) throws(Grammar.Failure) -> Grammar {
        var failure = Grammar.Failure.missing
        for place in places {
            do {
                try checkStamp(in: place)
                return try Grammar(library: place + "/grammar.so", name: symbol)
            } catch {
                if failure == .missing { failure = error }
            }
        }
        throw failure
    }

    /// The loader crashes on a library that is cut short. One without a stamp was built by hand,
    /// and is trusted.
    private func checkStamp(in place: String) throws(Grammar.Failure) {
        guard let stamp = try? Disk.read(place + "/grammar.stamp") else { return }
        guard let library = try? Disk.read(place + "/grammar.so") else { throw .missing }
        let words = String(decoding: stamp, as: UTF8.self).split(whereSeparator: \.isWhitespace)
        guard words.count == 2,
            words[1] == String(crc32(0, library, uInt(truncatingIfNeeded: library.count)))
        else {
            throw .damaged("\(place)/grammar.so has changed since it was installed")
        }
        // Another version names its nodes differently, so ours is still to be installed.
        if let pin = text(of: "grammar.txt"),
            !pin.split(whereSeparator: \.isWhitespace).contains(words[0])
        {
            throw .missing
        }
    }
}

extension Obstacle {
    init(_ failure: Grammar.Failure, of language: Language) {
        let state =
            switch failure {
            case .missing: "is not installed"
            case .damaged(let detail): "is damaged (\(detail))"
            case .lacksSymbol(let symbol): "is damaged (it has no \(symbol))"
            case .wrongABI(let found, let supported):
                "is of ABI \(found), and this tree-sitter reads "
                    + "\(supported.lowerBound) to \(supported.upperBound)"
            }
        // As it was started, since a plugin's binary or a bare one is not on PATH.
        let program = CommandLine.arguments.first ?? "patternbook"
        let isPlain = program.utf8.allSatisfy { $0.isInName || $0.isOne(of: "./") }
        let word = isPlain ? program : "'" + program.replacing("'", with: #"'\''"#) + "'"
        self.init(
            reason: "the grammar for \(language.title) \(state)",
            remedy: "install the grammars with: \(word) grammars | python3 -")
    }
}
