import BookModel
import SequenceAlgorithms

/// What `patternbook explain` prints: the idea, the roles and an example, and then the details.
extension PatternDefinition {
    var explanation: String {
        var blocks = [
            "\(description.title) (\(description.name), \(description.category))",
            description.intent,
        ]
        blocks.append(Self.block("Roles", roles.map { "\($0.name)\($0.qualities): \($0.about)" }))
        blocks.append(Self.block("Example", example?.code.lines ?? []))
        blocks.append(Self.block("To claim it", claims))
        blocks.append(
            Self.block(
                "What is always checked", forms.flatMap { $0.rules(areShared: true) }.distinct()))
        for (index, form) in forms.enumerated() {
            let languages = form.languages.isEmpty ? "" : " (only in \(form.languages.listed()))"
            let heading =
                (index == 0 ? "It may be written " : "Or ") + (form.name ?? "like this") + languages
            blocks.append(Self.block(heading, form.rules(areShared: false)))
        }
        if let usualNames, forms.flatMap(\.required).contains(where: \.onlyDistinguishes) {
            blocks.append(
                "(*) This only tells it from a similar pattern, so it is skipped if a type's name "
                    + "matches \(usualNames.written.replacing("|", with: " or "))."
            )
        }
        let flaws = forms.flatMap(\.flaws).map { $0.name ?? $0.symptom.message }.distinct()
        blocks.append(Self.block("Flaws that get a warning", flaws))
        if !description.related.isEmpty {
            blocks.append("Related: " + description.related.joined(separator: ", "))
        }
        blocks.append(
            "'patternbook explain WORDS' gives the exact meaning of the phrases in these rules.")
        return blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private var claims: [String] {
        let (name, role) = (description.name, roles.first?.name ?? "role")
        return [
            "```swift pattern=\(name)    on a fence; java, python or any other checked language may stand for swift",
            "pattern: \(name)    in front matter, for all the chapter's samples",
            "roles=\"\(role):Type\"    beside either, to say which type plays a role",
        ]
    }

    private static func block(_ heading: String, _ lines: [String]) -> String {
        lines.isEmpty
            ? ""
            : ([heading + ":"] + lines.map { $0.isEmpty ? "" : "  " + $0 }).joined(separator: "\n")
    }
}

extension Form {
    fileprivate func rules(areShared: Bool) -> [String] {
        required.filter { $0.isShared == areShared }.map {
            $0.explained() + ($0.onlyDistinguishes ? " (*)" : "")
        }
            + forbidden.filter { $0.isShared == areShared }.map { $0.explained(isForbidden: true) }
    }
}

extension String {
    fileprivate var lines: [String] {
        split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    }
}

extension Role {
    fileprivate var qualities: String {
        let counts: [Count: String] = [
            .any: "any number", .some: "one or more", .several: "two or more",
        ]
        let others: [Extra: String] = [
            .outside: "may be declared elsewhere", .function: "may be a function",
            .topLevel: "may be a function or top-level code",
        ]
        let named = names.map { "every type named " + $0.written }
        let all = ([counts[count], named] + extras.map { others[$0] }).compactMap { $0 }
        return all.isEmpty ? "" : " (\(all.joined(separator: "; ")))"
    }
}
