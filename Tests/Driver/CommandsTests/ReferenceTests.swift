import BookModel
import Foundation
import PatternChecker
import SettingsLoader
import TestSupport
import Testing

@testable import Commands

/// Keeps the manual in step with what exists.
struct ReferenceTests {
    func page(_ name: String) throws -> String {
        try String(contentsOf: Repository.root.appending(path: "docs/\(name).md"), encoding: .utf8)
    }

    /// The first word in code on each row of the table under a heading.
    func names(under heading: String, in name: String) throws -> Set<String> {
        let section = try page(name).split(separator: "\n").drop { $0 != "## " + heading }
            .dropFirst().prefix {
                !$0.hasPrefix("## ")
            }
        return Set(section.compactMap { $0.prefixMatch(of: /\| `([a-z-]+)/).map { String($0.1) } })
    }

    @Test func commandsAndOptions() throws {
        #expect(
            try names(under: "Commands", in: "commands") == Set(Command.allCases.map(\.rawValue)))
        #expect(try names(under: "Options", in: "commands") == Set(Option.allCases.map(\.flag)))
    }

    @Test func settings() throws {
        #expect(try names(under: "book.yml", in: "settings") == Set(SettingsReader.keys))
    }

    @Test func patterns() throws {
        let text = try page("patterns")
        #expect(
            PatternLibrary.load(bookFiles: []).library.names.filter { !text.contains("`\($0)`") }
                == [])
    }

    @Test func rulesStandUnderTheirSeverities() throws {
        let (text, heading) = (try page("rules"), /(?m)^### (.+)$/)
        let errors = try #require(text.components(separatedBy: "\n## Warnings").first)
        #expect(
            Set(text.matches(of: heading).map { String($0.1) })
                == Set(Rule.allCases.map(\.rawValue)))
        #expect(
            Set(errors.matches(of: heading).map { String($0.1) })
                == Set(Rule.allCases.filter { $0.defaultSeverity == .error }.map(\.rawValue)))
    }

    /// These need more than one chapter to show, or a compiler.
    static let rulesShownOtherwise: Set<Rule> = [
        .sampleCompile, .sampleRun, .sampleOutput, .sampleSkipped, .patternDefinition, .summary,
        .encoding, .limit,
        .template,
        .outputClash, .settings, .sectionMissing, .chapterUnlisted, .toolMissing, .diagramMismatch,
        .diagramUnreadable,
        .mathUnreadable, .markupShown, .settingIgnored, .translationStale, .linkPrivate,
        .chapterUnread, .sampleDrift,
        .patternExample,
    ]

    @Test(arguments: Rule.allCases.filter { !rulesShownOtherwise.contains($0) })
    func aRulesExampleBreaksThatRule(rule: Rule) throws {
        let book = try ScratchFolder(["book.yml": "smells: all"])
        let lines = book.run("explain " + rule.rawValue).output.split(
            separator: "\n", omittingEmptySubsequences: false)
        try book.write(
            "a.md",
            lines.prefix { $0 != "Its definition:" }.drop { !$0.hasPrefix("    ") }.map {
                $0.dropFirst(4) + "\n"
            }
            .joined())
        #expect(book.run("check").errors.contains("[\(rule.rawValue)]"))
    }

    @Test func theBookClaimsEveryBuiltInPattern() throws {
        let output = try ScratchFolder()
        #expect(
            output.run("build \(Repository.root.path) --output site --strict --no-cache").status
                == .success)
        let catalogue = try output.read("site/pb/patterns.html")
        let library = PatternLibrary.load(bookFiles: []).library
        #expect(library.names.filter { !catalogue.contains("id=\"\($0)\"") } == [])
    }
}
