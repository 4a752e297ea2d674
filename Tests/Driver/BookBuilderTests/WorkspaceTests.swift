import BookModel
import Host
import Synchronization
import TestSupport
import Testing

@testable import BookBuilder

struct WorkspaceTests {
    /// A book that is open in an editor. `twin` has on disk what the editor shows.
    struct Session {
        let book: ScratchFolder
        let twin: ScratchFolder
        var workspace: Workspace
        var preview: PreviewSite
        var open: Set<String> = []

        init(_ files: [String: String]) throws {
            (book, twin) = (try ScratchFolder(files), try ScratchFolder(files))
            workspace = book.workspace { $0.workers = Workers(count: 4) }
            preview = PreviewSite(in: book.path + "/site")
        }

        func path(_ file: String) -> String { book.path + "/" + file }

        mutating func type(_ text: String, in file: String) throws {
            // An editor needs the folder for a new file.
            if !book.has(Path.folder(of: file)) {
                try Disk.makeFolder(Path.folder(of: path(file)))
                workspace.apply([.onDisk(Path.folder(of: path(file)))])
            }
            open.insert(file)
            try twin.write(file, text)
            workspace.apply([.unsaved(path(file), Array(text.utf8))])
        }

        mutating func close(_ file: String) throws {
            guard open.remove(file) != nil else { return }
            try twin.remove(file)
            if book.has(file) { try twin.write(file, book.read(file)) }
            workspace.apply([.closed(path(file))])
        }

        /// Nil removes the file. One that is open keeps the editor's text.
        mutating func save(_ text: String?, as file: String) throws {
            for folder in open.contains(file) ? [book] : [book, twin] {
                if let text { try folder.write(file, text) } else { try? folder.remove(file) }
            }
            workspace.apply([.onDisk(path(file))])
        }

        mutating func expectSameAsCleanBuild(_ comment: Comment) throws {
            let report = try preview.writePages(of: workspace.checkedBook())
            try preview.writeSearchIndex()
            let clean = try twin.build { ($0.usesCache, $0.workers) = (false, Workers(count: 1)) }
            try #require(report.findings == clean.findings, comment)
            try #require(report.claims == clean.claims, comment)
            try #require(report.languages == clean.languages, comment)
            try #require(report.sampleCount == clean.sampleCount, comment)
            let (site, cleanSite) = (try book.snapshot(of: "site"), try twin.snapshot(of: "site"))
            let differences = Set(site.keys).union(cleanSite.keys).filter {
                site[$0] != cleanSite[$0]
            }
            try #require(differences == [], comment)
            try twin.remove("site")
        }
    }

