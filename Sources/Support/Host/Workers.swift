import Foundation
import Synchronization

/// Runs work on several cores.
///
/// These are threads rather than tasks because only a thread's stack can be sized: SwiftParser
/// recurses once for each `else if`, and a sample below the size limit overflows the default.
package struct Workers: Sendable {
    package static let available = ProcessInfo.processInfo.activeProcessorCount
    private static let stackBytes = 256 << 20

    package let count: Int

    package init(count: Int = Workers.available) {
        self.count = max(1, count)
    }

    /// The results come in the order of `items`, whatever order they were made in.
    package func map<Item: Sendable, Output: Sendable>(
        _ items: [Item], _ transform: @escaping @Sendable (Item) -> Output
    ) -> [Output] {
        let nextIndex = Atomic(0)
        let outputs = Mutex([Output?](repeating: nil, count: items.count))
        let running = DispatchGroup()
        for _ in 0..<min(count, items.count) {
            running.enter()
            let thread = Thread {
                while case let index = nextIndex.add(1, ordering: .relaxed).oldValue,
                    index < items.count
                {
                    let output = transform(items[index])
                    outputs.withLock { $0[index] = output }
                }
                running.leave()
            }
            thread.stackSize = Self.stackBytes
            thread.start()
        }
        running.wait()
        return outputs.withLock { $0.compactMap { $0 } }
    }

    /// Starts `job` on another core, if there is one, while this thread goes on.
    package func start<Output: Sendable>(_ job: @escaping @Sendable () -> Output) -> Lazy<Output> {
        let output = Lazy(job)
        if count > 1 { DispatchQueue.global().async { _ = output.value } }
        return output
    }
}
