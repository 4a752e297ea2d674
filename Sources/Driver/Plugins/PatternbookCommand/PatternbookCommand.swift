import Foundation
import PackagePlugin

/// `swift package patternbook ARGUMENTS`, for a package that depends on this one.
@main
struct PatternbookCommand: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        // Were the executable a dependency of this plugin, SwiftPM would compile all of it a second
        // time as a host tool, in every `swift build` and `swift test`. This way it is also the one
        // that `swift run` builds.
        let build = try packageManager.build(
            .product("patternbook"), parameters: .init(configuration: .inherit, echoLogs: true))
        guard build.succeeded,
            let tool = build.builtArtifacts.first(where: { $0.kind == .executable })
        else {
            return Diagnostics.error("patternbook could not be built")
        }
        try replaceThisProcess(with: [tool.url.path] + arguments)
    }

    /// A child process would miss the signal that SwiftPM sends on Ctrl-C, and `serve` would run
    /// on.
    private func replaceThisProcess(with command: [String]) throws {
        // Plugins run on a thread that blocks signals, and a program inherits that.
        var noSignals = sigset_t()
        sigemptyset(&noSignals)
        pthread_sigmask(SIG_SETMASK, &noSignals, nil)
        execv(command[0], command.map { strdup($0) } + [nil])
        throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .ENOEXEC)
    }
}
