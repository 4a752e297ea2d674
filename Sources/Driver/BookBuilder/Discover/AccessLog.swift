import BookModel
import Host
import Synchronization

/// What a command has learnt by asking for a book's files, in whichever phase it asked.
final class AccessLog: Sendable {
    private let reasons = Mutex<[String: String]>([:])
    private let hidden = Mutex<Set<String>>([])
    private let versions = Mutex<[String: Set<ContentHash>]>([:])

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

    func note(read file: String, hash: ContentHash) {
        versions.withLock { _ = $0[file, default: []].insert(hash) }
    }

    /// Whether the file was read as a source, and each time with this content.
    func wasRead(_ file: String, as hash: ContentHash) -> Bool {
        versions.withLock { $0[file] == [hash] }
    }

    func note(hidden path: String) {
        hidden.withLock { _ = $0.insert(path) }
    }
}
