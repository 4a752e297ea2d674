import BookBuilder
import Foundation
import Host
import TestSupport
import Testing

struct IncrementalTests {
    static let passages = [
        "# Title one\n", "# Title two\n", "## Intent\n\nSome words.\n",
        "## Costs\n\n观察者 and more.\n",
        "[a](/a.md#intent) <doc:b> [c](/sub/c.md#costs)\n", "![p](/p.png)\n",
        "{{#include ../Part.md}}\n",
        "```swift\n{{#include ../Code.swift}}\n```\n", "```swift\nlet a = [1)\n```\n",
        "```swift\nclass Open {\n```\n",
        "```swift\nvar size = 0\n}\n```\n", "```swift\nstruct Pool { ... }\n```\n",
        "```swift fails\nlet a = 1\n```\n",
        "```swift\nlet a = 1\n```\n", "```\nlet b = f(1))\n```\n",
        "```dot\ndigraph { a -> b }\n```\n",
        "```swift pattern=singleton diagram\nclass One { static let shared = One(); private init() {} }\n```\n",
        "```java tab\nclass Pool { int size }\n```\n\n```kotlin tab pattern=singleton\nobject One\n```\n",
        "=== \"Tab\"\n\n    ```swift group=g\n    class Pilot {}\n    ```\n",
        "```mermaid group=g\nclassDiagram\nclass Pilot\n```\n",
        "```swift\nstruct Gate { func raise() {} }\n```\n",
        "```swift\nGate().lift()\nlet pilot = Pilto()\n```\n",
        "```java pattern=singleton\nclass Two {\n  static Two one = new Two() {};\n  public Two() {}\n}\n```\n",
    ]
    static let frontMatters =
        ["", ""]
        + [
            "draft: true", "order: 1\ndate: 2020-01-02", "description: About", "keywords: [lamp]",
            "permalink: /far/\naliases: /near/",
        ].map { "---\n\($0)\n---\n" }
    static let chapters =
        ["a.md", "b.md", "README.md", "sub/c.md", "sub/index.md"].map { "content/" + $0 } + [
            "de/a.md", "de/sub/c.md", "de/only.md",
        ]
    static let otherFiles: [(String, [String])] = [
        (
            "book.yml",
            [
                "title: One", "title: Two\nsmells: all", "unlabelled: text",
                "base-url: https://example.org/",
                "checked-languages: all\ntranslations: {de: de}",
                "addresses: folders\nheading-ids: mkdocs\nunlisted: publish",
                "address-keys: [permalink, aliases]\ntranslations: {de: de}\nbase-url: https://example.org/",
            ]
        ),
        (
            "content/SUMMARY.md",
            [
                "- [Keep](keep.md)\n- [A](a.md)\n  - [C](sub/c.md)\n",
                "- [B](b.md)\n- [Keep](keep.md)\n",
            ]
        ),
        ("templates/chapter.mustache", ["{{page.title}} {{{page.content}}}", "{{#page}}"]),
        ("patterns/singleton.yml", ["intent: [", "intent: One.\nroles:\n  one: {}\n"]),
        ("Part.md", ["## Intent\n", "[x](gone.md)\n"]),
        ("Code.swift", ["struct Included {}\n", "let c = (\n"]), ("content/p.png", ["one", "two"]),
        ("static/extra.txt", ["one", "two"]),
    ]

    func change(_ book: ScratchFolder, using random: inout SeededGenerator) throws {
        let chapter = Self.chapters.randomElement(using: &random)!
        let (file, versions) = Self.otherFiles.randomElement(using: &random)!
        switch Int.random(in: 0..<12, using: &random) {
        case 0: try? book.remove(chapter)
        case 1: try? book.remove(file)
        case 2: try? book.remove("site/keep.html")
        case 3:
            guard let text = try? book.read(chapter) else { return }
            try book.remove(chapter)
            try book.write(Self.chapters.randomElement(using: &random)!, text)
        case 4...6: try book.write(file, versions.randomElement(using: &random)!)
        case 7...8:
            try book.write(
                chapter,
                Self.passages.randomElement(using: &random)! + "\n"
                    + ((try? book.read(chapter)) ?? ""))
        default:
            let front = Self.frontMatters.randomElement(using: &random)!
            try book.write(
                chapter,
                front + Self.passages.shuffled(using: &random).prefix(5).joined(separator: "\n"))
        }
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func afterAnyChangesARebuildEqualsACleanBuild(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let book = try ScratchFolder(["content/keep.md": "# Keep\n", "de/keep.md": "# Bleibt\n"])
        if seed.isMultiple(of: 2) {
            try book.write("book.yml", "checked-languages: all\ntranslations: {de: de}")
        }
        for step in 1...12 {
            for _ in 1...2 { try change(book, using: &random) }
            let incremental = try book.build { $0.workers = Workers(count: 4) }
            let clean = try book.build(into: "clean") {
                ($0.usesCache, $0.workers) = (false, Workers(count: 1))
            }
            try #require(incremental.findings == clean.findings, "step \(step)")
            try #require(try book.differences(between: "site", and: "clean") == [], "step \(step)")
            try book.remove("clean")
        }
    }

    /// A file that is replaced by rename gets another number.
    func fileNumbers(in book: ScratchFolder, under folder: String) throws -> [String: Int?] {
        try Dictionary(
            uniqueKeysWithValues: book.snapshot(of: folder).keys.map {
                (
                    $0,
                    try FileManager.default.attributesOfItem(
                        atPath: "\(book.path)/\(folder)/\($0)")[.systemFileNumber]
                        as? Int
                )
            })
    }

    @Test func anEditRewritesOnlyWhatItChanges() throws {
        let book = try ScratchFolder([
            "a.md": "# A\n", "b.md": "# B\n\n![p](p.png)", "p.png": "png",
        ])
        try book.build()
        let before = try fileNumbers(in: book, under: "site")
        try book.write("a.md", "# A\n\nMore.\n")
        try book.build()
        let rewritten = try fileNumbers(in: book, under: "site").filter {
            before[$0.key] != $0.value
        }.keys
        #expect(
            rewritten.filter { !$0.hasPrefix("pb/search/") }.sorted() == [
                "a.html", "a.md", "llms-full.txt",
            ])
    }

