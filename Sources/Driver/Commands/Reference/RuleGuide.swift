import BookModel
import Foundation

/// A rule's section of the manual's page on rules, which is compiled in so that the two cannot
/// differ.
struct RuleGuide {
    /// The section's first paragraph.
    let summary: String
    /// The rest of it, with its example.
    let body: String

    init(for rule: Rule) {
        guard rule.isBuiltIn else {
            summary = "A smell that the book defines."
            body =
                """
                Run 'patternbook explain \(rule.rawValue)' in the book's folder to see its \
                definition.
                """
            return
        }
        let lines = (EmbeddedFiles.all["rules.md"] ?? "").split(
            separator: "\n", omittingEmptySubsequences: false)
        let section = lines.drop { $0 != "### " + rule.rawValue }.dropFirst(2).prefix {
            !$0.hasPrefix("## ") && !$0.hasPrefix("### ")
        }
        summary = section.prefix { !$0.isEmpty }.joined(separator: " ")
        var isInExample = false
        body = section.drop { !$0.isEmpty }.compactMap { line in
            guard line.hasPrefix("````") else {
                return isInExample && !line.isEmpty
                    ? "    " + line.replacing("\\{{", with: "{{") : String(line)
            }
            isInExample.toggle()
            return nil
        }.joined(separator: "\n").trimmingCharacters(in: .newlines)
    }

    /// The summary and the paragraph after it, on one line.
    var description: String {
        summary + " "
            + (body.components(separatedBy: "\n\n").first ?? "").replacingOccurrences(
                of: "\n", with: " ")
    }
}
