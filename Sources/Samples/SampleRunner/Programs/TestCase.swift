import BookModel

/// A program that is to be compiled or run, with what is expected of it.
struct TestCase: Sendable {
    let recipe: RunRecipe
    let parts: [Part]
    let runs: Bool
    /// The sample that is wrong on purpose.
    let failing: CodeSample?
    let checks: CheckSettings
    /// The parts in order.
    let code: MappedText
    let layout: RunRecipe.Layout
    let entries: EntryPoints
    /// What the recipe's `run` is called for, in order. There is at least one.
    let starts: [EntryPoints.Start]
    let declaresTests: Bool
    /// The code deals with the failures that its recipe would report as uncaught.
    let handlesUncaught: Bool
    /// Set if a sample before the last has a statement that may exit. It is the offset in `code` at
    /// which a mark is printed, to show that the program got that far.
    let checkpoint: Int?
    let expectedOutput: ExpectedOutput
    /// Where a finding about the whole program goes.
    let span: SourceSpan

    /// `failing` is an index into `parts`.
    init(_ parts: [Part], failing: Int?, runs: Bool, checks: CheckSettings, recipe: RunRecipe) {
        self.recipe = recipe
        self.parts = parts
        self.runs = runs
        self.failing = failing.map { parts[$0].sample }
        self.checks = checks
        span = parts[failing ?? 0].sample.span
        code = parts.reduce(into: MappedText()) { $0.append($1.code) }
        let view = MaskedCode(code.text, readBy: recipe.frontEnd)
        let masked = view.text
        let entries = EntryPoints(in: view, by: recipe)
        let layout =
            recipe.layouts.first { $0.suits(masked, entry: entries.kind) } ?? recipe.layouts[0]
        var starts = entries.starts
        // Loose statements beside a class that has `main` are started too, after it.
        if starts.isEmpty
            || entries.kind == .typeMain
                && SourceFileMaker(code, recipe: recipe, layout: layout).hasLooseCode
        {
            starts.append(EntryPoints.Start(owner: "", offset: view.bytes.count - 1))
        }
        (self.entries, self.layout, self.starts) = (entries, layout, starts)
        declaresTests = recipe.tests?.occurs(in: masked) == true
        handlesUncaught = recipe.handles?.occurs(in: masked) == true

        // Swift's tests are run by statements that follow all of the code.
        let lastPassage = parts.suffix(
            1 + parts.dropLast().reversed().prefix(while: \.isContinued).count)
        let lastLength =
            recipe.isSwift && declaresTests
            ? 0 : lastPassage.map(\.code.text.utf8.count).reduce(0, +)
        let lastStart = view.bytes.count - lastLength
        let mayExit =
            recipe.exits?.matches(in: masked).contains { $0.range.lowerBound < lastStart } == true
        checkpoint = runs && mayExit && !layout.hasOwnEntry ? lastStart : nil

        // The samples after the failing one are never reached.
        let reached = runs ? parts.prefix((failing ?? parts.count) + 1) : []
        expectedOutput = ExpectedOutput(
            of: Array(reached), endsProgram: reached.count == parts.count,
            starts: layout.hasOwnEntry ? starts.map(\.offset) : nil)
    }

    /// The name that the author gave it, if any.
    var name: String? {
        parts.lazy.compactMap { $0.sample.attributes.group ?? $0.sample.attributes.name }.first
    }

    /// The version of its language: a fence's, or else that of the settings.
    var edition: String? {
        if recipe.isSwift, let version = checks.swiftVersion { return version }
        let language = recipe.language
        return parts.lazy.compactMap {
            recipe.editionAttribute?.matches(in: $0.sample.block.info.text).first?["name"]
        }
        .first
            ?? checks.editions.last {
                ([language.name] + language.aliases).contains($0.language.value)
            }?.name
    }

    var mustCrash: Bool { failing?.attributes.mustCrash == true }

    var failureTexts: [String] { failing?.attributes.failureTexts ?? [] }

    var identity: [String] {
        parts.map(\.code.text) + [
            "\(runs) \(failing != nil) \(mustCrash) \(checks.runTime)", edition ?? "",
        ]
            + ["\(failureTexts)"] + expectedOutput.identity
    }

    /// Why it cannot be compiled at all.
    var obstacle: Diagnostic? {
        if recipe.session == nil, let session = parts.first(where: \.isSession) {
            return Diagnostic(
                .sampleUnchecked, "this session was not run: only Python's sessions can be",
                at: session.sample.span,
                fix: Fix("write it as a program with an 'output' fence, or mark it 'syntax'"))
        }
        return entries.obstacle.map {
            Diagnostic(
                .sampleSkipped, "this sample was not tested: \($0.reason)", at: span,
                fix: Fix($0.remedy))
        }
    }

    func notRun(_ reason: String) -> Diagnostic {
        Diagnostic(
            .sampleUnchecked, "not all of this sample was run: \(reason)", at: span,
            fix: Fix("change that, or mark the sample 'compile'"))
    }

    func skipped(lacking module: String, at place: SourceSpan? = nil) -> Diagnostic {
        let standIn = recipe.isSwift ? ", or supply a stand-in under 'modules:' in book.yml" : ""
        return Diagnostic(
            .sampleSkipped, "this sample was not tested: this machine has no module '\(module)'",
            at: place ?? span,
            fix: Fix("test it where \(module) exists" + standIn))
    }
}

extension RunRecipe.Layout {
    fileprivate func suits(_ masked: String, entry: EntryPoints.Kind?) -> Bool {
        (entryKinds.isEmpty || entryKinds.contains { $0 == entry })
            && (when?.occurs(in: masked) ?? true)
    }
}

extension CheckSettings {
    private static let defaultTimeout = 60

    var runTime: Int { timeout ?? Self.defaultTimeout }

    /// A short `timeout` limits only the run, since the compiler may need seconds just to load
    /// Foundation.
    var compileTime: Int { max(runTime, Self.defaultTimeout) }
}