    @Test(arguments: [
        ("pb/types.html", "# A\n\n```swift\nstruct Fresh {}\n```\n"),
        ("pb/contents.html", "# Fresh\n"),
        ("pb/all-contents.js", "# Fresh\n"), ("llms.txt", "---\ndescription: Fresh\n---\n# A\n"),
        ("feed.xml", "---\ndate: 2020-01-02\nauthor: Fresh\n---\n# A\n"),
    ])
    func aGeneratedPageFollowsWhatItShows(page: String, edited: String) throws {
        let others = Dictionary(uniqueKeysWithValues: (1...100).map { ("\($0).md", "# C\($0)\n") })
        let book = try ScratchFolder(
            others + [
                "book.yml": "base-url: https://example.org/",
                "a.md": "---\ndate: 2020-01-02\n---\n# A\n",
                "b.md": "# B\n\n```swift\nstruct Old {}\n```\n",
            ])
        try book.build()
        try #require(!book.read("site/" + page).contains("Fresh"))
        try book.write("a.md", edited)
        try book.build()
        #expect(try book.read("site/" + page).contains("Fresh"))
    }

    @Test func aPageThatWasChangedInTheOutputIsRestored() throws {
        let book = try ScratchFolder(["a.md": "# A\n"])
        try book.build(into: "clean")
        try book.build()
        for page in ["a.html", "pb/contents.html"] { try book.write("site/" + page, "changed") }
        try book.build()
        #expect(try book.differences(between: "site", and: "clean") == [])
    }

    @Test func aPreviewLeavesTheSitesRecordsAlone() throws {
        let book = try ScratchFolder(["a.md": "# A\n"])
        try book.build()
        let before = try fileNumbers(in: book, under: ".patternbook")
        try book.preview()
        #expect(try fileNumbers(in: book, under: ".patternbook") == before)
    }

    @Test func theCacheHoldsInAFreshCheckout() throws {
        let files = ["a.md": Self.passages.joined(separator: "\n")]
        let (first, second) = (try ScratchFolder(files), try ScratchFolder(files))
        let findings = try first.build().findings
        try FileManager.default.copyItem(
            atPath: first.path + "/.patternbook", toPath: second.path + "/.patternbook")
        let before = try fileNumbers(in: second, under: ".patternbook")["chapters"]
        #expect(try second.build().findings == findings)
        #expect(try fileNumbers(in: second, under: ".patternbook")["chapters"] == before)
        #expect(try first.snapshot(of: "site") == second.snapshot(of: "site"))
    }

    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func aDamagedCacheIsIgnored(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let book = try ScratchFolder(["a.md": "# A\n\n```swift\nlet a = [1)\n```\n"])
        let findings = try book.build(into: "clean").findings
        for table in ["chapters", "pages"].map({ "\(book.path)/.patternbook/\($0)" }) {
            var bytes = try Disk.read(table)
            let place = bytes.indices.randomElement(using: &random)!
            if seed.isMultiple(of: 2) { bytes[place] ^= 1 } else { bytes.removeSubrange(place...) }
            try Disk.write(bytes, to: table)
        }
        #expect(try book.build().findings == findings)
        #expect(try book.differences(between: "site", and: "clean") == [])
    }

    @Test func buildsAtTheSameTimeDoNotDamageEachOther() throws {
        let book = try ScratchFolder(
            Dictionary(uniqueKeysWithValues: (1...20).map { ("content/\($0).md", "# C\($0)\n") }))
        #expect(
            Workers(count: 4).map([1, 2, 3, 4]) { _ in try? book.build().places } == [
                [], [], [], [],
            ])
        try book.build(into: "clean") { $0.usesCache = false }
        #expect(try book.differences(between: "site", and: "clean") == [])
    }
}
