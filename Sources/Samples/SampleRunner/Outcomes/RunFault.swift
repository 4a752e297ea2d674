import BookModel
import Foundation
import Host
import SequenceAlgorithms

/// Says why a sample did not run to its end.
enum RunFault {
    private static let errorLinesShown = 10
    private static let failuresShown = 10

    /// Empty if it ran to its end.
    static func findings(
        for outcome: Subprocess.Outcome, seconds: Int, sources: SourceMap,
        messages: RunRecipe.Messages
    )
        -> [Diagnostic]
    {
        let ending: String
        switch outcome.ending {
        case .exited(0):
            return uncaught(in: outcome.errors, sources: sources, messages: messages)
        case .exited(let status):
            ending = "exited with status \(status)"
        case .signalled(let signal):
            ending = "crashed: \(cause(of: signal))"
        case .timedOut:
            let message = "this sample was still running after \(seconds) s, and was stopped"
            return [Diagnostic(.limit, message, at: sources.whole, fix: .raiseTimeout)]
        case .tooMuchOutput:
            let message =
                "this sample printed more than \(Launcher.outputLimit >> 20) MiB, and was stopped"
            return [Diagnostic(.limit, message, at: sources.whole)]
        }
        let written = sources.text(of: outcome.errors)
        let frame = sources.span(ofFirstIn: messages.frame?.matches(in: written))
        func finding(_ message: String, at place: SourceSpan?) -> Diagnostic {
            let place = place ?? frame ?? sources.whole
            let origin =
                place.file == sources.whole.file
                ? [] : [Diagnostic.Note("in this sample", at: sources.whole)]
            return Diagnostic(.sampleRun, message, at: place, notes: origin)
        }

        // Some test libraries report on standard output, and some list each failure twice.
        let reports =
            messages.failures?.matches(in: written + sources.text(of: outcome.output)) ?? []
        let failures = reports.prefix(failuresShown)
            .map { finding("a test failed: " + $0.message, at: sources.span(of: $0)) }.distinct()
        // A test library may print the trace of a failure too.
        if let crash = messages.crash?.matches(in: written).last,
            !failures.contains(where: { $0.span == frame })
        {
            let cause = crash.message.trimmingCharacters(in: CharacterSet(charactersIn: ": ."))
            return failures + [
                finding("this sample crashed: " + cause, at: sources.span(of: crash))
            ]
        }
        guard failures.isEmpty else { return failures }
        var unexplained = finding("this sample " + ending, at: nil)
        let lastLines = written.printedLines.suffix(errorLinesShown)
        if !lastLines.isEmpty {
            unexplained.notes.append(
                Diagnostic.Note("it wrote to standard error:\n" + lastLines.joined(separator: "\n"))
            )
        }
        return [unexplained]
    }

    /// The first failure that did not end the program. All of standard error is searched, since it
    /// may be long and the failure may be anywhere.
    private static func uncaught(
        in errors: [UInt8], sources: SourceMap, messages: RunRecipe.Messages
    ) -> [Diagnostic] {
        guard let pattern = messages.uncaught else { return [] }
        let all = NSString(string: String(decoding: errors, as: UTF8.self))
        guard let start = pattern.matches(in: String(all)).first?.range.lowerBound else {
            return []
        }
        let written = sources.text(of: Array(all.substring(from: start).utf8))
        guard let match = pattern.matches(in: written).first else {
            return [
                Diagnostic(
                    .sampleRun, "this sample had a failure that nothing caught", at: sources.whole)
            ]
        }
        let frame = [match.whole, written].lazy.compactMap {
            sources.span(ofFirstIn: messages.frame?.matches(in: $0))
        }
        let place = sources.span(of: match) ?? frame.first ?? sources.whole
        return [
            Diagnostic(
                .sampleRun, "this sample went on after a failure: " + match.message, at: place)
        ]
    }

    private static func cause(of signal: Int32) -> String {
        switch signal {
        case SIGILL, SIGTRAP: "a check failed, as when arithmetic overflows"
        case SIGSEGV, SIGBUS: "a bad memory access, as from endless recursion"
        default: String(cString: strsignal(signal)).lowercased()
        }
    }
}
