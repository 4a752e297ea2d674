import Foundation

/// Files by path. POSIX calls are used directly: a build makes thousands, and Foundation's cost
/// several times as much.
package enum Disk {
    package enum Kind: Sendable {
        case file, folder, symbolicLink, other
    }

    package static func kind(of path: String, followingLinks: Bool = true) -> Kind? {
        var status = stat()
        guard (followingLinks ? stat(path, &status) : lstat(path, &status)) == 0 else { return nil }
        return switch status.st_mode & S_IFMT {
        case S_IFREG: .file
        case S_IFDIR: .folder
        case S_IFLNK: .symbolicLink
        default: .other
        }
    }

    /// It reads the permission bits, because `access` says that root may write anywhere.
    package static func isMarkedReadOnly(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & 0o222 == 0
    }

    /// The absolute path with every symbolic link followed, if there is such a file.
    package static func realPath(_ path: String) -> String? {
        try? resolve(path)
    }

    /// As `realPath`, with the reason where there is none.
    package static func resolve(_ path: String) throws(FileError) -> String {
        guard let resolved = realpath(path, nil) else { throw FileError(path) }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// Throws unless this process may read the file, or list the folder and reach what is in it.
    package static func checkIsReadable(_ path: String) throws(FileError) {
        let needs = kind(of: path) == .folder ? R_OK | X_OK : R_OK
        guard access(path, needs) == 0 else { throw FileError(path) }
    }

    /// The real path of what may not exist yet, as an output folder may not. `path` is absolute and
    /// has no `..`.
    package static func intendedPath(_ path: String) -> String {
        if let real = realPath(path) { return real }
        let (folder, name) = (
            (path as NSString).deletingLastPathComponent, (path as NSString).lastPathComponent
        )
        return folder == path
            ? path : (intendedPath(folder) as NSString).appendingPathComponent(name)
    }

    /// Reads at most `limit` bytes.
    package static func read(_ path: String, limit: Int = .max) throws(FileError) -> [UInt8] {
        // Without O_NONBLOCK, opening a named pipe would wait for ever.
        let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw FileError(path) }
        defer { close(descriptor) }
        var status = stat()
        guard fstat(descriptor, &status) == 0 else { throw FileError(path) }
        guard status.st_mode & S_IFMT != S_IFDIR else { throw FileError(path, code: EISDIR) }
        let size = min(Int(status.st_size), limit)
        var failure: FileError?
        let bytes = [UInt8](unsafeUninitializedCapacity: size) { buffer, filled in
            while filled < size, let base = buffer.baseAddress {
                let count = Foundation.read(descriptor, base + filled, size - filled)
                if count < 0 { failure = FileError(path) }
                if count <= 0 { break }
                filled += count
            }
        }
        if let failure { throw failure }
        return bytes
    }
}
