/// Why an outside program gave no answer. The machine is the cause, so this is never cached.
package enum ToolFailure: Error, Hashable, Sendable {
    case notInstalled
    /// With the reason, to follow a colon.
    case failed(String)
}

extension Subprocess.Outcome {
    /// How a failed program ended, with the last line of its standard error.
    package var reasonForFailure: String {
        let cause =
            switch ending {
            case .exited(let status): "it ended with status \(status)"
            case .signalled(let number): "it was stopped by signal \(number)"
            case .timedOut: "it took too long"
            case .tooMuchOutput: "it wrote too much"
            }
        let lastLine = String(decoding: errors, as: UTF8.self).split(whereSeparator: \.isNewline)
            .last
        return cause + (lastLine.map { " (\($0.prefix(300)))" } ?? "")
    }
}
