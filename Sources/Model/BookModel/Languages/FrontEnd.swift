/// The only part that knows one language's syntax. Earlier stages read fences, and later stages
/// read facts.
///
/// What `ignore`, `fails` and groups mean is decided outside, once for all languages.
package protocol FrontEnd: Sendable {
    var language: Language { get }

    /// Why it cannot parse on this machine, as when its grammar is missing. Then only the two scans
    /// are called.
    var obstacle: Obstacle? { get }

    /// A cache key. It changes when the same patternbook may give different readings, as after a
    /// grammar is updated.
    var identity: String { get }

    /// The dialect of the facts that it gives. The cache keeps only their declarations.
    var dialect: CodeDialect { get }

    /// Nil if the names in its samples are not checked.
    var nameRules: NameRules? { get }

    /// The strings and comments of code that may not parse, in order. No mark inside one hides a
    /// line.
    func quotedRanges(in code: [UInt8]) -> [Range<Int>]

    /// Where the author left code out, in order.
    func elisions(in code: String) -> [Elision]

    /// The code with its strings and comments masked, byte for byte, if another sample may
    /// continue it or be continued by it. Nil if it is known to need no other.
    func maskedIfUnbalanced(_ sample: CodeSample) -> [UInt8]?

    /// Whether the samples parse when joined, after so many opening braces. Braces that are left
    /// open at the end do not count as a fault.
    func parses(_ samples: [CodeSample], insideBlocks: Int) -> Bool

    /// Parses one sample, or one run of continuations as a whole. `passage` has indices into
    /// `samples`, in order.
    func read(_ passage: [Int], of samples: [CodeSample], wantsFacts: Bool) -> Reading
}

extension FrontEnd {
    package var identity: String { obstacle?.reason ?? "" }
    package var dialect: CodeDialect { CodeDialect() }
    package var nameRules: NameRules? { nil }
    package func maskedIfUnbalanced(_ sample: CodeSample) -> [UInt8]? { nil }
    package func parses(_ samples: [CodeSample], insideBlocks: Int) -> Bool { false }
}

/// A language as fences and settings name it.
package struct Language: Hashable, Sendable {
    /// A fence attribute of the language's own documentation tool, such as rustdoc's `no_run`.
    package struct Attribute: Hashable, Sendable {
        package var depth: CheckDepth?
        package var fails: Bool
        /// It must compile, and then crash with this text in its message.
        package var crashText: String?

        package init(depth: CheckDepth?, fails: Bool, crashText: String?) {
            self.depth = depth
            self.fails = fails
            self.crashText = crashText
        }
    }

    /// In lower case, as in `csharp`.
    package var name: String
    /// As in `C#`.
    package var title: String
    /// The other labels that fences give it, in lower case.
    package var aliases: [String]
    /// Whether `# ` at the start of a line hides it, as in rustdoc.
    package var hidesLinesWithHash: Bool
    /// Whether there is a recipe to compile and run it.
    package var isRunnable: Bool
    /// The extensions of its source files that are not among its labels.
    package var otherExtensions: [String] = []
    /// By name. They are read only in a book that checks this language.
    package var attributes: [String: Attribute] = [:]
    /// On a fence that `fails`, this and four digits name an error that the compiler must give.
    package var errorCodePrefix: String?
    /// How an editor's placeholder starts. Code that has one is not meant to compile.
    package var placeholderStart: String?

    package init(
        name: String, title: String, aliases: [String] = [], hidesLinesWithHash: Bool = false,
        isRunnable: Bool = false
    ) {
        self.name = name
        self.title = title
        self.aliases = aliases
        self.hidesLinesWithHash = hidesLinesWithHash
        self.isRunnable = isRunnable
    }
}

/// Why a check that was asked for cannot be made.
package struct Obstacle: Error, Hashable, Sendable {
    /// A clause, as in "the grammar for Java is not installed".
    package var reason: String
    /// An instruction for fixing it.
    package var remedy: String

    package init(reason: String, remedy: String) {
        self.reason = reason
        self.remedy = remedy
    }
}

/// The result of parsing one passage.
package struct Reading: Sendable {
    /// Each with the index of the chapter's sample that it is about.
    package var findings: [(sample: Int, finding: Diagnostic)]
    /// One list for each sample of the passage.
    package var tokens: [[Token]]
    /// Only if they were asked for.
    package var facts: Facts?
    /// It parses with no allowance but its elisions, so a `fails` attribute on it is wrong.
    package var parsesAsWritten: Bool

    package init(
        findings: [(sample: Int, finding: Diagnostic)] = [], tokens: [[Token]], facts: Facts? = nil,
        parsesAsWritten: Bool
    ) {
        self.findings = findings
        self.tokens = tokens
        self.facts = facts
        self.parsesAsWritten = parsesAsWritten
    }
}
