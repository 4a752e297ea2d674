import Synchronization

/// Waits for an author to save.
package final class FolderWatcher: Sendable {
    /// A save is several changes in a row, and ends with this much quiet.
    private static let quietMilliseconds = 4
    /// A program that writes without a pause must not put off the build for ever.
    private static let longestBurst = Duration.milliseconds(200)
    /// How often a source looks for what the system does not report.
    private static let lookMilliseconds = 100

    private let state: Mutex<(source: any ChangeSource, scope: WatchScope?)>

    package convenience init() {
        #if os(Linux)
            self.init(source: InotifySource() ?? PollingSource())
        #else
            self.init(source: PollingSource())
        #endif
    }

    init(source: any ChangeSource) {
        state = Mutex((source, nil))
    }

    /// Watches these folders and all below them, in place of the earlier ones. No change is lost in
    /// between.
    ///
    /// Dot-files and dot-folders are skipped, except on the way to one of `hiddenPaths`.
    /// Returns whether that differs from what was watched before.
    @discardableResult
    package func watch(folders: [String], ignoring: [String], hiddenPaths: Set<String> = []) -> Bool
    {
        let scope = WatchScope(folders: folders, ignoring: ignoring, hiddenPaths: hiddenPaths)
        return state.withLock { state in
            guard scope != state.scope else { return false }
            state.scope = scope
            state.source.watch(scope)
            if state.source.isOverrun { state.source = Self.polling(scope) }
            return true
        }
    }

    /// The paths that have changed since the last call. It waits until there is one.
    package func waitForChanges() -> Set<String> {
        while true {
            let paths = changes()
            if !paths.isEmpty { return paths }
        }
    }

    /// As `waitForChanges`, but it gives up after a short time.
    package func changes() -> Set<String> {
        let source = state.withLock { $0.source }
        var paths = source.changes(withinMilliseconds: Self.lookMilliseconds)
        let deadline = ContinuousClock.now + Self.longestBurst
        while !paths.isEmpty, ContinuousClock.now < deadline {
            let more = source.changes(withinMilliseconds: Self.quietMilliseconds)
            if more.isEmpty { break }
            paths.formUnion(more)
        }
        // Before the build that follows, so that the build sees all that the old source missed.
        state.withLock { state in
            guard state.source.isOverrun, let scope = state.scope else { return }
            state.source = Self.polling(scope)
            paths.formUnion(scope.roots)
        }
        return paths
    }

    /// For when the system, which allows each user only so many watches, has no more.
    private static func polling(_ scope: WatchScope) -> PollingSource {
        let source = PollingSource()
        source.watch(scope)
        return source
    }
}
