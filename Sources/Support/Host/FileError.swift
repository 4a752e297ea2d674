import Foundation

/// A file that could not be read or written, in words for the user.
package struct FileError: Error, Equatable, CustomStringConvertible {
    package let path: String
    package let code: Int32

    package init(_ path: String, code: Int32 = errno) {
        self.path = path
        self.code = code
    }

    /// Whether the path simply leads to nothing, as opposed to something that the system would not
    /// or could not give.
    package var isAbsence: Bool { [ENOENT, ENOTDIR, ELOOP, ENAMETOOLONG].contains(code) }
    package var reason: String { String(cString: strerror(code)).lowercased() }
    package var description: String { "\(path): \(reason)" }
}
