import BookModel
import Host

/// A local SwiftPM package whose libraries the book's samples may import.
package struct BookPackage: Sendable {
    /// Outside `Sources`, only these files are hashed. A book may be inside its package, and an
    /// edit to a chapter must not count as a change to the library.
    private static let sourceExtensions: Set = [
        "swift", "c", "h", "m", "mm", "cc", "cpp", "hpp", "s", "modulemap", "resolved",
    ]

    /// The package's folder, and then those of the packages that it depends on by path. All are
    /// absolute.
    let folders: [String]
    /// Where `book.yml` names it.
    let span: SourceSpan
    /// A hash of all files that its libraries are built from.
    let hash: ContentHash

    /// A dependency outside `boundary` is not read.
    package init(in folder: String, within boundary: String, span: SourceSpan) {
        var folders = [folder]
        var read = 0
        while read < folders.count {
            folders += Self.localDependencies(of: folders[read]).filter {
                !folders.contains($0) && Path.isInside($0, boundary)
            }
            read += 1
        }
        self.folders = folders
        self.span = span
        hash = ContentHash(of: folders.flatMap { Self.contents(of: $0, takingAll: false) })
    }

    /// What the sandbox may show of it. A hidden name, such as `.git`, may hold secrets, and a link
    /// may lead anywhere.
    var visiblePaths: [String] {
        folders.flatMap { folder in
            Disk.names(in: folder).filter { !$0.hasPrefix(".") }.map { folder + "/" + $0 }
        }
        .filter { Disk.realPath($0) == $0 }
    }

    private static func localDependencies(of folder: String) -> [String] {
        let manifest = String(
            decoding: (try? Disk.read(folder + "/Package.swift")) ?? [], as: UTF8.self)
        return manifest.matches(of: /\.package\([^()]*?path:\s*"([^"]+)"/)
            .compactMap { Disk.realPath(Path.join(folder, String($0.1))) }
            .filter { Disk.kind(of: $0 + "/Package.swift") == .file }
    }

    private static func contents(of folder: String, takingAll: Bool) -> [String] {
        Disk.names(in: folder).sorted().filter { !$0.hasPrefix(".") }.flatMap { name -> [String] in
            let path = folder + "/" + name
            if Disk.kind(of: path, followingLinks: false) == .folder {
                let inside = contents(of: path, takingAll: takingAll || name == "Sources")
                return inside.isEmpty ? [] : [name] + inside
            }
            guard takingAll || sourceExtensions.contains(Path.fileExtension(of: name)),
                Disk.kind(of: path) == .file
            else { return [] }
            return [name, ContentHash((try? Disk.read(path)) ?? []).hex]
        }
    }
}