    func change(_ session: inout Session, using random: inout SeededGenerator) throws {
        let chapters = IncrementalTests.chapters
        let chapter = chapters.randomElement(using: &random)!
        let (other, versions) = IncrementalTests.otherFiles.randomElement(using: &random)!
        let passage = IncrementalTests.passages.randomElement(using: &random)!
        let front = IncrementalTests.frontMatters.randomElement(using: &random)!
        let old = (try? session.twin.read(chapter)) ?? ""
        var edit = (file: chapter, text: old + "\n" + passage)
        switch Int.random(in: 0..<16, using: &random) {
        case 0: return try session.save(nil, as: Bool.random(using: &random) ? chapter : other)
        case 1:
            try session.close(chapter)
            try session.save(nil, as: chapter)
            return try session.save(old, as: chapters.randomElement(using: &random)!)
        case 2: return try session.close(session.open.sorted().randomElement(using: &random) ?? "")
        case 3...5: edit = (other, versions.randomElement(using: &random)!)
        case 6: edit.text = front + passage
        case 7...8:
            edit.text = old.replacing("\n\n", with: "\n\n" + passage + "\n", maxReplacements: 1)
        case 9: edit.text = old.replacing("## Intent", with: "## Aim")
        default: break
        }
        if Bool.random(using: &random) {
            try session.type(edit.text, in: edit.file)
        } else {
            try session.save(edit.text, as: edit.file)
        }
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func afterAnyChangesItEqualsACleanBuild(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        var files = [
            "content/keep.md": "# Keep\n\n[a](a.md#intent) [t](b.md#pb-type-Gate)\n",
            "de/keep.md": "# Bleibt\n\n[a](a.md#intent)\n", "Part.md": "Part\n", "Code.swift": "",
        ]
        for chapter in IncrementalTests.chapters {
            let passages = IncrementalTests.passages.shuffled(using: &random).prefix(2)
            files[chapter] = "# Start\n\n## Intent\n\n" + passages.joined(separator: "\n")
        }
        if seed.isMultiple(of: 2) {
            files["book.yml"] = "checked-languages: all\ntranslations: {de: de}"
        }
        var session = try Session(files)
        for step in 1...16 {
            try change(&session, using: &random)
            if step.isMultiple(of: 4) { try change(&session, using: &random) }
            try session.expectSameAsCleanBuild("step \(step)")
        }
    }

    @Test(arguments: [
        ("a.md", "# A\n\n## Other\n\n![p](p.png)\n"),
        ("a.md", "# A\n\n\n\n## Part\n\n![p](p.png)\n"),
        ("a.md", "# A\n\n## Part\n"), ("a.md", "# New title\n"), ("part.txt", "[x](gone.md)\n"),
        ("b.md", "---\ndraft: true\n---\n"), ("new.md", "# New\n"), ("p.png", "other"),
        ("b.md", "# B\n\n[p](p.png)\n"), ("book.yml", "redirects: {old.html: 'a.md#other'}"),
    ])
    func eachKindOfEditReachesTheOtherChapters(file: String, text: String) throws {
        var session = try Session([
            "a.md": "# A\n\n## Part\n\n![p](p.png)\n", "p.png": "png", "part.txt": "Words\n",
            "b.md": "# B\n\n[a](a.md#part) <doc:a>\n\n{{#include part.txt}}\n",
            ".gitignore": "p.png", "book.yml": "redirects: {old.html: 'a.md#part'}",
        ])
        try session.expectSameAsCleanBuild("at first")
        try session.type(text, in: file)
        try session.expectSameAsCleanBuild("unsaved")
        try session.close(file)
        try session.expectSameAsCleanBuild("closed")
    }

    @Test func itFollowsSourceTreesAndChaptersOfSourceFiles() throws {
        var session = try Session([
            "book.yml": "sources: /src\nsource-chapters: [gate/]\n",
            "a.md": "```swift\nstruct Pool { var size = 1 }\nstruct Lane {}\n```\n",
            "src/Pool.swift": "struct Pool { var size = 1 }\n",
            "gate/Gate.swift": "class Gate {}\n",
        ])
        try session.expectSameAsCleanBuild("at first")
        for (file, text) in [
            ("src/Pool.swift", "struct Pool { var size = 2 }\n"),
            ("src/Lane.swift", "struct Lane {}\n"),
            ("gate/Gate.swift", "let a = [1)\n"), ("gate/README.md", "# The gate\n"),
        ] {
            try session.type(text, in: file)
            try session.expectSameAsCleanBuild("\(file) is typed")
            try session.close(file)
            try session.save(text, as: file)
            try session.expectSameAsCleanBuild("\(file) is saved")
        }
        try session.save(nil, as: "src/Lane.swift")
        try session.expectSameAsCleanBuild("a source is removed")
    }

    @Test func anEditAnalysesOnlyTheChaptersThatReadTheFile() throws {
        let book = try ScratchFolder([
            "a.md": "# A\n\n{{#include part.txt}}\n", "b.md": "# B\n", "part.txt": "One\n",
        ])
        let totals = Mutex([Int]())
        var workspace = book.workspace {
            $0.progress = { activity, done, total in
                if activity == "Checking", done == 0 { totals.withLock { $0.append(total) } }
            }
        }
        let before = try workspace.checkedBook()
        try book.write("part.txt", "Two\n")
        workspace.apply([.onDisk(book.path + "/part.txt")])
        let after = try workspace.checkedBook()
        #expect(totals.withLock { $0 } == [2, 1])
        #expect(after.site === before.site && after.chapters[1] === before.chapters[1])
    }

    @Test func inputsAreRecordedAndAValueIsMadeOnce() throws {
        let book = try ScratchFolder(["a.md": "", "src/A.java": "class A {}", "src/.hidden": ""])
        let sources = try book.checkedBook().book.sources
        let inputs = ChapterInputs(of: "a.md", in: sources)
        #expect(inputs.list("src") == .success(["src/A.java"]))
        #expect(inputs.list("gone") == .failure(.missing))
        #expect(inputs.read("../outside") == .failure(.outOfBounds))
        #expect(inputs.value(of: "src/A.java", \.count) == .success(10))
        #expect(inputs.value(of: "src/A.java") { _ in 0 } == .success(10))
        #expect(
            inputs.dependencies
                == Dependencies(
                    readFiles: ["../outside", "src/A.java"], listedFolders: ["gone", "src"]))

        func key(_ sources: SourceFiles) -> ContentHash {
            ContentHash { inputs.dependencies.pack(from: sources, into: &$0) }
        }
        #expect(try key(book.checkedBook().book.sources) == key(sources))
        try book.write("src/B.java", "")
        #expect(try key(book.checkedBook().book.sources) != key(sources))
    }

    @Test func itRecoversFromSettingsThatCannotBeUsed() throws {
        var session = try Session(["a.md": "# A\n", "book.yml": "title: One"])
        try session.expectSameAsCleanBuild("at first")
        try session.type("title: [", in: "book.yml")
        #expect(throws: BookError.self) { try session.workspace.checkedBook() }
        try session.type("title: Two", in: "book.yml")
        try session.expectSameAsCleanBuild("afterwards")
    }
}
