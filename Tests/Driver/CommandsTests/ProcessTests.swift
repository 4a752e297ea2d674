import Foundation
import Host
import TestSupport
import Testing

/// What can only be seen from outside the process.
struct ProcessTests {
    private final class Marker {}

    static let binary = [
        Bundle(for: Marker.self).bundleURL,
        Bundle(for: Marker.self).bundleURL.deletingLastPathComponent(),
    ]
    .map { $0.appending(path: "patternbook").path }.first { Disk.kind(of: $0) == .file }

    /// `$0` in the script is the binary.
    @discardableResult
    func shell(_ script: String, in book: ScratchFolder, killedAfter limit: Duration? = nil) throws
        -> Subprocess.Outcome
    {
        var shell = Subprocess("/bin/sh", arguments: ["-c", script, try #require(Self.binary)])
        (shell.folder, shell.timeLimit) = (book.path, limit)
        return try shell.run()
    }

    func write(revision: Int, to book: ScratchFolder) throws {
        try? book.remove("content")
        for number in revision..<revision + 12 {
            let words = String(repeating: "word\(revision) ", count: number * 300)
            try book.write("content/part\(number % 3)/c\(number).md", "# C\(number)\n\n\(words)\n")
        }
    }

    func expectTheNextBuildMends(_ book: ScratchFolder, revision: Int) throws {
        try write(revision: revision, to: book)
        #expect(
            try shell(#""$0" build && rm -rf clean && "$0" build --no-cache -o clean"#, in: book)
                .ending == .exited(0))
        #expect(try book.differences(between: "site", and: "clean") == [])
    }

    /// A limit on the size of files stops the build in the middle of a write, each time in another.
    @Test(arguments: [true, false])
    func aBuildStoppedByAFullDiskOrKilledWhileWritingIsMended(isKilled: Bool) throws {
        let book = try ScratchFolder()
        for (revision, blocks) in [1, 8, 24, 40].enumerated() {
            try write(revision: revision + 5, to: book)
            let outcome = try shell(
                #"\#(isKilled ? "" : "trap '' XFSZ;") ulimit -c 0; ulimit -f \#(blocks); exec "$0" build --no-cache"#,
                in: book)
            #expect(outcome.ending == (isKilled ? .signalled(SIGXFSZ) : .exited(2)))
            try expectTheNextBuildMends(book, revision: revision)
        }
    }

    @Test func aBuildKilledAtAnyMomentIsMended() throws {
        let book = try ScratchFolder()
        for revision in 1...8 {
            try write(revision: revision + 5, to: book)
            try shell(
                #"exec "$0" build"#, in: book, killedAfter: .milliseconds(revision * revision * 6))
            try expectTheNextBuildMends(book, revision: revision)
        }
    }

    @Test func theTimeZoneAndTheLocaleMakeNoDifference() throws {
        let book = try ScratchFolder([
            "content/I.md": "---\ndate: 2020-01-01\n---\n# İI\n", "content/é.md": "x",
        ])
        let build = #""$0" build --no-cache --base-url https://example.org -o"#
        try shell(
            "TZ=Asia/Tokyo LC_ALL=tr_TR.UTF-8 \(build) one; TZ=UTC LC_ALL=C \(build) two", in: book)
        #expect(book.has("one/feed.xml"))
        #expect(try book.differences(between: "one", and: "two") == [])
    }

    @Test func withoutItsProgramsABookStillBuildsAndCatchesUpLater() throws {
        let book = try ScratchFolder([
            "a.md": "```dot\ndigraph { a -> b }\n```\n\n```dot\ndigraph { c }\n```\n"
        ])
        let without = try shell(#"PATH=/nowhere "$0" build"#, in: book)
        #expect(without.ending == .exited(0))
        #expect(
            String(decoding: without.errors, as: UTF8.self).ranges(of: "[tool-missing]").count == 1)
        #expect(try book.read("site/a.html").contains("digraph"))
        try shell(#""$0" build"#, in: book)
        #expect(try !book.read("site/a.html").contains("digraph"))
    }

    @Test func testingWithoutACompilerCannotRun() throws {
        let outcome = try shell(
            #"PATH=/nowhere "$0" test"#,
            in: ScratchFolder(["a.md": "```swift run\nprint(1)\n```\n"]))
        #expect(outcome.ending == .exited(2))
        #expect(String(decoding: outcome.errors, as: UTF8.self).contains("swiftc"))
    }

    @Test func testingLeavesNoTemporaryFile() throws {
        let book = try ScratchFolder(["content/a.md": "```swift compile\nlet a = 1\n```\n"])
        #expect(
            try shell(#"mkdir tmp && TMPDIR="$PWD/tmp" "$0" test"#, in: book).ending == .exited(0))
        #expect(Disk.names(in: book.path + "/tmp") == [])
    }
}
