import BookModel
import YAML

extension DefinitionReader {
    mutating func smell(named name: String, source: String, in base: PatternVocabulary) -> Smell? {
        guard check(root, is: "a smell", withKeys: ["sign", "remedy", "find", "define"]) else {
            return nil
        }
        if Rule(smell: name).smell == nil
            || name.contains(where: { !$0.isLetter && !$0.isNumber && $0 != "-" })
        {
            fault(
                "'\(name)' cannot name a smell", at: root.span,
                Fix("give the file a name such as long-chain.yml"))
        }
        let predicates = PredicateParser(vocabulary(extending: base))
        let items = list(root["find"])
        if items.isEmpty {
            fault("a smell needs a way to be found", at: root.span, Fix("list them under 'find:'"))
        }
        let symptoms = items.compactMap {
            symptom($0, is: "a way to find a smell", withKeys: ["where", "say", "at"], predicates)
        }
        return Smell(
            name: name, sign: text(root["sign"]) ?? "", remedy: text(root["remedy"]) ?? "",
            symptoms: symptoms,
            source: source)
    }
}
