import Foundation
import TestSupport
import Testing

@testable import Host

struct TemporaryFolderTests {
    @Test func aMissingPlaceIsNamedWithItsCure() throws {
        let folder = try ScratchFolder()
        let error = #expect(throws: TemporaryFolderError.self) {
            try Disk.withTemporaryFolder(in: folder.path + "/gone") { _ in }
        }
        #expect(
            error?.description.contains("/gone': no such file or directory; set TMPDIR") == true)
    }

    @Test func aReadOnlyFolderGoesToo() throws {
        let path = try Disk.withTemporaryFolder { folder in
            try Disk.write([], to: folder + "/a/b/file")
            chmod(folder + "/a/b", 0o500)
            chmod(folder + "/a", 0)
            return folder
        }
        #expect(Disk.kind(of: path) == nil)
    }

    /// Root can remove anything, so the test above proves nothing where root runs it.
    @Test func accessIsRestoredButNotThroughALink() throws {
        let folder = try ScratchFolder(["ours/a/b/file": "", "theirs/file": ""])
        symlink(folder.path + "/theirs", folder.path + "/ours/link")
        let folders = ["ours/a/b", "ours/a", "theirs"].map { folder.path + "/" + $0 }
        for path in folders { chmod(path, 0o500) }
        Disk.restoreAccess(to: folder.path + "/ours")
        #expect(folders.map(Disk.isMarkedReadOnly) == [false, false, true])
        chmod(folders[2], 0o700)
    }
}
