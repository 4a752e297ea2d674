import BookModel
import Synchronization

/// The text that an editor has for its open files, by real path. It takes the place of the disk's.
package final class UnsavedFiles: Sendable {
    private let files = Mutex<[String: [UInt8]]>([:])

    package init() {}

    var isEmpty: Bool { files.withLock { $0.isEmpty } }

    subscript(path: String) -> [UInt8]? {
        get { files.withLock { $0[path] } }
        set { files.withLock { $0[path] = newValue } }
    }

    func names(in folder: String) -> [String] {
        files.withLock { $0.keys.filter { Path.folder(of: $0) == folder }.map(Path.name) }
    }
}
