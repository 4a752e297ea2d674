import BookModel
import YAML

extension DefinitionReader {
    private static let formKeys = ["roles", "require", "distinguish", "forbid", "flaws", "example"]
    private static let patternKeys =
        ["title", "category", "intent", "forms", "define", "related", "usual-names"] + formKeys

    /// `patterns` are the names that `related` may use.
    mutating func pattern(named name: String, among patterns: [String], in base: PatternVocabulary)
        -> PatternDefinition?
    {
        guard check(root, is: "a pattern", withKeys: Self.patternKeys) else { return nil }
        let vocabulary = vocabulary(extending: base)
        let roles = roles(root["roles"], refining: nil, in: vocabulary)
        guard !roles.isEmpty else {
            if faults.isEmpty {
                fault("a pattern needs roles", at: root.span, Fix("list them under 'roles:'"))
            }
            return nil
        }
        let parser = RuleParser(roles: roles.map(\.name), predicates: PredicateParser(vocabulary))
        let required = requiredRules(of: root, parser, areShared: true)
        let forbidden = rules(root["forbid"], parser, areShared: true)
        let example = example(root["example"])
        let shared = Form(
            roles: roles, required: required, forbidden: forbidden,
            flaws: flaws(root["flaws"], parser, editing: example))
        var forms = list(root["forms"]).compactMap {
            form($0, sharing: shared, parser, example: example)
        }
        if forms.isEmpty { forms = [shared.withoutIdleRoles] }
        for entry in root["roles"]?.mapping ?? [] where faults.isEmpty {
            let role = entry.key.value
            guard !forms.flatMap(\.roles).contains(where: { $0.name == role }) else { continue }
            fault(
                "no required rule names the role '\(role)'", at: entry.key.span,
                Fix("add one to 'require:'"))
        }
        let related = list(root["related"]).compactMap { choice($0, "pattern", among: patterns) }
        var description = PatternDescription(
            name: name, title: text(root["title"]) ?? name,
            category: text(root["category"]) ?? "other",
            intent: text(root["intent"]) ?? "", roles: roles.map(\.name), related: related)
        description.relations = forms.first?.ties ?? []
        description.pluralRoles = Set(
            forms.first?.roles.filter { $0.count != .one }.map(\.name) ?? [])
        description.keyRule = forms.first?.keyRule
        return PatternDefinition(
            description: description, roles: roles, forms: forms, example: example,
            usualNames: root["usual-names"].flatMap { names($0) },
            ownPhrases: vocabulary.phrases(notIn: base))
    }

    private mutating func form(
        _ node: YAMLNode, sharing shared: Form, _ parser: RuleParser,
        example sharedExample: PatternExample?
    ) -> Form? {
        guard check(node, is: "a form", withKeys: ["name", "languages"] + Self.formKeys) else {
            return nil
        }
        let faultsBefore = faults.count
        let refined = roles(node["roles"], refining: shared.roles, in: parser.predicates.vocabulary)
        let example = example(node["example"])
        let form = Form(
            name: text(node["name"]),
            roles: shared.roles.map { role in refined.first { $0.name == role.name } ?? role },
            required: shared.required + requiredRules(of: node, parser),
            forbidden: shared.forbidden + rules(node["forbid"], parser),
            flaws: flaws(node["flaws"], parser, editing: example ?? sharedExample) + shared.flaws,
            languages: list(node["languages"]).compactMap { text($0)?.lowercased() },
            example: example)
        if form.required.isEmpty, faults.count == faultsBefore {
            fault("this form requires nothing", at: node.span, Fix("add a rule to 'require:'"))
        }
        return form.withoutIdleRoles
    }

    private mutating func roles(
        _ node: YAMLNode?, refining known: [Role]?, in vocabulary: PatternVocabulary
    ) -> [Role] {
        guard let node, check(node, is: "'roles'", withKeys: known?.map(\.name)) else { return [] }
        return (node.mapping ?? []).map { entry in
            let name = entry.key.value
            var role = known?.first { $0.name == name } ?? Role(name: name)
            let isWord =
                name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" }
                && !NamePattern.isName(name)
            if !isWord || ["any", "some", "or", "nothing", "anything", "itself"].contains(name) {
                fault(
                    "'\(name)' cannot name a role", at: entry.key.span,
                    Fix("use a noun in lower case, such as 'view-model'"))
            }
            guard entry.node.mapping != nil else {
                role.about = text(entry.node) ?? role.about
                return role
            }
            _ = check(
                entry.node, is: "a role", withKeys: ["about", "count", "also", "prefer", "named"])
            role.preference =
                entry.node["prefer"].flatMap { sort($0, in: vocabulary) } ?? role.preference
            role.names = entry.node["named"].flatMap { names($0) } ?? role.names
            role.about = text(entry.node["about"]) ?? role.about
            role.count = entry.node["count"].flatMap { choice($0, "count") } ?? role.count
            if entry.node["also"] != nil {
                role.extras = list(entry.node["also"]).compactMap { choice($0, "sort of type") }
            }
            return role
        }
    }

    private mutating func sort(_ node: YAMLNode, in vocabulary: PatternVocabulary) -> Noun? {
        guard let text = text(node) else { return nil }
        if let noun = PredicateParser(vocabulary).noun(text) { return noun }
        let sorts = vocabulary.keys.filter { Wording($0).isSort }.map {
            String($0.dropFirst("is ".count))
        }
        fault("'\(text)' is not a sort of type", at: node.span, Fix(for: text, among: sorts))
        return nil
    }

    private mutating func names(_ node: YAMLNode) -> NamePattern? {
        guard let text = text(node) else { return nil }
        if !text.isEmpty, !text.contains(where: \.isWhitespace) { return NamePattern(text) }
        fault(
            "'\(text)' is not a type's name", at: node.span,
            Fix("write one such as \"*UseCase|*Interactor\""))
        return nil
    }

    private mutating func requiredRules(
        of node: YAMLNode, _ parser: RuleParser, areShared: Bool = false
    )
        -> [PatternRule]
    {
        let essential = rules(node["require"], parser, areShared: areShared)
        var distinguishing = rules(node["distinguish"], parser, areShared: areShared)
        for index in distinguishing.indices { distinguishing[index].onlyDistinguishes = true }
        return essential + distinguishing
    }

    /// A rule stands alone, or is a key whose value is its reason.
    private mutating func rules(_ node: YAMLNode?, _ parser: RuleParser, areShared: Bool = false)
        -> [PatternRule]
    {
        list(node).flatMap { item in
            let written =
                item.mapping?.map { ($0.key, text($0.node)) }
                ?? text(item).map { [(Located($0, at: item.span), nil)] }
            return (written ?? []).compactMap { sentence, reason in
                do throws(Diagnostic) {
                    var rule = try parser.rule(sentence.value, reason: reason, at: sentence.span)
                    rule.isShared = areShared
                    return rule
                } catch {
                    faults.append(error)
                    return nil
                }
            }
        }
    }
}

extension Form {
    /// A role that no required rule names is no part of the form, and neither is a prohibition
    /// about it.
    fileprivate var withoutIdleRoles: Form {
        let named = Set(required.flatMap(\.roles))
        var form = self
        form.roles = roles.filter { named.contains($0.name) }
        form.required = required.map { $0.among(roles) }
        form.forbidden = forbidden.filter { named.isSuperset(of: $0.roles) }
        return form
    }
}
