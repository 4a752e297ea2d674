import Foundation
import Host
import TestSupport
import Testing

/// Files that may not be read or written. These run the binary, so that root can give up its
/// exemption first.
struct PermissionTests {
    private static let capabilities = "-dac_override,-dac_read_search,-chown,-fowner"
    private static let asAnyUser =
        geteuid() == 0 ? "setpriv --bounding-set=\(capabilities) --inh-caps=\(capabilities)" : ""

    private let book: ScratchFolder

    init() throws {
        book = try ScratchFolder([
            "book.yml": "title: A",
            "content/a.md": "{{#include ../code/a.txt}} ![](a.png) ![](.hidden/b.png)",
            "content/SUMMARY.md": "- [A](a.md)\n- [B](part/b.md)", "content/part/b.md": "b",
            "content/a.png": "",
            "content/.hidden/b.png": "", "code/a.txt": "a", "static/in/c.txt": "",
            "templates/assets/custom.css": "",
            "patterns/README.md": "",
        ])
    }

    private func run(_ arguments: String) throws -> (ending: Subprocess.Ending, errors: String) {
        let outcome = try ProcessTests().shell(
            #"exec \#(Self.asAnyUser) "$0" \#(arguments)"#, in: book)
        return (outcome.ending, String(decoding: outcome.errors, as: UTF8.self))
    }

    private func withMode(_ mode: mode_t, of path: String, _ body: () throws -> Void) rethrows {
        chmod(book.path + "/" + path, mode)
        defer { chmod(book.path + "/" + path, 0o755) }
        try body()
    }

    @Test(arguments: [
        "book.yml", "content", "content/part", "content/part/b.md", "content/SUMMARY.md",
        "content/a.png",
        "content/.hidden", "code", "code/a.txt", "static", "static/in", "static/in/c.txt",
        "templates",
        "templates/assets", "templates/assets/custom.css", "patterns",
    ])
    func whatCannotBeReadIsNamedAndTheSiteStaysAsItWas(path: String) throws {
        try #require(run("build --strict").ending == .exited(0))
        let site = try book.snapshot(of: "site")
        try withMode(0, of: path) {
            for command in ["build", "check", "export html"] {
                let (ending, errors) = try run(command)
                #expect([.exited(1), .exited(2)].contains(ending), "\(command)")
                #expect(errors.contains(path) && errors.contains("permission denied"), "\(command)")
            }
        }
        #expect(try book.snapshot(of: "site") == site && !book.has("book.html"))
    }

    @Test func anExtractedPackageKeepsTheSamplesOfAChapterThatCannotBeRead() throws {
        for file in ["content/a.md", "content/part/b.md"] {
            try book.write(file, "```swift run\nprint(1)\n```\n")
        }
        try #require(run("samples --extract out").ending == .exited(0))
        let package = try book.snapshot(of: "out")
        try withMode(0, of: "content/a.md") {
            let ending = try run("samples --extract out").ending
            #expect(ending == .exited(2))
        }
        #expect(try book.snapshot(of: "out") == package)
    }

    @Test func aFolderThatCanBeListedButNotEnteredIsNotEmpty() throws {
        try withMode(0o444, of: "content/part") {
            let errors = try run("check").errors
            #expect(errors.contains("'content/part' cannot be read"))
        }
    }

    @Test(arguments: ["site", "site/part", "site/.patternbook-manifest.json"])
    func anOutputThatCannotBeReadIsNamedAndNothingIsForgotten(path: String) throws {
        _ = try run("build")
        try book.write("content/SUMMARY.md", "- [A](a.md)")
        try withMode(0, of: path) {
            let (ending, errors) = try run("build")
            #expect(
                ending == .exited(2)
                    && errors.contains("'\(path)' cannot be used: permission denied"))
        }
        _ = try run("build")
        #expect(!book.has("site/part"))
    }

    @Test func aFixLeavesAReadOnlyFileAndMendsTheRest() throws {
        for file in ["content/a.md", "content/part/b.md"] { try book.write(file, "##A\n") }
        chmod(book.path + "/content/a.md", 0o444)
        #expect(
            book.run("check --fix").errors.ranges(of: "a.md: not changed, because it is read-only")
                .count == 1)
        #expect(
            try [book.read("content/a.md"), book.read("content/part/b.md")] == ["##A\n", "## A\n"])
    }

    @Test func aFixKeepsAFilesOwnerModeAndOtherNames() throws {
        for file in ["content/a.md", "content/part/b.md"] { try book.write(file, "##A\n") }
        let path = book.path + "/content/a.md"
        let owner = geteuid() == 0 ? 4321 : geteuid()
        try #require(chown(path, owner, getegid()) == 0 && chmod(path, 0o640) == 0)
        try #require(link(book.path + "/content/part/b.md", book.path + "/twin.md") == 0)
        book.run("check --fix")
        var status = stat()
        #expect(
            stat(path, &status) == 0 && status.st_uid == owner && status.st_mode & 0o777 == 0o640)
        #expect(try [book.read("content/a.md"), book.read("twin.md")] == ["## A\n", "## A\n"])
    }

    #if os(Linux)
        @Test(arguments: [
            "check --format json >", "build --format sarif >", "samples >", "check 2>", "explain >",
            "man >",
            "completions bash >", "--help >", "--version >",
        ])
        func aReportThatCannotBeWrittenIsAFailure(command: String) throws {
            try book.write("content/part/b.md", "```swift\nlet a = 1\n```\n")
            #expect(try run(command + "/dev/full").ending == .exited(2))
        }
    #endif
}
