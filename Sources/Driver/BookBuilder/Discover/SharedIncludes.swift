import BookModel
import Host
import MarkdownLoader
import Synchronization

/// The files that chapters include. Each is read, hashed and parsed once, however many chapters
/// take a part of it.
final class SharedIncludes: Sendable {
    struct File: Sendable {
        let bytes: Result<[UInt8], AccessFailure>
        let hash: ContentHash

        init(reading path: String, in location: BookLocation) {
            switch location.readSource(path) {
            case .success(let source): (bytes, hash) = (.success(source.bytes), source.hash)
            case .failure(let failure):
                (bytes, hash) = (.failure(failure), ContentHash(of: [failure.description]))
            }
        }
    }

    let shelf = IncludeCache()
    private let location: BookLocation
    private let files = Mutex<[String: File]>([:])

    init(in location: BookLocation) {
        self.location = location
    }

    subscript(path: String) -> File {
        if let known = files.withLock({ $0[path] }) { return known }
        let file = File(reading: path, in: location)
        // If two threads read it at once, both go on with the same version.
        return files.withLock { files in
            if let first = files[path] { return first }
            files[path] = file
            return file
        }
    }
}
