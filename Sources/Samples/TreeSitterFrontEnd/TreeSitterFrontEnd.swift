import BookModel
import ByteText
import Host
import TreeSitter
import YAML

/// The front end of any language that has a folder of data and a tree-sitter grammar.
package final class TreeSitterFrontEnd: FrontEnd {
    package let language: Language
    package let folder: LanguageFolder
    let grammar: Lazy<Result<Grammar, Grammar.Failure>>
    private let rules: Lazy<Result<SyntaxRules, Diagnostic>>
    let loaded: Lazy<Result<LoadedLanguage, Obstacle>>
    private let factReader: Lazy<Result<FactReader, Obstacle>>
    /// Read apart from the fact reader, whose query is slow to compile.
    private let factDialect: Lazy<CodeDialect>
    private let folderIdentity: Lazy<String>

    /// Nil for a folder that has no `language.yml`.
    init?(_ folder: LanguageFolder) {
        guard folder.text(of: "language.yml") != nil else { return nil }
        let described = Result { () throws(Diagnostic) in
            try LanguageFile(
                "language.yml", in: folder,
                keys: [
                    "title", "labels", "grammar", "hides-lines-with-hash", "attributes",
                    "error-code-prefix", "other-extensions",
                ])
        }
        let file = try? described.get()
        let language = Language(folder, describedBy: file)
        let symbol = file?["grammar"]?.scalar ?? folder.name
        let grammar = Lazy {
            Result { () throws(Grammar.Failure) in try folder.grammar(named: symbol) }
        }
        let rules = Lazy {
            described.flatMap { _ in Result { () throws(Diagnostic) in try SyntaxRules(folder) } }
        }
        self.language = language
        self.folder = folder
        self.grammar = grammar
        self.rules = rules
        let loaded = Lazy {
            grammar.value.mapError { Obstacle($0, of: language) }.flatMap { grammar in
                Result { () throws(Diagnostic) in
                    try LoadedLanguage(
                        folder, title: language.title, grammar: grammar, rules: rules.value.get())
                }
                .mapError { Obstacle($0, of: language) }
            }
        }
        self.loaded = loaded
        factReader = Lazy {
            loaded.value.flatMap { loaded in
                Result { () throws(Diagnostic) in
                    try FactReader(folder: folder, grammar: loaded.grammar)
                }
                .mapError { Obstacle($0, of: language) }
            }
        }
        factDialect = Lazy { (try? FactRules(folder))?.dialect ?? CodeDialect() }
        folderIdentity = Lazy { folder.identity }
    }

    package var obstacle: Obstacle? {
        if case .failure(let obstacle) = loaded.value { obstacle } else { nil }
    }

    package var dialect: CodeDialect { factDialect.value }

    package var nameRules: NameRules? { try? loaded.value.get().names }

    package var identity: String { folderIdentity.value + (obstacle?.reason ?? "") }

    package func quotedRanges(in code: [UInt8]) -> [Range<Int>] {
        (try? rules.value.get())?.quoted.matches(in: code).map(\.range) ?? []
    }

    package func elisions(in code: String) -> [Elision] {
        guard code.hasBytes("...") || code.hasBytes("…"), let rules = try? rules.value.get() else {
            return []
        }
        return Sketch(Array(code.utf8), rules: rules).elisions
    }

    package func maskedIfUnbalanced(_ sample: CodeSample) -> [UInt8]? {
        let code = sample.code.text.utf8
        guard !CheckLimits.isBalancedAndShallow(code), let rules = try? rules.value.get() else {
            return nil
        }
        return Outline(Array(code), rules: rules).bytes
    }

    package func parses(_ samples: [CodeSample], insideBlocks: Int) -> Bool {
        guard let loaded = try? loaded.value.get() else { return false }
        let opening = Array(String(repeating: "{\n", count: insideBlocks).utf8)
        let verdict = Verdict(on: opening + JoinedSamples(samples).bytes, in: loaded)
        return verdict.faults.allSatisfy { $0.rule == .sampleUnclosed }
    }

    package func read(_ indices: [Int], of samples: [CodeSample], wantsFacts: Bool) -> Reading {
        let passage = JoinedSamples(indices.map { samples[$0] })
        guard let loaded = try? loaded.value.get() else {
            return Reading(tokens: passage.layout.divide([]), parsesAsWritten: false)
        }
        let verdict = Verdict(on: passage.bytes, in: loaded)
        var reading = Reading(
            findings: verdict.faults.map {
                (
                    indices[passage.layout.part(at: $0.range.lowerBound)],
                    $0.finding(in: passage.layout)
                )
            },
            tokens: passage.layout.divide(verdict.tokens),
            parsesAsWritten: verdict.faults.isEmpty && !verdict.needsContext)
        guard wantsFacts, let parsed = parsed(passage, by: verdict) else { return reading }
        switch factReader.value {
        case .success(let reader):
            reading.facts = reader.facts(of: parsed)
        case .failure(let obstacle):
            let message = "this sample's types cannot be read, as \(obstacle.reason)"
            let finding = Diagnostic(
                .sampleUnchecked, message, at: samples[indices[0]].span, fix: Fix(obstacle.remedy))
            reading.findings.append((indices[0], finding))
        }
        return reading
    }

    private func parsed(_ passage: JoinedSamples, by verdict: Verdict) -> ParsedPassage? {
        guard let (tree, draft) = verdict.parse else { return nil }
        let plain = elisions(in: passage.bytes.string(passage.bytes.indices)).map(
            \.range.lowerBound)
        let replaced = draft.edits.filter { !$0.range.isEmpty }.map(\.range.lowerBound).filter {
            offset in
            ["...", "…"].contains { passage.bytes.has($0, at: offset) }
        }
        return ParsedPassage(tree, of: draft, in: passage, elisions: Set(plain + replaced).sorted())
    }
}

extension Language {
    /// `file` is nil if the folder's `language.yml` has a mistake, which is reported elsewhere.
    fileprivate init(_ folder: LanguageFolder, describedBy file: LanguageFile?) {
        self.init(
            name: folder.name, title: file?["title"]?.scalar ?? folder.name,
            aliases: (try? file?["labels"]?.texts()) ?? [],
            hidesLinesWithHash: file?["hides-lines-with-hash"]?.scalar == "true",
            isRunnable: folder.text(of: "run.yml") != nil)
        otherExtensions = (try? file?["other-extensions"]?.texts()) ?? []
        errorCodePrefix = file?["error-code-prefix"]?.scalar
        for entry in file?["attributes"]?.mapping ?? [] {
            attributes[entry.key.value] = Attribute(
                depth: entry.node["depth"]?.scalar.flatMap(CheckDepth.init),
                fails: entry.node["fails"]?.scalar == "true",
                crashText: entry.node["crashes-with"]?.scalar)
        }
    }
}
