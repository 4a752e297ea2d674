import BookModel
import ByteText
import TreeSitter

/// Reads the facts of one language's trees, knowing only what its `facts.scm` and `facts.yml` say:
///
///     tree --(query)--> terms --(rules)--> declarations, members and actions
///
/// It is made once, when facts are first wanted, because compiling the query is slow. Threads may
/// share it.
final class FactReader: Sendable {
    /// Each pass expands the macros that the previous pass uncovered.
    private static let mostErasingPasses = 3

    private let grammar: Grammar
    private let query: Query
    private let vocabulary: [FactLabel]
    private let rules: FactRules

    init(folder: LanguageFolder, grammar: Grammar) throws(Diagnostic) {
        func fault(_ message: String, in folder: LanguageFolder, line: Int = 1) -> Diagnostic {
            Diagnostic(
                .sampleUnchecked, message,
                at: SourceSpan(file: folder.name + "/facts.scm", line: line))
        }
        guard let own = folder.text(of: "facts.scm") else {
            throw fault("there is no such file", in: folder)
        }
        let file = try folder.yaml("facts.yml")
        let base = file?["extends"]?.scalar.map(folder.sibling)
        let rules = try FactRules(files: [try base?.yaml("facts.yml"), file].compactMap { $0 })
        let shared = base?.text(of: "facts.scm") ?? ""
        let query: Query
        do {
            query = try Query(shared + own, for: grammar)
        } catch {
            let line = error.line - Array(shared.utf8).lineCount
            throw fault(
                error.message, in: line > 0 ? folder : base ?? folder,
                line: line > 0 ? line : error.line)
        }
        var vocabulary: [FactLabel] = []
        for name in query.captureNames {
            guard let label = FactLabel(capture: name) else {
                throw fault("'@\(name)' means nothing here", in: folder)
            }
            if case .idiom(let idiom) = label, rules.idioms[idiom] == nil {
                throw fault("facts.yml has no idiom '\(idiom)'", in: folder)
            }
            vocabulary.append(label)
        }
        (self.grammar, self.query, self.vocabulary, self.rules) = (
            grammar, query, vocabulary, rules
        )
    }

    func facts(of passage: ParsedPassage) -> Facts {
        let source = TermSource(
            terms(of: passage.tree), rules: rules, elisions: passage.elisions,
            isWritten: passage.isWritten,
            locate: passage.span)
        return Facts(
            declarations: DeclarationReader.read(source, readIdiom: readIdiom),
            dialect: rules.dialect)
    }

    private func terms(of written: Tree) -> TermTree {
        var terms = TermTree(of: written, query: query, vocabulary: vocabulary)
        for _ in 0..<Self.mostErasingPasses where !terms.erasures.isEmpty {
            var opened = terms.bytes
            for offset in terms.erasures.joined() { opened[offset] = .space }
            guard let tree = Tree(parsing: opened, with: grammar) else { break }
            terms = TermTree(of: tree, query: query, vocabulary: vocabulary)
        }
        return terms
    }

    private func readIdiom(_ code: String, at span: SourceSpan) -> [Declaration] {
        guard let tree = Tree(parsing: Array((code + "\n").utf8), with: grammar) else { return [] }
        return DeclarationReader.read(
            TermSource(
                terms(of: tree), rules: rules, elisions: [], isWritten: { _ in true },
                locate: { _ in span }))
    }
}
