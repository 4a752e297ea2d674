import Foundation
import Host

/// A temporary folder that goes away with this object.
package final class ScratchFolder: Sendable {
    package let url = FileManager.default.temporaryDirectory.resolvingSymlinksInPath()
        .appending(path: "patternbook-test-" + UUID().uuidString)

    package var path: String { url.path }

    package init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        for (name, text) in files { try write(name, text) }
    }

    deinit {
        try? FileManager.default.removeItem(at: url)
    }

    package func write(_ name: String, _ text: String) throws {
        let file = url.appending(path: name)
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }

    /// Returns its path. Another process writes it: a child that some other test starts while we
    /// had it open would inherit the descriptor, and the system refuses to run a file that is open
    /// for writing.
    package func writeScript(_ name: String, _ commands: String) throws -> String {
        let script = path + "/" + name
        var writer = Subprocess(
            "/bin/sh", arguments: ["-ec", #"cat > "$0"; chmod 755 "$0""#, script])
        writer.input = Array("#!/bin/sh\n\(commands)\n".utf8)
        guard try writer.run().ending == .exited(0) else { throw FileError(script, code: EIO) }
        return script
    }

    package func read(_ name: String) throws -> String {
        String(decoding: try Data(contentsOf: url.appending(path: name)), as: UTF8.self)
    }

    package func has(_ name: String) -> Bool {
        FileManager.default.fileExists(atPath: url.appending(path: name).path)
    }

    package func remove(_ name: String) throws {
        try FileManager.default.removeItem(at: url.appending(path: name))
    }
}

extension ScratchFolder {
    /// Everything under one of its folders, by relative path. A folder has no bytes.
    package func snapshot(of folder: String) throws -> [String: Data?] {
        let root = url.appending(path: folder)
        let names = try FileManager.default.subpathsOfDirectory(atPath: root.path)
        return Dictionary(
            uniqueKeysWithValues: names.map {
                ($0, try? Data(contentsOf: root.appending(path: $0)))
            })
    }

    /// The paths at which two of its folders differ.
    package func differences(between first: String, and second: String) throws -> [String] {
        let (left, right) = (try snapshot(of: first), try snapshot(of: second))
        return Set(left.keys).union(right.keys).filter { left[$0] != right[$0] }.sorted()
    }
}
