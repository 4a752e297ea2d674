import Foundation

/// A file that could not be read or written, in words for the user.
package struct FileError: Error, Equatable, CustomStringConvertible {
    package let path: String
    package let code: Int32

    package init(_ path: String, code: Int32 = errno) {
        self.path = path
        self.code = code
    }

    /// Whether the file does not exist, as opposed to existing and being unreadable.
    package var isAbsence: Bool { [ENOENT, ENOTDIR, ELOOP, ENAMETOOLONG].contains(code) }
    package var reason: String { String(cString: strerror(code)).lowercased() }
    package var description: String { "\(path): \(reason)" }
}
