import Foundation

extension Disk {
    private static let partialPrefix = ".pb-"

    /// Writes beside `path` and renames, so that the file is always whole. Missing folders are
    /// made, and a file that is replaced keeps its permissions and, if this process may set it, its
    /// owner.
    package static func write(_ bytes: [UInt8], to path: String) throws(FileError) {
        try write(to: path) { write in write(bytes) }
    }

    /// The same, for a file that `produce` hands over in pieces.
    package static func write(to path: String, produce: (_ write: ([UInt8]) -> Void) -> Void)
        throws(FileError)
    {
        let partial = partialPath(for: path)
        let flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW
        var descriptor = open(partial, flags, 0o666)
        if descriptor < 0, errno == ENOENT {
            try makeFolder((path as NSString).deletingLastPathComponent)
            descriptor = open(partial, flags, 0o666)
        }
        guard descriptor >= 0 else { throw FileError(path) }
        var replaced = stat()
        if stat(path, &replaced) == 0 {
            _ = fchown(descriptor, replaced.st_uid, replaced.st_gid)
            fchmod(descriptor, replaced.st_mode & 0o7777)
        }
        var failure: FileError?
        produce {
            if failure == nil, !write($0, toDescriptor: descriptor) { failure = FileError(path) }
        }
        guard close(descriptor) == 0, failure == nil, rename(partial, path) == 0 else {
            let failure = failure ?? FileError(path)
            unlink(partial)
            throw failure
        }
    }

    /// Whether a file has exactly these bytes. It reads no further than the first difference.
    package static func file(_ path: String, consistsOf parts: some Sequence<[UInt8]>) -> Bool {
        guard kind(of: path) == .file, let file = FileHandle(forReadingAtPath: path) else {
            return false
        }
        func next(_ count: Int) -> Data { (try? file.read(upToCount: count)) ?? Data() }
        return parts.allSatisfy { $0.isEmpty || next($0.count) == Data($0) } && next(1).isEmpty
    }

    /// Says whether all of it was written. If not, `errno` has the reason.
    package static func write(_ bytes: [UInt8], toDescriptor descriptor: Int32) -> Bool {
        bytes.withUnsafeBytes { buffer in
            var rest = buffer
            while !rest.isEmpty {
                let count = Foundation.write(descriptor, rest.baseAddress, rest.count)
                if count < 0, errno == EINTR { continue }
                if count < 0 { return false }
                rest = UnsafeRawBufferPointer(rebasing: rest[count...])
            }
            return true
        }
    }

    /// Whether the file's permissions allow an edit. A read-only file is not edited even by root.
    package static func isEditable(_ path: String) -> Bool {
        !isMarkedReadOnly(path) && access(path, W_OK) == 0
    }

    /// Changes a file's bytes and nothing else about it. It uses `write` if a new file can have the
    /// same owner and links, and otherwise writes in place.
    package static func edit(_ path: String, to bytes: [UInt8]) throws(FileError) {
        var status = stat()
        guard stat(path, &status) == 0 else { throw FileError(path) }
        let keepsOwner =
            geteuid() == 0 || (status.st_uid == geteuid() && status.st_gid == getegid())
        if keepsOwner, status.st_nlink == 1,
            access((path as NSString).deletingLastPathComponent, W_OK) == 0
        {
            return try write(bytes, to: path)
        }
        try overwrite(path, with: bytes)
    }

    /// If it fails, as on a full disk, the file is put back as it was.
    private static func overwrite(_ path: String, with bytes: [UInt8]) throws(FileError) {
        let old = try read(path)
        let descriptor = open(path, O_WRONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileError(path) }
        defer { close(descriptor) }
        func put(_ part: ArraySlice<UInt8>) -> Bool {
            lseek(descriptor, off_t(part.startIndex), SEEK_SET) >= 0
                && write(Array(part), toDescriptor: descriptor) && fsync(descriptor) == 0
        }
        // The file grows first, so that a lack of room shows before any old byte is replaced.
        let hasGrown = put(bytes.dropFirst(old.count))
        if hasGrown, put(bytes.prefix(old.count)), ftruncate(descriptor, off_t(bytes.count)) == 0 {
            return
        }
        let failure = FileError(path)
        _ = ftruncate(descriptor, off_t(old.count))
        if hasGrown { _ = put(old[...]) }
        throw failure
    }

    /// Where `write` keeps a file until it is whole. The name is fixed, so that what a killed
    /// process left is found.
    package static func partialPath(for path: String) -> String {
        let nameStart =
            path.utf8.lastIndex(of: UInt8(ascii: "/")).map(path.utf8.index(after:))
            ?? path.startIndex
        return path[..<nameStart] + partialPrefix + ContentHash(Array(path.utf8[nameStart...])).hex
    }

    /// Whether any name in the folder could be one that `partialPath` gives.
    package static func hasPartialFiles(in folder: String) -> Bool {
        (try? entries(in: folder))?.contains { $0.name.utf8.starts(with: partialPrefix.utf8) }
            == true
    }

    package static func makeFolder(_ path: String) throws(FileError) {
        if mkdir(path, 0o777) == 0 { return }
        if errno == ENOENT, case let parent = (path as NSString).deletingLastPathComponent,
            !parent.isEmpty
        {
            try makeFolder(parent)
            if mkdir(path, 0o777) == 0 { return }
        }
        let failure = FileError(path, code: errno == EEXIST ? ENOTDIR : errno)
        guard kind(of: path) == .folder else { throw failure }
    }

    /// Removes a file or an empty folder, and says whether it did.
    @discardableResult
    package static func remove(_ path: String) -> Bool {
        Foundation.remove(path) == 0
    }
}
