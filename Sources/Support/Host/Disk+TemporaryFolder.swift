import Foundation

/// The place for temporary files cannot be used.
package struct TemporaryFolderError: Error, Equatable, CustomStringConvertible {
    let cause: FileError

    package var description: String {
        "no temporary folder can be made in '\(cause.path)': \(cause.reason); "
            + "set TMPDIR to a folder that can be written"
    }
}

extension Disk {
    /// Runs `body` with a new private folder, which is removed afterwards.
    package static func withTemporaryFolder<Result>(
        in parent: String = NSTemporaryDirectory(), _ body: (String) throws -> Result
    ) throws -> Result {
        let folder = parent + "/patternbook-" + UUID().uuidString
        guard mkdir(folder, 0o700) == 0 else {
            throw TemporaryFolderError(cause: FileError(parent))
        }
        let registration = Interruption.register { removeTree(folder) }
        defer {
            removeTree(folder)
            registration.cancel()
        }
        return try body(realPath(folder) ?? folder)
    }

    /// Removes a folder of our own with all that it holds, even where a program has taken our
    /// permissions away.
    package static func removeTree(_ path: String) {
        if (try? FileManager.default.removeItem(atPath: path)) != nil { return }
        restoreAccess(to: path)
        try? FileManager.default.removeItem(atPath: path)
    }

    /// Links are not followed: what they lead to is not ours.
    static func restoreAccess(to path: String) {
        guard kind(of: path, followingLinks: false) == .folder else { return }
        chmod(path, 0o700)
        for name in (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] {
            restoreAccess(to: path + "/" + name)
        }
    }
}
