import BookModel
import ByteText
import TreeSitter

/// A grammar, with its language's files read against it.
struct LoadedLanguage: Sendable {
    let title: String
    let grammar: Grammar
    let rules: SyntaxRules
    let keywords: [String]
    let marker: TreeMarker
    let indentation: IndentationCheck?
    let names: NameRules?

    init(_ folder: LanguageFolder, title: String, grammar: Grammar, rules: SyntaxRules)
        throws(Diagnostic)
    {
        self.title = title
        self.grammar = grammar
        self.rules = rules
        let words = (0..<Grammar.Symbol(grammar.symbolCount)).filter(grammar.isAnonymous).map(
            grammar.name)
        keywords = words.filter { word in
            word.utf8.count > 1 && word.utf8.contains(where: \.isLetter)
                && word.utf8.allSatisfy { $0.isAlphanumeric || $0 == "_" }
        }
        marker = try TreeMarker(folder, grammar: grammar, keywords: keywords, syntax: rules.file)
        indentation = try IndentationCheck(rules.file, grammar: grammar)
        names = try NameRules(folder)
    }
}
