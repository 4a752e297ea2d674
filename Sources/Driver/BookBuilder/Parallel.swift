import Host
import Synchronization

extension BuildOptions {
    /// Does one phase's work on all cores, and tells the user how far it is.
    func inParallel<Item: Sendable, Output: Sendable>(
        _ activity: String, _ items: [Item], _ work: @escaping @Sendable (Item) -> Output
    ) -> [Output] {
        let done = Atomic(0)
        progress(activity, 0, items.count)
        return workers.map(items) { item in
            defer { progress(activity, done.add(1, ordering: .relaxed).newValue, items.count) }
            return work(item)
        }
    }
}
