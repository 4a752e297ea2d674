import Foundation

/// All that a child has started, in its process group or out of it, as Foundation's `Process`
/// starts programs.
///
/// They are known by the session that the child leads. On Linux, one that makes a session of its
/// own is still known by a variable that it inherits.
struct Descendants: Sendable {
    /// The name of an environment variable that is unique to this child.
    let variable = "PATTERNBOOK_CHILD_" + UUID().uuidString.filter(\.isHexDigit)

    func end(ofSession session: pid_t) {
        var ended: Set<pid_t> = []
        // One of them may start another before the signal reaches it.
        while true {
            let found = Self.allProcesses.filter {
                !ended.contains($0) && (getsid($0) == session || hasVariable($0))
            }
            if found.isEmpty { return }
            for process in found { kill(process, SIGKILL) }
            ended.formUnion(found)
        }
    }

    #if canImport(Darwin)
        private static var allProcesses: [pid_t] {
            var processes = [pid_t](
                repeating: 0, count: Int(max(0, proc_listallpids(nil, 0))) + 256)
            let count = processes.withUnsafeMutableBytes {
                proc_listallpids($0.baseAddress, Int32($0.count))
            }
            return processes.prefix(Int(max(0, count))).filter { $0 > 0 }
        }

        private func hasVariable(_ process: pid_t) -> Bool { false }
    #else
        private static var allProcesses: [pid_t] {
            ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap {
                pid_t($0)
            }
        }

        private func hasVariable(_ process: pid_t) -> Bool {
            guard let file = FileHandle(forReadingAtPath: "/proc/\(process)/environ") else {
                return false
            }
            defer { try? file.close() }
            return (try? file.readToEnd())?.range(of: Data(variable.utf8)) != nil
        }
    #endif
}
