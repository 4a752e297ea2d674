package enum Severity: String, CaseIterable, Codable, Sendable {
    case error, warning, off
}

/// A kind of finding. The raw values are the names that books use, so they never change.
///
/// It is not an enum, because each smell that a book defines is a rule too.
package struct Rule: RawRepresentable, Hashable, CaseIterable, Codable, CodingKeyRepresentable,
    Sendable
{
    package static let sampleSyntax = Rule("sample-syntax")
    package static let sampleNotFailing = Rule("sample-not-failing")
    package static let sampleCompile = Rule("sample-compile")
    package static let sampleRun = Rule("sample-run")
    package static let sampleOutput = Rule("sample-output")
    package static let sampleStep = Rule("sample-step")
    package static let patternMismatch = Rule("pattern-mismatch")
    package static let patternUnknown = Rule("pattern-unknown")
    package static let patternDefinition = Rule("pattern-definition")
    package static let smellAbsent = Rule("smell-absent")
    package static let include = Rule("include")
    package static let frontMatter = Rule("front-matter")
    package static let summary = Rule("summary")
    package static let encoding = Rule("encoding")
    package static let limit = Rule("limit")
    package static let diagram = Rule("diagram")
    package static let diagramMismatch = Rule("diagram-mismatch")
    package static let template = Rule("template")
    package static let outputClash = Rule("output-clash")
    package static let settings = Rule("settings")

    private static let errors: [Rule] = [
        .sampleSyntax, .sampleNotFailing, .sampleCompile, .sampleRun, .sampleOutput, .sampleStep,
        .patternMismatch, .patternUnknown,
        .patternDefinition, .smellAbsent, .include, .frontMatter, .summary, .encoding, .limit,
        .diagram,
        .diagramMismatch, .template, .outputClash, .settings,
    ]

    package static let sampleUnclosed = Rule("sample-unclosed")
    package static let sampleSplit = Rule("sample-split")
    package static let sampleSkipped = Rule("sample-skipped")
    package static let sampleUnchecked = Rule("sample-unchecked")
    package static let fenceUnclosed = Rule("fence-unclosed")
    package static let fenceAttribute = Rule("fence-attribute")
    package static let sampleName = Rule("sample-name")
    package static let sampleDrift = Rule("sample-drift")
    package static let patternFlaw = Rule("pattern-flaw")
    package static let patternExample = Rule("pattern-example")
    package static let patternUnverified = Rule("pattern-unverified")
    package static let sectionMissing = Rule("section-missing")
    package static let linkBroken = Rule("link-broken")
    package static let linkAnchor = Rule("link-anchor")
    package static let imageMissing = Rule("image-missing")
    package static let headingSpace = Rule("heading-space")
    package static let tableCells = Rule("table-cells")
    package static let markupShown = Rule("markup-shown")
    package static let directiveUnknown = Rule("directive-unknown")
    package static let chapterUnlisted = Rule("chapter-unlisted")
    package static let diagramUnreadable = Rule("diagram-unreadable")
    package static let mathUnreadable = Rule("math-unreadable")
    package static let toolMissing = Rule("tool-missing")
    package static let settingIgnored = Rule("setting-ignored")
    package static let translationStale = Rule("translation-stale")
    package static let linkPrivate = Rule("link-private")
    package static let chapterUnread = Rule("chapter-unread")

    private static let warnings: [Rule] = [
        .sampleUnclosed, .sampleSplit, .sampleSkipped, .sampleUnchecked, .fenceUnclosed,
        .fenceAttribute,
        .sampleName, .sampleDrift, .patternFlaw, .patternExample,
        .patternUnverified, .sectionMissing, .linkBroken, .linkAnchor, .imageMissing, .headingSpace,
        .tableCells,
        .markupShown, .directiveUnknown, .chapterUnlisted, .diagramUnreadable, .mathUnreadable,
        .toolMissing,
        .settingIgnored, .translationStale, .linkPrivate, .chapterUnread,
    ]

    private static let smells = [
        "massive-view-controller", "view-code-in-controller", "app-delegate-dumping",
        "containment-order",
        "strong-delegate", "unwrapped-dependency", "singleton-reach", "hard-coded-style",
        "dependency-cycle",
    ].map(Rule.init(smell:))

    /// The built-in ones.
    package static let allCases = errors + warnings + smells

    private static let smellPrefix = "smell-"

    package let rawValue: String

    private init(_ name: String) {
        rawValue = name
    }

    package init(smell name: String) {
        rawValue = Self.smellPrefix + name
    }

    /// Nil unless the name matches a built-in rule, or could be that of a book's own smell.
    package init?(rawValue: String) {
        self.init(rawValue)
        guard smell != nil || (isPattern ? Self.allCases.contains(where: matches) : isBuiltIn)
        else {
            return nil
        }
    }

    /// The name of the smell that it warns of.
    package var smell: String? {
        rawValue.hasPrefix(Self.smellPrefix) && self != .smellAbsent
            ? String(rawValue.dropFirst(Self.smellPrefix.count)) : nil
    }

    package var isBuiltIn: Bool { Self.allCases.contains(self) }
    package var defaultSeverity: Severity { Self.errors.contains(self) ? .error : .warning }
}

extension Rule {
    /// Whether its name has a `*`, which stands for any text. No finding has such a rule.
    package var isPattern: Bool { rawValue.utf8.contains(UInt8(ascii: "*")) }

    /// `smell-*` names the smells, and `smell-absent` is not one.
    package func matches(_ rule: Rule) -> Bool {
        guard isPattern else { return self == rule }
        guard smell == nil || rule.smell != nil else { return false }
        let parts = rawValue.split(separator: "*", omittingEmptySubsequences: false)
        guard rule.rawValue.hasPrefix(parts[0]) else { return false }
        var rest = rule.rawValue.dropFirst(parts[0].count)
        for part in parts.dropFirst().dropLast() where !part.isEmpty {
            guard let found = rest.firstRange(of: part) else { return false }
            rest = rest[found.upperBound...]
        }
        return rest.hasSuffix(parts[parts.count - 1])
    }
}

extension [Rule: Severity] {
    /// What these settings say of a rule: by its name, or else by the longest pattern that matches.
    /// Of two that are as long, the stricter counts.
    package func severity(of rule: Rule) -> Severity? {
        func rank(_ entry: Element) -> (Int, Int) {
            let strictness = entry.value == .error ? 2 : entry.value == .warning ? 1 : 0
            return (entry.key.rawValue.count { $0 != "*" }, strictness)
        }
        return self[rule] ?? lazy.filter { $0.key.matches(rule) }.max { rank($0) < rank($1) }?.value
    }
}
