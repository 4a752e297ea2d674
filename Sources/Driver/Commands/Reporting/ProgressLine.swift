import Dispatch
import Synchronization

/// One line on a terminal that shows the current stage. Quick work shows nothing.
///
/// A timer draws it, so that it also moves while one long step, such as printing a PDF, has nothing
/// to report.
final class ProgressLine: Sendable {
    private struct Stage {
        var activity: String
        var done: Int
        var total: Int
        var start = ContinuousClock.now
    }

    private struct State {
        var stage: Stage?
        var drawn: String?
        var hasTimer = false
    }

    private static let eraseLine = "\r\u{1B}[K"
    private static let barWidth = 24

    private let state = Mutex(State())
    private let write: (@Sendable (String) -> Void)?

    /// Without `write`, as when there is no terminal, it does nothing.
    init(write: (@Sendable (String) -> Void)?) {
        self.write = write
    }

    /// A stage starts when `done` is 0, and is over when `done` reaches `total`.
    func show(_ activity: String, done: Int, total: Int) {
        guard write != nil else { return }
        state.withLock { state in
            if done == 0 || state.stage?.activity != activity || state.stage?.total != total {
                state.stage = Stage(activity: activity, done: done, total: total)
            }
            // Workers may report out of order.
            let furthest = max(done, state.stage?.done ?? 0)
            state.stage?.done = furthest
            if !state.hasTimer { startTimer(&state, milliseconds: 250) }
        }
    }

    func clear() {
        state.withLock { state in
            state.stage = nil
            draw(&state)
        }
    }

    /// Draws the line as it should be now. The timer goes on while a stage is running.
    func tick() {
        state.withLock { state in
            state.hasTimer = false
            draw(&state)
            if state.drawn != nil { startTimer(&state, milliseconds: 80) }
        }
    }

    private func startTimer(_ state: inout State, milliseconds: Int) {
        state.hasTimer = true
        DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(milliseconds)) {
            [weak self] in
            self?.tick()
        }
    }

    private func draw(_ state: inout State) {
        let text = state.stage.flatMap(Self.text)
        if text != state.drawn { write?(Self.eraseLine + (text ?? "")) }
        state.drawn = text
    }

    private static func text(for stage: Stage) -> String? {
        guard stage.done < stage.total else { return nil }
        let seconds = stage.start.duration(to: .now).components.seconds
        let time = seconds > 0 ? " (\(seconds) s)" : ""
        guard stage.total > 1 else { return stage.activity + time }
        let filled = barWidth * stage.done / stage.total
        let bar =
            String(repeating: "#", count: filled) + String(repeating: ".", count: barWidth - filled)
        return "\(stage.activity) [\(bar)] \(stage.done)/\(stage.total)\(time)"
    }
}
