import BookModel
import ByteText
import Foundation
import Host

/// The list of files that builds have written to an output folder. Nothing else there is ever
/// replaced or removed.
struct Manifest: Codable, Equatable {
    /// What the folder holds. Writing the one over the other would remove it.
    enum Kind: String, Codable {
        case site, package
    }

    static let fileName = ".patternbook-manifest.json"
    private static let currentVersion = 1

    private var version = currentVersion
    private var kind: Kind?
    private(set) var files: [String]

    init(of kind: Kind, files: some Sequence<String>) {
        self.kind = kind
        self.files = files.sorted()
    }

    init(of kind: Kind, in folder: String) throws {
        let path = folder + "/" + Self.fileName
        guard Disk.kind(of: path, followingLinks: false) != nil else {
            files = []
            return
        }
        let data = Data(try Disk.read(path))
        guard let manifest = try? JSONDecoder().decode(Manifest.self, from: data),
            manifest.version == Self.currentVersion, manifest.files.allSatisfy(Self.isSafe)
        else {
            throw BookError(
                """
                the output folder's \(Self.fileName) is damaged or from a later version, so it is \
                not known which files may be replaced; empty the folder or choose another
                """)
        }
        guard manifest.kind ?? .site == kind else {
            throw BookError(
                """
                the output folder holds a \(manifest.kind ?? .site), which a \(kind) would \
                replace; choose another
                """
            )
        }
        self = manifest
    }

    func write(in folder: String) throws {
        try Disk.write(
            Array(try JSONEncoder.stable.encode(self)) + "\n".utf8, to: folder + "/" + Self.fileName
        )
    }

    /// Whether a build may own this name: it stays inside the folder, and out of `.git`.
    static func isSafe(_ url: String) -> Bool {
        guard !url.isEmpty, url.utf8.first != UInt8(ascii: "/"), url != fileName,
            !url.hasBytes("\0")
        else { return false }
        let hasHiddenName = url.utf8.first == UInt8(ascii: ".") || url.hasBytes("/.")
        return !hasHiddenName
            || !Path.names(in: url).contains { [".", "..", ".git"].contains($0.lowercased()) }
    }
}
