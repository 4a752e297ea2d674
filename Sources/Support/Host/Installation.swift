import Foundation

/// Finds what is installed along with the program without being part of it, such as Python
/// packages.
package enum Installation {
    /// The folders of that name that exist, the preferred one first.
    package static func folders(named name: String) -> [String] {
        folders(
            named: name, program: Bundle.main.executablePath.flatMap(Disk.realPath) ?? "/",
            environment: ProcessInfo.processInfo.environment)
    }

    static func folders(named name: String, program: String, environment: [String: String])
        -> [String]
    {
        // An installed program is PREFIX/bin/patternbook, and one that SwiftPM built is in
        // .build/TRIPLE/release.
        let prefixes = [
            program + "/../..", program + "/../../..", environment["HOME"].map { $0 + "/.local" },
        ]
        let libraries =
            [environment["PATTERNBOOK_LIBRARIES"]]
            + prefixes.map { $0.map { $0 + "/lib/patternbook" } }
        // A relative folder could be the book's, whose code is not to be run.
        return libraries.compactMap { $0 }.filter { $0.hasPrefix("/") }
            .map { URL(fileURLWithPath: $0 + "/" + name).standardized.path }
            .filter { Disk.kind(of: $0) == .folder }
    }
}
