import BookModel

/// Reads conditions such as `T has M, M is weak`, and checks that no variable is used before it
/// has a value.
struct FactQueryParser {
    /// Working out conditions is recursive, and a thread's stack may be small.
    private static let greatestDepth = 200

    private let predicates: PredicateParser
    private let span: SourceSpan
    private let roles: [String]
    private var variables: [String]
    private var namedRoles: [String] = []
    private var conditions: [[FactQuery.Test]] = []
    /// The first variable is given.
    private var bound: Set<Int> = [0]

    /// `head` are the letters of the subject and the object. Without any, the first condition's
    /// subject is given. `roles` are those that a flaw may name.
    static func query(
        _ text: Located<String>, head: [String], roles: [String] = [],
        with predicates: PredicateParser
    )
        throws(Diagnostic) -> FactQuery
    {
        var parser = FactQueryParser(
            predicates: predicates, span: text.span, roles: roles, variables: head)
        return try parser.query(text.value)
    }

    private mutating func query(_ text: String) throws(Diagnostic) -> FactQuery {
        for condition in sentences(in: text) {
            var tests: [FactQuery.Test] = []
            for sentence in condition { tests.append(try test(sentence)) }
            let new = Set(tests.map(\.newVariable))
            guard new.count == 1 else {
                throw fault(
                    "the sides of an 'or' give values to different variables",
                    "write two alternatives instead")
            }
            bound.formUnion(new.compactMap { $0 })
            conditions.append(tests)
        }
        if let unused = variables.indices.first(where: { !bound.contains($0) }) {
            throw unbound(variables[unused])
        }
        let query = FactQuery(conditions: conditions, variables: variables, roles: namedRoles)
        guard query.depth <= Self.greatestDepth else {
            throw fault(
                "this rests on more than \(Self.greatestDepth) conditions in a row",
                "say it with fewer")
        }
        return query
    }

    /// The words of each sentence of each condition. A comma or an `or` divides only where a
    /// variable follows it.
    private func sentences(in text: String) -> [[[String]]] {
        let words = text.wordsOfSentence
        var (conditions, condition, sentence) = ([[[String]]](), [[String]](), [String]())
        for (word, next) in zip(words, words.dropFirst() + [""]) {
            if word == "or", isSubject(next) {
                (condition, sentence) = (condition + [sentence], [])
            } else if word.hasSuffix(","), isSubject(next) {
                conditions.append(condition + [sentence + [String(word.dropLast())]])
                (condition, sentence) = ([], [])
            } else {
                sentence.append(word)
            }
        }
        return conditions + [condition + [sentence]]
    }

    private func isSubject(_ word: String) -> Bool { word.isVariable || roles.contains(word) }

    private mutating func test(_ words: [String]) throws(Diagnostic) -> FactQuery.Test {
        guard let letter = words.first, isSubject(letter) else {
            throw fault(
                "'\(words.first ?? "")' is not a variable",
                "start each condition with one capital letter")
        }
        let subject = number(of: letter)
        if roles.contains(letter) { bind(role: letter, to: subject) }
        guard bound.contains(subject) else { throw unbound(letter) }
        let (text, predicates) = (words.dropFirst().joined(separator: " "), predicates)
        guard let predicate = predicates.predicate(text, parsingObject: { self.object($0) }) else {
            if let stray = words.dropFirst().dropLast().firstIndex(of: "and"),
                words[stray + 1].isVariable
            {
                throw fault("'and' does not join conditions", "write a comma instead")
            }
            throw predicates.vocabulary.fault(in: text, at: span)
        }
        let object = predicate.object ?? .noun(.anything)
        if predicate.isDenied, case .each(let variable) = object {
            throw unbound(variables[variable])
        }
        if predicate.isDenied, case .more = object {
            throw fault(
                "'more than' cannot be denied here", "give it a phrase of its own, and deny that")
        }
        return FactQuery.Test(
            subject: subject, phrase: predicate.phrase, isDenied: predicate.isDenied, object: object
        )
    }

    /// From its first use as a subject, a role is a variable that takes each of the role's types in
    /// turn.
    private mutating func bind(role: String, to variable: Int) {
        namedRoles.append(role)
        guard bound.insert(variable).inserted else { return }
        let players = Phrase(Wording("has the player _"), .role(role))
        conditions.append([
            FactQuery.Test(subject: 0, phrase: players, isDenied: false, object: .each(variable))
        ])
    }

    private mutating func object(_ text: String) -> FactQuery.Test.Object? {
        if let role = roles.first(where: { [$0, "any " + $0, "some " + $0].contains(text) }),
            !variables.contains(text)
        {
            namedRoles.append(role)
            return .noun(.role(role, withRelatives: text == "any " + role))
        }
        if isSubject(text) {
            let variable = number(of: text)
            return bound.contains(variable) ? .known(variable) : .each(variable)
        }
        let words = text.split(separator: " ").map(String.init)
        guard words.count == 4, words.starts(with: ["more", "than"]), let count = Int(words[2]),
            words[3].isVariable
        else { return predicates.noun(text).map { .noun($0) } }
        let variable = number(of: words[3])
        return bound.contains(variable) ? nil : .more(than: count, variable)
    }

    private mutating func number(of letter: String) -> Int {
        if let known = variables.firstIndex(of: letter) { return known }
        variables.append(letter)
        return variables.count - 1
    }

    private func unbound(_ letter: String) -> Diagnostic {
        fault(
            "the variable \(letter) has no value here",
            "first make it the object of a condition that is not denied, or write 'anything'")
    }

    private func fault(_ message: String, _ fix: String) -> Diagnostic {
        Diagnostic(.patternDefinition, message, at: span, fix: Fix(fix))
    }
}

extension String {
    /// One capital letter.
    var isVariable: Bool { utf8.count == 1 && first?.isUppercase == true }

    /// Without a full stop at the end, which would otherwise become a part of the last name.
    var wordsOfSentence: [String] {
        var words = split(whereSeparator: \.isWhitespace).map(String.init)
        while let last = words.last, last.isEmpty || last.hasSuffix(".") {
            words.removeLast()
            if !last.isEmpty { words.append(String(last.dropLast())) }
        }
        return words
    }
}
