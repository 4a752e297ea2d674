import Foundation

/// The state of the latest build, which threads can wait on. A page that connects late still learns
/// all it needs.
final class BuildNews: @unchecked Sendable {
    struct Bulletin: Equatable, Encodable {
        /// A page from an earlier edition reloads. It starts at the time, so that it also grows
        /// across a restart.
        var edition = Int(Date().timeIntervalSince1970 * 1000)
        var findings: [PreviewFinding] = []
    }

    /// Guards the two properties below.
    private let changed = NSCondition()
    private var bulletin = Bulletin()
    private var isClosed = false

    var edition: Int {
        changed.withLock { bulletin.edition }
    }

    func publish(findings: [PreviewFinding], reload: Bool) {
        changed.withLock {
            bulletin = Bulletin(edition: bulletin.edition + (reload ? 1 : 0), findings: findings)
            changed.broadcast()
        }
    }

    func close() {
        changed.withLock {
            isClosed = true
            changed.broadcast()
        }
    }

    /// Waits for news, but gives `known` again at the deadline. Nil once closed.
    func bulletin(after known: Bulletin?, until deadline: Date) -> Bulletin? {
        changed.withLock {
            while !isClosed, bulletin == known, changed.wait(until: deadline) {}
            return isClosed ? nil : bulletin
        }
    }
}
