import Foundation
import Synchronization

/// Finds changes by looking at every file again, where the system will not report them.
final class PollingSource: ChangeSource {
    private struct Stamp: Equatable {
        var modified: Date?
        var size: Int?
        var inode: Int?
    }

    private let state = Mutex<(scope: WatchScope, stamps: [String: Stamp], isDirty: Bool)>(
        (WatchScope(), [:], false))

    var isOverrun: Bool { false }

    func watch(_ scope: WatchScope) {
        state.withLock { state in
            let stamps = Self.stamps(in: scope)
            state = (scope, stamps, state.isDirty || Self.stamps(in: state.scope) != state.stamps)
        }
    }

    func hasChanges(withinMilliseconds patience: Int) -> Bool {
        Thread.sleep(forTimeInterval: Double(patience) / 1000)
        return state.withLock { state in
            let stamps = Self.stamps(in: state.scope)
            defer { state = (state.scope, stamps, false) }
            return state.isDirty || stamps != state.stamps
        }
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
