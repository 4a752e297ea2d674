import Foundation
import Host
import TestSupport
import Testing

struct DiskTests {
    @Test func writingMakesFoldersAndLeavesNothingElse() throws {
        let folder = try ScratchFolder()
        try Disk.write([1, 2, 3], to: folder.path + "/a/b/c")
        #expect(try Disk.read(folder.path + "/a/b/c") == [1, 2, 3])
        #expect(try Disk.read(folder.path + "/a/b/c", limit: 2) == [1, 2])
        #expect(Disk.names(in: folder.path + "/a/b") == ["c"])
    }

    @Test func aReplacedFileKeepsItsPermissions() throws {
        let folder = try ScratchFolder(["run.sh": "old"])
        let path = folder.path + "/run.sh"
        chmod(path, 0o750)
        try Disk.write([], to: path)
        #expect(
            try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int
                == 0o750)
    }

    @Test func aHashOfPiecesIsThatOfTheWhole() {
        let bytes = (0..<5_000).map { UInt8($0 % 251) }
        let running = RunningHash()
        for piece in [bytes[..<3], [], bytes[3..<4_000], bytes[4_000...]] {
            running.add(Array(piece))
        }
        #expect(running.hash == ContentHash(bytes))
    }

    @Test func rememberedFoldersHideNoLink() throws {
        let folder = try ScratchFolder(["real/a": "", "real/b": "", "other/c": ""])
        try FileManager.default.createSymbolicLink(
            atPath: folder.path + "/linked", withDestinationPath: "real")
        try FileManager.default.createSymbolicLink(
            atPath: folder.path + "/real/c", withDestinationPath: "../other/c")
        let paths = RealPaths()
        let found = ["linked/a", "linked/b", "linked/c", "linked", "linked/none"].map {
            try? paths.resolve(folder.path + "/" + $0)
        }
        #expect(
            found == ["real/a", "real/b", "other/c", "real"].map { folder.path + "/" + $0 } + [nil])
        #expect(try Disk.entries(in: folder.path + "/real").first { $0.name == "c" }?.kind != .file)
    }

    @Test func hashesTellWhereOnePartEnds() {
        #expect(ContentHash(of: ["ab", "c"]) != ContentHash(of: ["a", "bc"]))
        #expect(ContentHash(of: ["ab", "c"]) == ContentHash(of: ["ab", "c"]))
    }

    @Test func workersKeepTheOrder() {
        #expect(Workers(count: 4).map(Array(0..<500)) { $0 * 2 } == (0..<500).map { $0 * 2 })
    }
}
