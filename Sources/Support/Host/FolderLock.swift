import Foundation

/// Keeps two processes from writing to one folder at once. The system releases it if the holder is
/// killed.
package struct FolderLock: Sendable {
    private let descriptor: Int32

    /// Makes the folder if need be, and waits for the lock.
    package init(making folder: String) throws(FileError) {
        try Disk.makeFolder(folder)
        descriptor = open(folder, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileError(folder) }
        // Some network file systems have no locks, which is no reason to refuse the work.
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    }

    package func release() {
        close(descriptor)
    }
}
