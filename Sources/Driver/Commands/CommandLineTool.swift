import LanguageServer
import TreeSitterFrontEnd

/// How a run ended, as scripts see it.
package enum ExitStatus: Int32, Sendable {
    case success = 0
    /// Errors were found, or warnings under `--strict`.
    case findings = 1
    case couldNotRun = 2
}

/// The `patternbook` command: arguments in, text and an exit status out.
package struct CommandLineTool {
    static let version = "0.1.0"

    private let console: Console

    package init(console: Console) {
        self.console = console
    }

    package func run(_ arguments: [String]) -> ExitStatus {
        do {
            var status = ExitStatus.success
            switch try ArgumentParser.parse(arguments) {
            case .help(let command): console.write(command.map(Help.text) ?? Help.overview)
            case .version: console.write("patternbook \(Self.version)\n")
            case .run(let invocation):
                console.prepareForInterruption(
                    invocation.command == .serve ? ExitStatus.success.rawValue : nil)
                status = try run(invocation)
            }
            try console.checkWritten()
            return status
        } catch {
            console.report(failure: error)
            return .couldNotRun
        }
    }

    private func run(_ invocation: Invocation) throws -> ExitStatus {
        func onBook(_ action: (BookSession) throws -> ExitStatus) throws -> ExitStatus {
            let session: BookSession
            do {
                session = try BookSession(invocation, console: console)
            } catch  where invocation.options[.format] == ReportFormat.json.rawValue {
                console.write(
                    try JSONReport(diagnostics: [], summary: [:], failure: console.describe(error))
                        .json())
                throw error
            }
            do {
                return try action(session)
            } catch {
                return session.fail(with: error)
            }
        }
        return switch invocation.command {
        case .initialise: try StarterBook(invocation, console: console).write()
        case .importSite: try onBook { try $0.importSite() }
        case .build: try onBook { try $0.build() }
        case .check: try onBook { try $0.check() }
        case .test: try onBook { try $0.test() }
        case .serve: try onBook { try $0.serve() }
        case .lsp:
            // The protocol asks for status 1 if the client leaves without a shutdown.
            LanguageServer.run(
                version: Self.version, options: invocation.buildOptions, read: console.read,
                write: console.write) ? .success : .findings
        case .export: try onBook { try $0.export() }
        case .samples: try onBook { try $0.listSamples() }
        case .explain: try Explanation(invocation, console: console).write()
        case .completions: write(Completions.script(for: invocation.operands[0]))
        case .grammars: write(LanguageLibrary.installed.installer)
        case .man: write(ManualPage.text)
        }
    }

    private func write(_ text: String) -> ExitStatus {
        console.write(text)
        return .success
    }
}
