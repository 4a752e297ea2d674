import BookModel
import Host
import MarkdownLoader
import Synchronization

/// The files and folders that chapters are made from.
///
/// Each is read once and then stays the same until the workspace is told of a change. So a save in
/// the middle of a build cannot give a page the text of one version and the colours of another.
final class SourceFiles: Sendable {
    final class File: Sendable {
        let bytes: Result<[UInt8], AccessFailure>
        let hash: ContentHash
        /// Nil if it could not be read.
        fileprivate let realPath: String?
        private let values = Mutex<[ObjectIdentifier: any Sendable]>([:])

        /// It reads one byte more than is allowed, so that the loader can report the limit.
        fileprivate init(reading file: String, in location: BookLocation) {
            let source = location.readWithoutLogging(file, limit: Limits.chapterBytes + 1)
            (bytes, realPath) = (source.map(\.bytes), try? source.get().realPath)
            switch bytes {
            case .success(let bytes): hash = ContentHash(bytes)
            case .failure(let failure): hash = ContentHash(of: [failure.description])
            }
        }

        /// What `make` gives for these bytes. It is made once for each type of value.
        func value<Value: Sendable>(_ make: ([UInt8]) -> Value) -> Result<Value, AccessFailure> {
            bytes.map { bytes in
                let key = ObjectIdentifier(Value.self)
                if let known = values.withLock({ $0[key] }) {
                    return known as? Value ?? make(bytes)
                }
                let value = make(bytes)
                values.withLock { $0[key] = value }
                return value
            }
        }
    }

    private struct State {
        var files: [String: File] = [:]
        /// The keys of `files` by real path. Symbolic links can give a file several names.
        var names: [String: [String]] = [:]
        var listings: [String: Result<[String], AccessFailure>] = [:]
        var outsideFolders: Set<String> = []
        var includeCache = IncludeCache()
    }

    private let location: BookLocation
    private let state = Mutex(State())

    init(in location: BookLocation) {
        self.location = location
    }

    var includeCache: IncludeCache { state.withLock { $0.includeCache } }

    /// The folders outside the book's own in which something was asked for, as absolute paths.
    var outsideFolders: Set<String> { state.withLock { $0.outsideFolders } }

    subscript(name: String) -> File {
        if let known = state.withLock({ $0.files[name] }) { return known }
        let file = File(reading: name, in: location)
        if file.bytes != .failure(.outOfBounds) {
            noteIfOutside(Path.folder(of: file.realPath ?? location.absolute(name)))
        }
        // If two threads read it at once, both go on with the same version.
        return state.withLock { state in
            if let first = state.files[name] { return first }
            state.files[name] = file
            if let path = file.realPath { state.names[path, default: []].append(name) }
            return file
        }
    }

    /// The files in a folder and below it, without dot-files and `node_modules`.
    func listing(of folder: String) -> Result<[String], AccessFailure> {
        if let known = state.withLock({ $0.listings[folder] }) { return known }
        let realPath = location.confined(folder)
        if realPath != .failure(.outOfBounds) {
            noteIfOutside((try? realPath.get()) ?? location.absolute(folder))
        }
        let listing = realPath.flatMap { path -> Result<[String], AccessFailure> in
            guard Disk.kind(of: path) == .folder else { return .failure(.missing) }
            return Result { () throws(BookError) in try location.visibleFiles(in: folder) }
                .mapError { .unreadable($0.message) }
        }
        state.withLock { $0.listings[folder] = listing }
        return listing
    }

    /// Whether the file has been read, and had this content.
    func wasRead(_ name: String, as hash: ContentHash) -> Bool {
        state.withLock { $0.files[name]?.hash == hash }
    }

    /// Whether the file at a real path has been read, by any name.
    func hasRead(_ path: String) -> Bool {
        state.withLock { $0.names[path] != nil }
    }

    /// Takes the present text of the file at a real path, and returns its names if that differs.
    /// Nil if the file has never been read, or cannot be read now.
    func readAgain(_ path: String) -> [String]? {
        guard let names = state.withLock({ $0.names[path] }) else { return nil }
        let file = File(reading: names[0], in: location)
        guard file.realPath == path else { return nil }
        return state.withLock { state in
            let changed = names.filter { state.files[$0]?.hash != file.hash }
            for name in changed { state.files[name] = file }
            state.includeCache = IncludeCache()
            return changed
        }
    }

    private func noteIfOutside(_ folder: String) {
        guard !Path.isInside(folder, location.root) else { return }
        state.withLock { _ = $0.outsideFolders.insert(folder) }
    }
}
