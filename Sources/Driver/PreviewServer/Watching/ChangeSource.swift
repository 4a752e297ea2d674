/// Something that can tell when files change.
protocol ChangeSource: Sendable {
    /// In place of the earlier scope.
    func watch(_ scope: WatchScope)
    /// The paths that have changed since the last call, waiting about that long for one. A folder
    /// stands for anything in it.
    func changes(withinMilliseconds timeout: Int) -> Set<String>
    /// Whether the scope is, or has grown to be, more than it can watch.
    var isOverrun: Bool { get }
}
