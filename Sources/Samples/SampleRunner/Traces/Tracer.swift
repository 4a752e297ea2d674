import BookModel

/// Draws what a program does, and holds its `trace=` drawings to that.
///
/// The program is built a second time with probes, after it has been tested without them. So a
/// probe cannot change its verdict or the output that is compared.
struct Tracer {
    /// A program that calls in another order each time should be noticed.
    private static let runCount = 3

    let testCase: TestCase
    let buildFolder: BuildFolder
    let readSource: (String) -> String?

    /// Empty if every drawing holds.
    func findings(for build: Build, under parent: String) throws -> [Diagnostic] {
        let title = testCase.recipe.language.title
        guard let recipe = testCase.recipe.trace else {
            return unchecked("patternbook cannot trace \(title)")
        }
        let search: TreeSearch
        switch recipe.search.value {
        case .success(let found): search = found
        case .failure(let obstacle): return unchecked(obstacle.reason, fix: obstacle.remedy)
        }
        var (build, outline) = (build, ProgramOutline())
        for index in build.files.indices {
            let code = build.files[index].code
            let found = search(Array(code.text.utf8))
            guard found.isComplete else { return unchecked("patternbook cannot parse the program") }
            build.files[index].code = outline.addProbes(to: code, found: found, by: recipe)
            if recipe.helper.isAppended, index == 0 || !testCase.recipe.isSwift {
                build.files[index].code.append(
                    "\n" + recipe.helper.text, file: testCase.span.file, at: testCase.span.start)
            }
        }
        build.isTraced = true
        return try buildFolder.withExecution(of: build, for: testCase, under: parent) { execution in
            switch try execution.compile() {
            case .succeeded: break
            case .lacksModule(let name, _): return unchecked("this machine has no module '\(name)'")
            case .rejected(let errors), .inconclusive(let errors):
                return unchecked("the program does not compile with its probes", causes: errors)
            }
            var traces: [Trace] = []
            for _ in 0..<Self.runCount {
                let bytes = try execution.runForTrace()
                guard execution.faults.allSatisfy(testCase.expects) else {
                    return unchecked("the program fails with its probes", causes: execution.faults)
                }
                traces.append(Trace(reading: bytes, of: outline))
            }
            let lines = traces.map {
                SequenceWriter($0, of: outline, constructor: recipe.constructor).lines
            }
            return testCase.drawings.compactMap { fence in
                finding(
                    for: fence, matchers: traces.map { DrawingMatcher($0, of: outline) },
                    lines: Set(lines).count == 1 ? lines[0] : nil)
            }
        }
    }

    /// `lines` are the drawing of the runs, if that is the same for all of them.
    private func finding(for fence: CodeBlock, matchers: [DrawingMatcher], lines: [String]?)
        -> Diagnostic?
    {
        let drawing = SequenceDrawing(fence.code)
        guard drawing != nil || fence.code.text.allSatisfy(\.isWhitespace) else {
            return unchecked("it is not a sequence diagram", at: fence, fix: "remove 'trace='")
        }
        var finding = Diagnostic(.diagramMismatch, "this drawing shows no call yet", at: fence.span)
        if let drawing, drawing.hasArrow {
            let findings = matchers.compactMap { $0.finding(for: drawing) }
            guard let first = findings.first else { return nil }
            guard findings.count == matchers.count else { return varying(fence) }
            guard first.rule == .diagramMismatch else { return first }
            finding = first
        } else if lines == nil {
            return varying(fence)
        } else if lines == [] {
            return unchecked(
                "the program calls no method of a type that it declares", at: fence,
                fix: "remove 'trace='")
        }
        finding.notes.append(Diagnostic.Note("the program", at: testCase.span))
        if let lines, !lines.isEmpty, let source = readSource(fence.span.file),
            let edit = fence.edit(replacingCodeWith: lines, in: source)
        {
            finding.fix = Fix("to draw the run, use 'patternbook test --update'", edits: [edit])
        }
        return finding
    }

    private func varying(_ fence: CodeBlock) -> Diagnostic {
        unchecked(
            "the program's calls differ from one run to the next", at: fence,
            fix: "make it call in a fixed order, or draw by hand only what always happens")
    }

    private func unchecked(
        _ reason: String, fix: String = "remove 'trace='", causes: [Diagnostic] = []
    )
        -> [Diagnostic]
    {
        testCase.drawings.map { fence in
            var finding = unchecked(reason, at: fence, fix: fix)
            finding.notes = causes.prefix(3).map { Diagnostic.Note($0.message, at: $0.span) }
            return finding
        }
    }

    private func unchecked(_ reason: String, at fence: CodeBlock, fix: String) -> Diagnostic {
        Diagnostic(
            .sampleUnchecked, "this drawing is not held to a run: \(reason)", at: fence.span,
            fix: Fix(fix))
    }
}
