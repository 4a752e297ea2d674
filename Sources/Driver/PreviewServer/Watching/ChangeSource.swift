/// Something that can tell when files change.
protocol ChangeSource: Sendable {
    /// In place of the earlier scope.
    func watch(_ scope: WatchScope)
    /// Whether something has changed since the last call, waiting about that long for it.
    func hasChanges(withinMilliseconds patience: Int) -> Bool
    /// Whether the scope is, or has grown to be, more than it can watch.
    var isOverrun: Bool { get }
}
