import BookModel
import Foundation
import Host

/// Detects a failure that the machine caused, such as a full disk. It proves nothing about the
/// code.
enum MachineFault {
    private static let signs = [
        "No space left on device", "Disk quota exceeded", "Read-only file system",
        "Input/output error",
        "Cannot allocate memory", "Too many open files",
        "Error occurred during initialization of VM",
        "insufficient memory for the Java Runtime", "error while loading shared libraries",
    ]
    /// With fewer bytes free, a tool may have failed to write without printing one of `signs`.
    private static let minimumFreeBytes = 1 << 20

    /// `outcome` is that of a step that failed.
    static func finding(_ rule: Rule, for outcome: Subprocess.Outcome, sources: SourceMap)
        -> Diagnostic?
    {
        cause(of: outcome, sources: sources).map {
            Diagnostic(
                rule, "this sample could not be tested on this machine: \($0)", at: sources.whole)
        }
    }

    private static func cause(of outcome: Subprocess.Outcome, sources: SourceMap) -> String? {
        let written = sources.text(of: outcome.errors + outcome.output).lowercased()
        // A sample about handling errors may report one of these on purpose.
        if let sign = signs.first(where: {
            written.contains($0.lowercased()) && !sources.hasCode($0)
        }) {
            return sign
        }
        if outcome.ending == .signalled(SIGKILL) { return "it was killed, as when memory runs out" }
        let disk = try? FileManager.default.attributesOfFileSystem(forPath: sources.folder)
        let room = (disk?[.systemFreeSize] as? NSNumber)?.intValue ?? minimumFreeBytes
        return room < minimumFreeBytes ? "the disk of the temporary folder is full" : nil
    }
}
