import BookModel
import Synchronization

/// The files of the pattern language that come with patternbook, laid out as a book's `patterns`
/// folder is.
///
/// Each is read when it is first asked for, so a book without claims spends no time on them. Tests
/// check that none has a fault.
enum BuiltIn {
    static let patternNames = files(of: .pattern).map(\.name)
    static let smellNames = files(of: .smell).map(\.name)
    static let smells = files(of: .smell).compactMap { $0.smell(in: .builtInPhrases).value }

    private static let patterns = Mutex<[String: PatternDefinition]>([:])

    static func pattern(named name: String) -> PatternDefinition? {
        patterns.withLock { read in
            if read[name] == nil, let file = files(of: .pattern).first(where: { $0.name == name }) {
                read[name] = file.pattern(among: patternNames, in: .builtInPhrases).value
            }
            return read[name]
        }
    }

    static func files(of kind: DefinitionFile.Kind) -> [DefinitionFile] {
        EmbeddedFiles.all.filter { $0.key.hasSuffix(".yml") }.map {
            DefinitionFile(path: $0.key, text: $0.value)
        }
        .filter { $0.kind == kind }.sorted { $0.name < $1.name }
    }
}

extension PatternVocabulary {
    /// The facts, and the phrases that every file may use.
    static let builtInPhrases = DefinitionFile.phrases(
        of: BuiltIn.files(of: .phrases), onto: .facts
    ).value
}
