import BookModel
import Synchronization

/// Included files that are already split into lines and parts, so that chapters which share one do
/// that once.
///
/// A path must stand for the same bytes as long as the cache is in use.
package final class IncludeCache: Sendable {
    /// With those that are not UTF-8.
    private let files = Mutex<[String: Result<IncludedFile, Diagnostic>]>([:])

    package init() {}

    func file(at path: String, holding bytes: [UInt8]) -> Result<IncludedFile, Diagnostic> {
        if let known = files.withLock({ $0[path] }) { return known }
        let file = Result { () throws(Diagnostic) in IncludedFile(try SourceFile(bytes, name: path))
        }
        files.withLock { $0[path] = file }
        return file
    }
}
