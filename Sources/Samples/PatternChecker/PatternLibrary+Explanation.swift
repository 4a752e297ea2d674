import BookModel

/// What `patternbook explain` prints.
extension PatternLibrary {
    /// A pattern's roles and rules in plain words and with an example.
    package func explanation(of name: String) -> String? {
        definition(of: name)?.explanation
    }

    /// A smell's sign, and the file that defines it.
    package func smell(named name: String) -> (sign: String, source: String)? {
        definition(ofSmell: name).map { ($0.sign, $0.source) }
    }

    /// The facts, and then each definition that all the book's files may use.
    package var phraseReference: String {
        let definitions = vocabulary.phrases(notIn: .facts).map(\.source)
        return ([EmbeddedFiles.all["facts.txt"] ?? "", "Defined phrases:\n"] + definitions).joined(
            separator: "\n")
            + "\n"
    }

    /// The definitions of the phrases that have all of these words, leaving aside variables.
    package func explanation(ofPhrase text: String) -> String? {
        let words = text.split(whereSeparator: \.isWhitespace).map(String.init).filter {
            !$0.isVariable
        }
        func hasWords(_ phrase: Phrase) -> Bool {
            !words.isEmpty
                && words.allSatisfy(
                    phrase.wording.text.split(separator: " ").map(String.init).contains)
        }
        let local = names.compactMap(definition(of:)).flatMap { pattern in
            pattern.ownPhrases.filter(hasWords).map {
                "# Only in \(pattern.description.name).\n" + $0.source
            }
        }
        let shared = vocabulary.keys.compactMap { vocabulary[$0] }.filter(hasWords).map { phrase in
            phrase.source.isEmpty
                ? "A \(phrase.wording.filled(with: "B")): a fact; see 'patternbook explain phrases'"
                : phrase.source
        }
        let definitions = shared + local
        return definitions.isEmpty ? nil : definitions.joined(separator: "\n\n") + "\n"
    }
}
