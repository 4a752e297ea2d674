import Foundation
import Synchronization

/// What has to be undone when the user presses Ctrl-C: children are in groups of their own, so it
/// does not reach them.
package enum Interruption {
    package struct Registration: Sendable {
        fileprivate let number: Int

        package func cancel() {
            state.withLock { $0.actions[number] = nil }
        }
    }

    private struct State {
        var actions: [Int: @Sendable () -> Void] = [:]
        var nextNumber = 0
        var sources: [any DispatchSourceSignal] = []
    }

    private static let state = Mutex(State())

    package static func register(_ action: @escaping @Sendable () -> Void) -> Registration {
        state.withLock { state in
            state.nextNumber += 1
            state.actions[state.nextNumber] = action
            return Registration(number: state.nextNumber)
        }
    }

    /// From now on a signal to stop runs the registered actions, newest first, and then ends the
    /// process: with `exitStatus` where stopping is the normal way out, and otherwise by that
    /// signal.
    package static func listen(exitStatus: Int32? = nil) {
        for number in [SIGINT, SIGTERM, SIGHUP] {
            signal(number, SIG_IGN)
            state.withLock { state in
                let source = DispatchSource.makeSignalSource(signal: number)
                source.setEventHandler { end(by: number, exitStatus: exitStatus) }
                source.resume()
                state.sources.append(source)
            }
        }
    }

    private static func end(by number: Int32, exitStatus: Int32?) {
        // The lock is never given back, so a thread whose child was just killed stops before it
        // reports that.
        state.withLock { state in
            for (_, action) in state.actions.sorted(by: { $0.key > $1.key }) { action() }
            if let exitStatus { _exit(exitStatus) }
            signal(number, SIG_DFL)
            kill(getpid(), number)
            sleep(1)
            _exit(128 + number)
        }
    }
}
