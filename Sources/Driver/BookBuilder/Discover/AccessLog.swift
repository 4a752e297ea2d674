import BookModel
import Synchronization

/// Records which of a book's files were asked for, and which could not be read.
final class AccessLog: Sendable {
    private let reasons = Mutex<[String: String]>([:])
    private let hidden = Mutex<Set<String>>([])
    private let read = Mutex<Set<String>>([])

    /// An error for each file that could not be read.
    var findings: [Diagnostic] {
        reasons.withLock { $0 }.sorted { $0.key < $1.key }.map { file, reason in
            Diagnostic(
                .encoding, "this file \(AccessFailure.unreadable(reason))",
                at: SourceSpan(file: file))
        }
    }

    /// The absolute paths that were asked for, found or not, with a name in them that starts with a
    /// dot.
    var hiddenPaths: Set<String> { hidden.withLock { $0 } }

    func note(unreadable file: String, reason: String) {
        reasons.withLock { $0[file] = reason }
    }

    /// The real paths of the files that were read for the book as a whole, such as its settings and
    /// the files that it copies. What only chapters read is in `SourceFiles`.
    var readPaths: Set<String> { read.withLock { $0 } }

    func note(read path: String) {
        read.withLock { _ = $0.insert(path) }
    }

    func note(hidden path: String) {
        hidden.withLock { _ = $0.insert(path) }
    }
}
