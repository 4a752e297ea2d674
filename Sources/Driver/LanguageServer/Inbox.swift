import Foundation

/// What has happened and has not been handled yet. Any thread may add to it.
final class Inbox: @unchecked Sendable {
    enum Event {
        case message(Message)
        case malformed(ResponseError)
        case filesChanged(Set<String>)
        /// The client has closed its end.
        case closed
    }

    /// Guards `events`.
    private let condition = NSCondition()
    private var events: [Event] = []
    private var isInterrupting = false

    /// `interrupts` says that the event makes a check of a whole book useless.
    func add(_ event: Event, interrupts: Bool = false) {
        condition.withLock {
            events.append(event)
            isInterrupting = isInterrupting || interrupts
            condition.signal()
        }
    }

    /// Waits until there is at least one.
    func takeAll() -> [Event] {
        condition.withLock {
            while events.isEmpty { condition.wait() }
            defer { (events, isInterrupting) = ([], false) }
            return events
        }
    }

    var hasInterruption: Bool { condition.withLock { isInterrupting } }

    /// Whether the client has changed a document since the last `takeAll`.
    var hasEdit: Bool {
        condition.withLock {
            events.contains {
                guard case .message(let message) = $0 else { return false }
                return message.method == "textDocument/didChange"
            }
        }
    }
}
