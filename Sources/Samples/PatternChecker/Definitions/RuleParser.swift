import BookModel

/// Reads a rule, which is a sentence such as `subject holds many observer`.
struct RuleParser {
    let roles: [String]
    let predicates: PredicateParser

    func rule(_ text: String, reason: String?, at span: SourceSpan) throws(Diagnostic)
        -> PatternRule
    {
        let words = text.wordsOfSentence
        var sentences: [[String]] = [[]]
        for (word, next) in zip(words, words.dropFirst() + [""]) {
            let startsClause =
                word == "or"
                && ((roles + ["anything", "nothing"]).contains(next) || quantifier(next) != nil)
            if startsClause {
                sentences.append([])
            } else {
                sentences[sentences.count - 1].append(word)
            }
        }
        var clauses: [Clause] = []
        for sentence in sentences { clauses.append(try clause(sentence, at: span)) }
        return PatternRule(text: words.joined(separator: " "), reason: reason, clauses: clauses)
    }

    private func clause(_ words: [String], at span: SourceSpan) throws(Diagnostic) -> Clause {
        if words.first == "nothing" {
            var denial = try clause(["anything"] + words.dropFirst(), at: span)
            denial.isDenied.toggle()
            return denial
        }
        let length = words.first.flatMap(quantifier) == nil ? 1 : 2
        let subjectText = words.prefix(length).joined(separator: " ")
        guard let subject = party(subjectText), subject.role != nil || subjectText == "anything"
        else {
            throw notARole(words.prefix(length).last ?? "", at: span)
        }
        let text = words.dropFirst(length).joined(separator: " ")
        guard let predicate = predicates.predicate(text, parsingObject: party) else {
            let object = predicates.vocabulary.interpretations(of: text).first?.object
            if let object, !object.contains(" ") { throw notARole(object, at: span) }
            throw predicates.vocabulary.fault(in: text, at: span)
        }
        return Clause(
            subject: subject, phrase: predicate.phrase, isDenied: predicate.isDenied,
            object: predicate.object,
            objectText: predicate.objectText)
    }

    private func party(_ text: String) -> Clause.Party? {
        if roles.contains(text) { return .role(text, nil) }
        let words = text.split(separator: " ").map(String.init)
        if words.count == 2, let quantifier = quantifier(words[0]), roles.contains(words[1]) {
            return .role(words[1], quantifier)
        }
        return predicates.noun(text).map { .noun($0) }
    }

    /// A role may be called `every`.
    private func quantifier(_ word: String) -> Clause.Quantifier? {
        roles.contains(word) ? nil : Clause.Quantifier(rawValue: word)
    }

    private func notARole(_ word: String, at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            .patternDefinition, "'\(word)' is not a role of this pattern", at: span,
            fix: Fix(for: word, among: roles))
    }
}
