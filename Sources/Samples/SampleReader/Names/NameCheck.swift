import BookModel
import SequenceAlgorithms

/// Reports `sample-name`: a member that its type lacks, or a misspelling of a declared name.
///
/// It runs on every chapter, so it parses nothing. It reads the tokens that the syntax check gave:
///
///     tokens --Lexer--> lexemes --Outline--> types --MissingMembers, MisspeltNames--> findings
package struct NameCheck {
    private static let mostListedMembers = 6

    private let samples: [CodeSample]
    private let programs: ChapterPrograms
    private let syntax: SyntaxReport
    private let frontEnds: FrontEnds
    /// The samples that are compared with source files, where their names are declared.
    private let excerpts: Set<Int>

    package init(
        _ samples: [CodeSample], programs: ChapterPrograms, syntax: SyntaxReport,
        frontEnds: FrontEnds, excerpts: Set<Int> = []
    ) {
        self.excerpts = excerpts
        self.samples = samples
        self.programs = programs
        self.syntax = syntax
        self.frontEnds = frontEnds
    }

    package func run() -> [Diagnostic] {
        let judged = programs.checkedSamples.filter {
            !samples[$0].attributes.fails && !syntax.hasFaults[$0] && !excerpts.contains($0)
        }
        return judged.sorted().map { samples[$0].languageName }.distinct().flatMap {
            language -> [Diagnostic] in
            guard let rules = frontEnds[language]?.nameRules else { return [] }
            // What is ignored or fails is not judged, but the names that it declares count.
            let passages = programs.passages.filter { samples[$0[0]].languageName == language }
            let code = Lexer.lex(passages, of: samples, tokens: syntax.tokens, rules: rules)
            return findings(in: Outline(code), judging: judged)
        }
    }

    /// Code that is part of the chapter's programs, and is in none of its samples.
    private var unseenCode: [String] {
        programs.programs.compactMap(\.source).flatMap { source in
            [source.prelude, source.base?.samples.isEmpty == true ? source.base?.code : nil]
        }.compactMap { $0?.code.text }.distinct()
    }

    private func findings(in outline: Outline, judging judged: Set<Int>) -> [Diagnostic] {
        let code = outline.code
        let scope = NameScope(code: code, samples: samples, judged: judged, unseen: unseenCode)
        let constructors = outline.misnamedConstructors()
        let members = MissingMembers(outline: outline, scope: scope).find()
        let typos = MisspeltNames(outline: outline, scope: scope).find()
        // One finding for each name in a sample is enough to lead the author to the others.
        var reported: Set<[Int]> = []
        func isNew(_ use: Int) -> Bool {
            scope.isJudged(use)
                && reported.insert([code.place(of: use).sample, code[use].word]).inserted
        }
        return constructors.filter { isNew($0.name) }.map {
            diagnostic(forConstructor: $0.name, of: $0.type, in: code)
        }
            + members.filter { isNew($0.use) }.map { diagnostic(for: $0, in: code) }
            + typos.filter { isNew($0.use) }.map { diagnostic(for: $0, in: code) }
    }

    private func diagnostic(forConstructor name: Int, of type: Int, in code: LexedCode)
        -> Diagnostic
    {
        let (written, declared) = (code.text(at: name), code.text(at: type))
        return diagnostic(
            "'\(written)' is written as a constructor, but its class is '\(declared)'", at: name,
            in: code,
            note: Diagnostic.Note("this declares '\(declared)'", at: span(of: type, in: code)),
            fix: "give both the same name, or add a result type if it is a method")
    }

    private func diagnostic(for missing: MissingMembers.Finding, in code: LexedCode) -> Diagnostic {
        let (type, member) = (code.text(at: missing.type), code.text(at: missing.use))
        let members = missing.members.map(code.text).filter { !$0.hasPrefix("__") }
        let listed = (1...Self.mostListedMembers).contains(members.count)
        let others = listed ? ", which has " + members.map { "'\($0)'" }.listed() : ""
        return diagnostic(
            "'\(type)' has no member '\(member)'", at: missing.use, in: code,
            note: Diagnostic.Note(
                "this declares '\(type)'\(others)", at: span(of: missing.type, in: code)),
            fix: member.suggestion(among: members)
                ?? "correct the name, declare it, or write '...' where '\(type)' leaves members out"
        )
    }

    private func diagnostic(for typo: MisspeltNames.Finding, in code: LexedCode) -> Diagnostic {
        let (written, declared) = (code.text(at: typo.use), code.text(at: typo.declaration))
        return diagnostic(
            "'\(written)' is not declared in this chapter, but '\(declared)' is", at: typo.use,
            in: code,
            note: Diagnostic.Note(
                "this declares '\(declared)'", at: span(of: typo.declaration, in: code)),
            fix: "did you mean '\(declared)'?")
    }

    /// The fix has no edit, because the declaration may be the place that is wrong.
    private func diagnostic(
        _ message: String, at use: Int, in code: LexedCode, note: Diagnostic.Note, fix: String
    )
        -> Diagnostic
    {
        Diagnostic(
            .sampleName, message, at: span(of: use, in: code), notes: [note], fix: Fix(fix),
            isGuess: samples[code.place(of: use).sample].isLanguageGuessed)
    }

    private func span(of lexeme: Int, in code: LexedCode) -> SourceSpan {
        let (sample, range) = code.place(of: lexeme)
        return samples[sample].code.span(of: range)
    }
}
