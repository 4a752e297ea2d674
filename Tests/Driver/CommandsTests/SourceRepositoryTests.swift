import Commands
import TestSupport
import Testing

struct SourceRepositoryTests {
    static let singleton =
        "final class Harbour {\n    static let shared = Harbour()\n    private init() {}\n}\n"

    @Test(arguments: [
        (
            [
                "p/creational/builder.py", "p/creational/pool.py", "p/creational/borg.py",
                "p/structural/proxy.py", "p/structural/bridge.py",
                "p/other/blackboard.py", "p/other/__init__.py", "tests/creational/test_builder.py",
                "setup.py",
            ], "[p/*/*.py]"
        ),
        (
            [
                "src/Proxy/Conceptual/main.rb", "src/Proxy/RealWorld/main.rb",
                "src/State/Conceptual/main.rb", "src/State/RealWorld/main.rb",
            ], "[src/*/*/]"
        ),
        (
            [
                "Proxy/Views/A.swift", "Proxy/Models/B.swift", "State/C.swift",
                "Flux/Command.swift", "Bridge/D.swift", "ProxyTests/E.swift", "Pods/F/G.swift",
            ],
            "[/*/, '!/ProxyTests/']"
        ),
        (
            [
                "proxy/gui/Cargo.toml", "proxy/gui/lib.rs", "proxy/app/Cargo.toml",
                "proxy/app/main.rs", "state/a.rs",
            ], "[/*/]"
        ),
        (["src/test/Proxy.kt", "src/test/State.kt"], "[src/test/*.kt]"),
        (["src/代理/a.go", "src/状态/b.go"], "[src/*/]"),
        (["Tides.playground/Contents.swift"], "[/Tides.playground/]"),
    ])
    func importFindsTheExamples(files: [String], patterns: String) throws {
        let folder = try ScratchFolder(Dictionary(uniqueKeysWithValues: files.map { ($0, "\n") }))
        #expect(folder.run("import").status == .success)
        let settings = try folder.read("book.yml")
        #expect(settings.contains("source-chapters: \(patterns)\n"), "\(settings)")
    }

    @Test func aBookOfMarkdownWithAScriptIsNotImported() throws {
        let folder = try ScratchFolder([
            "a.md": "# A\n", "b.md": "# B\n", "src/state.py": "x = 1\n",
        ])
        #expect(folder.run("import").status == .couldNotRun)
        #expect(folder.run("import --from sources").status == .success)
    }

    @Test func aThemeForGitHubPagesDoesNotHideTheSources() throws {
        let folder = try ScratchFolder([
            "_config.yml": "theme: slate\n", "singleton/A.swift": Self.singleton,
        ])
        folder.run("import")
        #expect(try folder.read("book.yml").contains("source-chapters"))
    }

    @Test func aFolderClaimsByItsNameAndIsLinkedByItsFiles() throws {
        let folder = try ScratchFolder([
            "book.yml": "source-chapters: ['*/']\nclaims: titles\n",
            "README.md":
                "# A\n\n[a](Singleton.Demo/x/Harbour.swift#L2) [b](Singleton.Demo)\n\n"
                + "```swift\n{{#include Singleton.Demo/x/Harbour.swift}}\n```\n",
            "Singleton.Demo/x/Harbour.swift": Self.singleton,
            "proxy/A.swift": "// patternbook: pattern=none\nstruct A {}\n",
        ])
        let result = folder.run("build --strict --format json")
        let claims = try result.json()["claims"] as? [[String: Any]]
        #expect(result.status == .success, "\(result.output)")
        #expect(claims?.map { $0["verdict"] as? String } == ["holds"])
        #expect(
            try folder.read("site/index.html").contains(
                "<a href=\"Singleton.Demo/index.html\">a</a>"))
        #expect(folder.run("check Singleton.Demo/x/Harbour.swift").status == .success)
    }

    @Test func aFolderOfSeveralChaptersClaimsNothingAndCanBeLinked() throws {
        let folder = try ScratchFolder([
            "book.yml": "source-chapters: ['*/*/']\nclaims: titles\n",
            "README.md": "# A\n\n[a](harbours)\n",
            "singleton/README.md": "# Singleton\n\n```swift\nstruct Sketch {}\n```\n",
            "singleton/lazy/A.swift": Self.singleton, "harbours/small/A.swift": Self.singleton,
        ])
        let result = folder.run("build --strict")
        #expect(result.status == .success, "\(result.output)\(result.errors)")
        #expect(
            try folder.read("site/index.html").contains(
                "<a href=\"harbours/small/index.html\">a</a>"))
    }

    @Test func privateFilesAndDraftsAreNotPublished() throws {
        let folder = try ScratchFolder([
            "book.yml": "source-chapters: ['*/']\nfiles: all\nexclude: [b.swift]\n",
            ".gitignore": "keys.swift\n",
            "a/a.swift": "let shown = 1\n", "a/b.swift": "let secret = 1\n",
            "a/keys.swift": "let secret = 2\n",
            "a/.c.swift": "let secret = 3\n", "d/README.md": "---\ndraft: true\n---\n",
            "d/d.swift": "let secret = 4\n",
        ])
        try folder.link("a/link.swift", to: "keys.swift")
        #expect(folder.run("build").status == .success)
        let page = try folder.read("site/a/index.html")
        #expect(page.contains("shown") && !page.contains("secret"))
        #expect(!folder.has("site/d") && !folder.has("site/a/keys.swift"))
    }

    @Test func aRebuildSeesANewFile() throws {
        let folder = try ScratchFolder([
            "book.yml": "source-chapters: ['*/']\n", "a/a.swift": "let a = 1\n",
        ])
        #expect(folder.run("build").status == .success)
        try folder.write("a/b.swift", "let b = [1)\n")
        let result = folder.run("build")
        #expect((result.output + result.errors).contains("a/b.swift:1"))
    }
}
