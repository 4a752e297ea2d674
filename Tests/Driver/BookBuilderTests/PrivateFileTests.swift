import BookBuilder
import BookModel
import Host
import TestSupport
import Testing

struct PrivateFileTests {
    static let secret = "hunter2"

    /// The files of the site that hold the secret.
    func leaks(in book: ScratchFolder, site: String = "site") throws -> [String] {
        try book.snapshot(of: site).filter { $0.value?.firstRange(of: Self.secret.utf8) != nil }
            .keys.sorted()
    }

    @Test(
        arguments: [
            ("../.env", ".env", [:]), ("k.txt", "content/k.txt", ["book.yml": "exclude: [k.txt]"]),
            ("s/k.py", "content/s/k.py", ["book.yml": "exclude: [s/]"]),
            ("../s/k.py", "s/k.py", ["book.yml": "exclude: [s/]"]),
            ("s/k.py", "content/s/k.py", ["book.yml": "exclude-regex: ['^/content/s$']"]),
            ("k.txt", "content/k.txt", [".gitignore": "\u{FEFF}*.txt  \r\n"]),
            ("s/k.txt", "content/s/k.txt", ["content/s/.gitignore": "/k.txt"]),
            ("s/k.txt", "content/s/k.txt", [".gitignore": "s/\n!k.txt"]),
            ("s", "content/s/index.html", [".gitignore": "*.html"]),
            ("_drafts/k.txt", "content/_drafts/k.txt", [:]),
            ("b/k.txt", "content/b/k.txt", ["content/b/index.md": "---\ndraft: true\n---\n"]),
            (
                "../de/s/k.py", "de/s/k.py",
                ["book.yml": "exclude: [/s]\ntranslations: {de: de}", "de/a.md": "# A\n"]
            ),
        ] as [(String, String, [String: String])])
    func neitherALinkNorAllFilesPublishesIt(link: String, file: String, others: [String: String])
        throws
    {
        let book = try ScratchFolder(
            ["content/a.md": "[x](\(link)) ![x](\(link))", file: Self.secret] + others)
        try book.write(
            "book.yml",
            "files: all\nrules: {image-missing: off}\n" + others["book.yml", default: ""])
        let report = try book.build()
        #expect(Set(report.places) == ["content/a.md:1 link-private"])
        #expect(try leaks(in: book) == [])

        // The pattern that the warning offers is enough.
        let pattern = try #require(
            report.findings[0].diagnostic.fix?.message.firstMatch(of: /'(.+?)'/)?.1)
        try book.write("book.yml", try book.read("book.yml") + "\npublish: ['\(pattern)']")
        #expect(try book.build().places == [])
        #expect(try leaks(in: book) != [])
    }

    @Test func whatTheAuthorAskedToShowIsPublished() throws {
        let book = try ScratchFolder([
            ".gitignore": "*.svg\n*.txt\n*.m4a\n!kept.txt\nstatic/", "s/.gitignore": "!own.txt",
            "a.md": """
            [big](p.svg) ![p](p.svg) <audio src="s.m4a"></audio> [k](kept.txt) [o](s/own.txt) [w](.github/ci.yml)

            {{#include part.txt}}
            """, "p.svg": "", "s.m4a": "", "kept.txt": "", "s/own.txt": "", ".github/ci.yml": "",
            "part.txt": "Words",
            "static/.nojekyll": "",
        ])
        #expect(try book.build().places == [])
        #expect(
            ["p.svg", "s.m4a", "kept.txt", "s/own.txt", ".nojekyll"].filter {
                !book.has("site/" + $0)
            } == [])
        #expect(try book.read("site/a.html").contains("Words"))
    }

    @Test func anImageIsSparedOnlyIfItIsShownAndMerelyIgnored() throws {
        let book = try ScratchFolder([
            ".gitignore": "*.png", "book.yml": "exclude: [b.png]",
            "a.md": "[a](a.png)\n![b](b.png)\n![c](.c.png)",
            "a.png": Self.secret, "b.png": Self.secret, ".c.png": Self.secret,
        ])
        #expect(try book.build().places == (1...3).map { "a.md:\($0) link-private" })
        #expect(try leaks(in: book) == [])
    }

    @Test func aSymbolicLinkIsAsPrivateAsItsTarget() throws {
        let book = try ScratchFolder([
            ".gitignore": "/keys/", "book.yml": "files: all", ".env": Self.secret,
            "keys/k.txt": Self.secret,
            "content/a.md": "[a](env.txt)\n[b](open/k.txt)",
        ])
        try book.link("content/env.txt", to: "../.env")
        try book.link("content/open", to: "../keys")
        #expect(
            try book.build().places == [
                "content/a.md:1 link-private", "content/a.md:2 link-private",
            ])
        #expect(try leaks(in: book) == [])
    }

    @Test(arguments: ["/guide/k.txt", "*.txt", "guide/\nk.txt", "*\nk.txt"])
    func aListAboveTheBookCountsButNotForIgnoringAllOfIt(patterns: String) throws {
        let repository = try ScratchFolder([
            ".git/HEAD": "", ".gitignore": patterns, "guide/a.md": "[k](k.txt) [p](p.pdf)",
            "guide/k.txt": Self.secret, "guide/p.pdf": "",
        ])
        let report = try SiteBuild(of: repository.checkedBook(at: "guide")).write(
            to: repository.path + "/site")
        #expect(
            report.findings.map(\.diagnostic.message) == [
                "'k.txt' is not published, because ../.gitignore names it"
            ])
        #expect(try leaks(in: repository) == [] && repository.has("site/p.pdf"))
    }

    @Test func aFileThatBecomesIgnoredLeavesTheSiteAndIsWatchedFor() throws {
        let book = try ScratchFolder(["a.md": "[k](s/k.txt)", "s/k.txt": Self.secret])
        try book.build()
        #expect(try leaks(in: book) == ["s/k.txt"])
        let checked = try book.checkedBook()
        #expect(checked.book.location.hiddenPathsInUse.contains(book.path + "/s/.gitignore"))
        try book.write("s/.gitignore", "*")
        try book.build()
        #expect(
            try leaks(in: book) == []
                && book.links(in: "a.html").allSatisfy { !$0.contains("k.txt") })
    }

    @Test func aDraftThatIsNoChapterOfThisLanguageIsNotCopiedAsAFile() throws {
        let draft = "---\ndraft: true\n---\n" + Self.secret
        let book = try ScratchFolder([
            "book.yml": "translations: {de: de}\nfiles: all",
            "content/a.md": "[d](../de/a.md)\n[n](../notes.md)",
            "de/a.md": draft, "notes.md": draft, "content/page.html": draft,
            "content/page.txt": draft,
        ])
        #expect(
            try book.build().places == [
                "content/a.md:1 link-private", "content/a.md:2 link-private",
            ])
        #expect(try leaks(in: book) == [])
    }

    @Test func publishReachesIntoFoldersThatAreNotSearched() throws {
        let book = try ScratchFolder([
            "book.yml": "files: all\nexclude: [s]\npublish: [.well-known, s/*.pdf]",
            "a.md": "# A\n",
            ".well-known/a.txt": "", "s/a.pdf": "", "s/k.txt": Self.secret,
            ".aws/credentials": Self.secret,
        ])
        try book.build()
        #expect(
            try book.has("site/.well-known/a.txt") && book.has("site/s/a.pdf")
                && leaks(in: book) == [])
    }

    @Test func exportsHoldNoPrivateFileAndAreNotCopied() throws {
        let book = try ScratchFolder([
            "book.yml": "files: all", "a.md": "![k](.k.svg) [e](.env)", ".env": Self.secret,
            ".k.svg": "<svg/>",
            "mine.html": "", "mine.json": #"{"findings": 3}"#,
            "old.json": #"{"findings": [], "version": 1}"#,
            "print.pdf": "%PDF /Producer (Skia/PDF m1) <</c1 [2 0 R /XYZ",
            "mine.pdf": "%PDF /Producer (Skia/PDF m1)",
        ])
        let checked = try book.checkedBook()
        try BookExport.html.write(checked, to: book.path + "/review.html")
        try BookExport.epub.write(checked, to: book.path + "/review.epub")
        #expect(
            try book.read("review.html").firstMatch(of: /data:(application|image\/svg\+xml;base64)/)
                == nil)
        try book.build()
        let names = [
            "review.html", "review.epub", "print.pdf", "old.json", "mine.html", "mine.json",
            "mine.pdf",
        ]
        #expect(names.filter { book.has("site/" + $0) } == ["mine.html", "mine.json", "mine.pdf"])
    }

    /// git is the judge of what a `.gitignore` means.
    @Test(.enabled(if: !Subprocess.find("git").isEmpty), arguments: 1...12)
    func theFilesLeftOutAreThoseThatGitIgnores(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let files = ["", "a/", "b/", "a/b/", "a/b/a/"].flatMap { folder in
            ["x.c", "y.h", "#z"].map { folder + $0 }
        }
        let patterns = [
            "a", "b/", "/b", "a/b", "*.c", "/*.h", "x.?", "[xy].h", "**/b/*.c", "a/**", "a/**/x.c",
            "*", "*/", "a/*",
            "\\#z", "#z", "y.h/", "b/**/",
        ]
        let book = try ScratchFolder(Dictionary(uniqueKeysWithValues: files.map { ($0, "") }))
        for folder in ["", "a/", "a/b/"] {
            let lines = (0..<3).map { _ in
                (Bool.random(using: &random) ? "!" : "") + patterns.randomElement(using: &random)!
            }
            try book.write(folder + ".gitignore", lines.joined(separator: "\n"))
        }
        var git = Subprocess(
            "/bin/sh",
            arguments: ["-c", "git init -q && git ls-files -o --exclude-per-directory=.gitignore"])
        git.folder = book.path
        let kept = String(decoding: try git.run().output, as: UTF8.self).split(separator: "\n").map(
            String.init)
        try book.write("book.yml", "files: all")
        try book.write("README.md", "# A\n")
        try book.build()
        #expect(files.filter { book.has("site/" + $0) } == files.filter(kept.contains))
    }
}
