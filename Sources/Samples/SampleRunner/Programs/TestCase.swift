import BookModel

/// A program that is to be compiled or run, with what is expected of it.
struct TestCase: Sendable {
    let recipe: RunRecipe
    let parts: [Part]
    let runs: Bool
    /// The sample that is wrong on purpose.
    let failing: CodeSample?
    let checks: CheckSettings
    /// The parts in order, without the whole files.
    let code: MappedText
    let files: [SourceFile]
    /// Set if the program consists of `files` alone. Swift's also has a file made of `code`.
    let wholeFiles: WholeFiles?
    let layout: RunRecipe.Layout
    let entries: EntryPoints
    /// What the recipe's `run` is called for, in order.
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
    /// Set if it is a step that changes another program.
    var base: ComposedSource.Base?
    /// The `trace=` fences that show a run of it.
    var drawings: [CodeBlock] = []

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
        let files = parts.compactMap(\.file)
        let masked = ([view] + files.map { MaskedCode($0.code.text, readBy: recipe.frontEnd) })
            .map(\.text).joined()
        let whole = files.isEmpty || recipe.isSwift ? nil : WholeFiles(files, by: recipe)
        (self.files, wholeFiles) = (files, whole)
        let entries = whole?.entries ?? EntryPoints(in: view, by: recipe)
        let layout =
            whole != nil
            ? recipe.fileLayout
            : recipe.layouts.first { $0.suits(masked, entry: entries.kind) } ?? recipe.layouts[0]
        var starts = entries.starts
        // Loose statements beside a class that has `main` are started too, after it.
        if whole == nil,
            starts.isEmpty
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
        let infos = parts.lazy.map(\.sample.block.info.text)
        return infos.compactMap { recipe.editionAttribute?.matches(in: $0).first?["name"] }.first
            ?? recipe.edition(under: checks)
    }

    /// All of its code, for finding words in.
    var allText: String { ([code] + files.map(\.code)).map(\.text).joined(separator: "\n") }

    /// A sample that is wrong on purpose may crash, but not run into a limit.
    func expects(_ fault: Diagnostic) -> Bool { failing != nil && fault.rule == .sampleRun }

    var mustCrash: Bool { failing?.attributes.mustCrash == true }

    var failureTexts: [String] { failing?.attributes.failureTexts ?? [] }

    var identity: [String] {
        parts.map(\.code.text) + [
            "\(runs) \(failing != nil) \(mustCrash) \(checks.runTime)", edition ?? "",
        ]
            + ["\(failureTexts)"] + expectedOutput.identity
            + files.flatMap { [$0.name, $0.code.text] }
            + drawings.flatMap { [$0.code.text, recipe.trace?.source ?? ""] }
    }

    /// Why it cannot be compiled at all.
    var obstacle: Diagnostic? {
        if recipe.session == nil, let session = parts.first(where: \.isSession) {
            return Diagnostic(
                .sampleUnchecked, "this session was not run: only Python's sessions can be",
                at: session.sample.span,
                fix: Fix("write it as a program with an 'output' fence, or mark it 'syntax'"))
        }
        if wholeFiles != nil, parts.contains(where: { $0.file == nil }) {
            return Diagnostic(
                .sampleUnchecked, "this program was not tested: it has both whole files and fences",
                at: span, fix: Fix("give the fences a group of their own"))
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
        Diagnostic(
            .sampleSkipped, "this sample was not tested: this machine has no module '\(module)'",
            at: place ?? span,
            fix: Fix("test it where \(module) exists, or supply it under 'modules:' in book.yml"))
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
