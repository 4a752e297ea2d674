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
    /// Dot-files and dot-folders are passed over, except on the way to one of `hiddenPaths`.
    package func watch(folders: [String], ignoring: [String], hiddenPaths: Set<String> = []) {
        let scope = WatchScope(folders: folders, ignoring: ignoring, hiddenPaths: hiddenPaths)
        state.withLock { state in
            guard scope != state.scope else { return }
            state.scope = scope
            state.source.watch(scope)
            if state.source.isOverrun { state.source = Self.polling(scope) }
        }
    }

    /// Returns at once if something changed since the last call, as during a build.
    package func waitForChange() {
        let source = state.withLock { $0.source }
        while !source.hasChanges(withinMilliseconds: Self.lookMilliseconds) {}
        let deadline = ContinuousClock.now + Self.longestBurst
        while ContinuousClock.now < deadline,
            source.hasChanges(withinMilliseconds: Self.quietMilliseconds)
        {}
        // Before the build that follows, so that the build sees all that the old source missed.
        state.withLock { state in
            if state.source.isOverrun, let scope = state.scope {
                state.source = Self.polling(scope)
            }
        }
    }

    /// For when the system, which allows each user only so many watches, has no more.
    private static func polling(_ scope: WatchScope) -> PollingSource {
        let source = PollingSource()
        source.watch(scope)
        return source
    }
}
