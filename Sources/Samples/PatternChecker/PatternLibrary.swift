import BookModel

/// The patterns that a book can claim and the smells that it is searched for: the built-in ones,
/// and its own.
package struct PatternLibrary: Sendable {
    /// Inside a book's `patterns` folder.
    package static let subfolders = [DefinitionFile.Kind.smell, .phrases].map(\.rawValue)

    /// Both in alphabetical order.
    package let names: [String]
    package let smellNames: [String]
    /// A name whose file has a fault is here with nil. Nothing is checked against it: one mistake
    /// is one finding.
    private var ownPatterns: [String: PatternDefinition?] = [:]
    private var ownSmells: [String: Smell?] = [:]
    /// Nil if the book has no files, so that the built-in phrases need not be read.
    private var ownVocabulary: PatternVocabulary?

    /// A book's file takes the place of a built-in one of its name.
    package static func load(
        bookFiles: [(file: String, bytes: [UInt8])]
    ) -> (library: PatternLibrary, findings: [Diagnostic]) {
        func names(of kind: DefinitionFile.Kind) -> [String] {
            bookFiles.map(\.file).filter { DefinitionFile.Kind(ofFile: $0) == kind }.map(
                DefinitionFile.name(ofFile:))
        }
        var library = PatternLibrary(
            names: Set(BuiltIn.patternNames + names(of: .pattern)).sorted(),
            smellNames: Set(BuiltIn.smellNames + names(of: .smell)).sorted())
        guard !bookFiles.isEmpty else { return (library, []) }
        for name in names(of: .pattern) { library.ownPatterns.updateValue(nil, forKey: name) }
        for name in names(of: .smell) { library.ownSmells.updateValue(nil, forKey: name) }
        let (files, faults) = decode(bookFiles)
        let findings = faults + library.define(files)
        return (library, findings)
    }

    package func description(of name: String) -> PatternDescription? {
        definition(of: name)?.description
    }

    package func description(ofSmell name: String) -> SmellDescription? {
        definition(ofSmell: name).map {
            SmellDescription(name: name, sign: $0.sign, remedy: $0.remedy)
        }
    }

    func definition(of name: String) -> PatternDefinition? {
        ownPatterns[name] ?? BuiltIn.pattern(named: name)
    }

    var ownDefinitions: [PatternDefinition] { names.compactMap { ownPatterns[$0] ?? nil } }

    func definition(ofSmell name: String) -> Smell? {
        smells.first { $0.name == name }
    }

    var smells: [Smell] {
        BuiltIn.smells.filter { !ownSmells.keys.contains($0.name) }
            + smellNames.compactMap { ownSmells[$0] ?? nil }
    }

    var vocabulary: PatternVocabulary { ownVocabulary ?? .builtInPhrases }

    private static func decode(_ bookFiles: [(file: String, bytes: [UInt8])]) -> (
        [DefinitionFile], [Diagnostic]
    ) {
        var (files, faults) = ([DefinitionFile](), [Diagnostic]())
        for (path, bytes) in bookFiles {
            do throws(Diagnostic) {
                let file = DefinitionFile(path: path, text: try String(source: bytes, file: path))
                if let other = files.first(where: { $0.kind == file.kind && $0.name == file.name })
                {
                    let message = "\(other.path) defines '\(file.name)' too"
                    throw Diagnostic(.patternDefinition, message, at: SourceSpan(file: path))
                }
                files.append(file)
            } catch {
                faults.append(error)
            }
        }
        return (files, faults)
    }

    private mutating func define(_ files: [DefinitionFile]) -> [Diagnostic] {
        let shared = DefinitionFile.phrases(
            of: files.filter { $0.kind == .phrases }, onto: .builtInPhrases)
        guard shared.faults.isEmpty else { return shared.faults }
        ownVocabulary = shared.value
        var faults: [Diagnostic] = []
        for file in files where file.kind == .pattern {
            let read = file.pattern(among: names, in: shared.value)
            ownPatterns.updateValue(read.value, forKey: file.name)
            faults += read.faults
        }
        for file in files where file.kind == .smell {
            let read = file.smell(in: shared.value)
            ownSmells.updateValue(read.value, forKey: file.name)
            faults += read.faults
        }
        return faults
    }
}
