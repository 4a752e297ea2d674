import BookModel
import YAML

extension DefinitionReader {
    /// `base` is the example that a flaw's own may be an edit of.
    mutating func flaws(_ node: YAMLNode?, _ parser: RuleParser, editing base: PatternExample?)
        -> [Flaw]
    {
        list(node).compactMap { item in
            let keys = ["name", "where", "say", "at", "fix", "example"]
            guard
                let symptom = symptom(
                    item, is: "a flaw", withKeys: keys, parser.predicates, roles: parser.roles)
            else { return nil }
            let named = symptom.query.roles + Symptom.slots(in: symptom.message)
            return Flaw(
                name: text(item["name"]), symptom: symptom, fix: text(item["fix"]),
                roles: parser.roles.filter(named.contains),
                example: example(item["example"], editing: base))
        }
    }

    mutating func symptom(
        _ node: YAMLNode, is what: String, withKeys keys: [String], _ predicates: PredicateParser,
        roles: [String] = []
    ) -> Symptom? {
        guard check(node, is: what, withKeys: keys) else { return nil }
        guard let conditions = located(node["where"]), let message = located(node["say"]) else {
            if faults.isEmpty { fault("\(what) needs both 'where' and 'say'", at: node.span) }
            return nil
        }
        let query: FactQuery
        do {
            query = try FactQueryParser.query(conditions, head: [], roles: roles, with: predicates)
        } catch {
            faults.append(error)
            return nil
        }
        let place = located(node["at"])
        let slots = Symptom.slots(in: message.value).filter(\.isVariable).map {
            Located($0, at: message.span)
        }
        for variable in slots + [place].compactMap({ $0 })
        where !query.variables.contains(variable.value) {
            fault(
                "the variable \(variable.value) has no value here", at: variable.span,
                Fix("give it one in 'where'"))
        }
        return Symptom(
            query: query, message: message.value,
            place: place.flatMap { query.variables.firstIndex(of: $0.value) })
    }

    /// It is code, or `code` with its `language`, or an edit of `base` from `old` to `new`.
    mutating func example(_ node: YAMLNode?, editing base: PatternExample? = nil) -> PatternExample?
    {
        guard let node, node.mapping != nil else {
            return located(node).map {
                PatternExample(code: $0.value, language: nil, span: $0.span)
            }
        }
        _ = check(node, is: "an example", withKeys: ["code", "language", "old", "new"])
        if let code = located(node["code"]) {
            return PatternExample(
                code: code.value, language: text(node["language"])?.lowercased(), span: code.span)
        }
        guard let base, let old = located(node["old"]) else {
            let fix = Fix(
                "write 'code'; a flaw may instead change its pattern's example with 'old' and 'new'"
            )
            fault("this example has no code", at: node.span, fix)
            return nil
        }
        guard !old.value.isEmpty, base.code.ranges(of: old.value).count == 1 else {
            fault("'old' must occur exactly once in the example that it changes", at: old.span)
            return nil
        }
        let code = base.code.replacing(old.value, with: text(node["new"]) ?? "")
        return PatternExample(code: code, language: base.language, span: node.span)
    }
}
