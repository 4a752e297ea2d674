/// Rewrites CSS for reading systems, which are years behind browsers. Without variables, many would
/// show no colour.
enum ReaderStyles {
    private struct StyleRule {
        var selector: String
        var text: String
    }

    /// A variable may be defined by another, up to this depth.
    private static let deepestDefinition = 4

    static func simplifying(_ styles: String) -> String {
        let rules = topLevelRules(in: styles.replacing(#//\*[\s\S]*?\*//#, with: ""))
            .filter { rule in ![":where(", ":is(", ":has("].contains { rule.text.contains($0) } }
        let definitions = rules.filter { $0.selector == "html" || $0.selector == ":root" }
            .flatMap { $0.text.matches(of: /(--[\w-]+)\s*:\s*([^;}]+)/) }
        let values = Dictionary(definitions.map { ($0.1, $0.2) }) { _, later in later }
        var simple = rules.map(\.text).joined()
        for _ in 0..<deepestDefinition {
            simple.replace(/var\((--[\w-]+)\)/) { values[$0.1] ?? $0.0 }
        }
        // epubcheck does not know `rem` in this shorthand.
        return simple.replacing(/(font:[^;}]*\d)rem/) { $0.1 + "em" }
    }

    private static func topLevelRules(in styles: String) -> [StyleRule] {
        var rules: [StyleRule] = []
        var (start, depth) = (styles.startIndex, 0)
        for index in styles.indices where styles[index] == "{" || styles[index] == "}" {
            depth += styles[index] == "{" ? 1 : -1
            guard depth == 0 else { continue }
            let text = styles[start...index]
            rules.append(
                StyleRule(
                    selector: text.prefix { $0 != "{" }.filter { !$0.isWhitespace },
                    text: String(text)))
            start = styles.index(after: index)
        }
        return rules
    }
}
