import Foundation

/// The state of the latest build, which threads can wait on. A page that connects late still gets
/// the whole state.
final class LatestBuild: @unchecked Sendable {
    struct State: Equatable, Encodable {
        /// A page with an earlier number reloads. It starts at the time, so that it also grows
        /// across a restart.
        var edition = Int(Date().timeIntervalSince1970 * 1000)
        var findings: [PreviewFinding] = []
    }

    /// Guards the two properties below.
    private let changed = NSCondition()
    private var state = State()
    private var isClosed = false

    var edition: Int {
        changed.withLock { state.edition }
    }

    func publish(findings: [PreviewFinding], reload: Bool) {
        changed.withLock {
            state = State(edition: state.edition + (reload ? 1 : 0), findings: findings)
            changed.broadcast()
        }
    }

    func close() {
        changed.withLock {
            isClosed = true
            changed.broadcast()
        }
    }

    /// Waits for a new state, but gives `known` again at the deadline. Nil once closed.
    func state(after known: State?, until deadline: Date) -> State? {
        changed.withLock {
            while !isClosed, state == known, changed.wait(until: deadline) {}
            return isClosed ? nil : state
        }
    }
}
