import BookModel

/// A file of the pattern language. Its folder says what it defines, and its name what that is
/// called.
struct DefinitionFile: Sendable {
    enum Kind: String {
        case pattern = ""
        case smell = "smells"
        case phrases
    }

    let path: String
    let text: String

    var kind: Kind { Kind(ofFile: path) }
    var name: String { Self.name(ofFile: path) }

    static func name(ofFile path: String) -> String {
        Path.droppingExtension(Path.name(of: path))
    }

    /// The files may use each other's phrases.
    static func phrases(of files: [DefinitionFile], onto base: PatternVocabulary) -> (
        value: PatternVocabulary, faults: [Diagnostic]
    ) {
        let read = files.map { file in file.read { $0.sharedPhrases() } }
        let faults = read.flatMap(\.faults)
        guard faults.isEmpty else { return (base, faults) }
        let (vocabulary, found) = PhraseCompiler.compile(
            read.flatMap { $0.value ?? [] }, onto: base)
        return (vocabulary, found)
    }

    func pattern(among names: [String], in vocabulary: PatternVocabulary) -> (
        value: PatternDefinition?, faults: [Diagnostic]
    ) {
        read { $0.pattern(named: name, among: names, in: vocabulary) }
    }

    func smell(in vocabulary: PatternVocabulary) -> (value: Smell?, faults: [Diagnostic]) {
        read { $0.smell(named: name, source: text, in: vocabulary) }
    }

    /// A file with a fault defines nothing.
    private func read<Defined>(_ body: (inout DefinitionReader) -> Defined?) -> (
        value: Defined?, faults: [Diagnostic]
    ) {
        do {
            var reader = try DefinitionReader(text, file: path)
            let value = body(&reader)
            return (reader.faults.isEmpty ? value : nil, reader.faults)
        } catch {
            return (nil, [error])
        }
    }
}

extension DefinitionFile.Kind {
    init(ofFile path: String) {
        self = Self(rawValue: Path.name(of: Path.folder(of: path))) ?? .pattern
    }
}
