import Foundation
import Synchronization

/// Finds changes by looking at every file again, where the system will not report them.
final class PollingSource: ChangeSource {
    private struct Stamp: Equatable {
        var modified: Date?
        var size: Int?
        var inode: Int?
    }

    private struct State {
        var scope = WatchScope()
        var stamps: [String: Stamp] = [:]
        /// Found while the scope was replaced, and not reported yet.
        var pending: Set<String> = []

        mutating func takeChanges() -> Set<String> {
            let (old, new) = (stamps, PollingSource.stamps(in: scope))
            defer { (stamps, pending) = (new, []) }
            return pending.union(Set(old.keys).union(new.keys).filter { old[$0] != new[$0] })
        }
    }

    private let state = Mutex(State())

    var isOverrun: Bool { false }

    func watch(_ scope: WatchScope) {
        state.withLock { state in
            let stamps = Self.stamps(in: scope)
            let pending = state.takeChanges()
            state = State(scope: scope, stamps: stamps, pending: pending)
        }
    }

    func changes(withinMilliseconds timeout: Int) -> Set<String> {
        Thread.sleep(forTimeInterval: Double(timeout) / 1000)
        return state.withLock { $0.takeChanges() }
    }

    private static func stamps(in scope: WatchScope) -> [String: Stamp] {
        var stamps: [String: Stamp] = [:]
        scope.walk { path, isFolder in
            // A folder's own time also changes with the files that are ignored.
            let attributes =
                isFolder ? nil : try? FileManager.default.attributesOfItem(atPath: path)
            stamps[path] = Stamp(
                modified: attributes?[.modificationDate] as? Date,
                size: (attributes?[.size] as? NSNumber)?.intValue,
                inode: (attributes?[.systemFileNumber] as? NSNumber)?.intValue)
        }
        return stamps
    }
}
