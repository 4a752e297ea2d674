import BookBuilder
import BookModel
import Host

/// One run of a command on a book: what all of them share. Each command is an extension of it.
struct BookSession: Sendable {
    let invocation: Invocation
    let console: Console
    let location: BookLocation
    let reporter: Reporter
    let editor = SourceEditor()
    var options: BuildOptions

    init(_ invocation: Invocation, console: Console) throws {
        self.invocation = invocation
        self.console = console
        location = try invocation.bookLocation(from: console)
        reporter = Reporter(invocation, location: location, console: console)
        options = invocation.buildOptions
        options.progress = { [progress = reporter.progress] in
            progress.show($0, done: $1, total: $2)
        }
    }

    /// Opens the book that the command names. `output` is a folder that will be written to.
    func workspace(output: String? = nil) throws -> Workspace {
        // Read now as well, since a command that cannot run must not have changed anything.
        _ = try storedBaseline()
        return Workspace(
            path: console.absolute(invocation.place), named: invocation.place,
            isAlone: invocation.takesChapterAlone, output: output, options: options)
    }

    /// For a command that needs the book only once.
    func checkedBook(output: String? = nil) throws -> CheckedBook {
        var workspace = try workspace(output: output)
        return try workspace.checkedBook()
    }

    /// Prints how the command ended, and gives the status for that.
    func finish(_ outcome: Reporter.Outcome) throws -> ExitStatus {
        let outcome = try applyingBaseline(to: outcome)
        try reporter.print(outcome)
        let failures =
            outcome.report.count(of: .error)
            + (invocation.has(.strict) ? outcome.report.count(of: .warning) : 0)
        return failures > 0 ? .findings : .success
    }

    func fail(with error: any Error) -> ExitStatus {
        try? reporter.print(outcome(of: error))
        return .couldNotRun
    }

    func outcome(of error: any Error) -> Reporter.Outcome {
        var report = Report()
        report.add((error as? BookError)?.findings ?? [])
        return Reporter.Outcome(report: report, failure: error)
    }

    /// Applies the fixes that `findings` carry, says what it did, and returns those that it fixed.
    ///
    /// Throws, after editing the other files, if a file has been saved since `book` read it.
    func fix(_ findings: [Finding], in book: CheckedBook) throws -> [Finding] {
        func shown(_ file: String) -> String { console.display(location.absolute(file)) }
        let outcome = try editor.apply(findings, in: book)
        for file in outcome.readOnly {
            reporter.say("\(shown(file)): not changed, because it is read-only")
        }
        for diagnostic in outcome.fixed.map(\.diagnostic) {
            let place = "\(shown(diagnostic.span.file)):\(diagnostic.span.start.line)"
            let change =
                switch diagnostic.rule {
                case .sampleOutput: "wrote what the sample prints"
                case .diagramMismatch: "drew the program's run"
                default: diagnostic.fix?.message
                }
            reporter.say(
                "\(place): fixed: \(change ?? diagnostic.message) [\(diagnostic.rule.rawValue)]")
        }
        guard outcome.changed.isEmpty else {
            let files = outcome.changed.map { "'\(shown($0))'" }.listed()
            let (subject, verb) = outcome.changed.count == 1 ? ("it", "was") : ("they", "were")
            throw BookError(
                """
                \(files) changed while the command ran, so \(subject) \(verb) not edited; run the \
                command again
                """
            )
        }
        return outcome.fixed
    }
}
