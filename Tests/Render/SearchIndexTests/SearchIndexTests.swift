import BookModel
import Foundation
import Host
import TestSupport
import Testing

@testable import SearchIndex

struct SearchIndexTests {
    private static let span = SourceSpan(file: "a.md")

    private func words(_ text: String) -> [Inline] { [Inline(.text(text), at: Self.span)] }
    private func paragraph(_ text: String) -> Block {
        Block(.paragraph(words(text)), at: Self.span)
    }

    private func content(_ blocks: [Block]) -> ChapterContent {
        var chapter = Chapter(file: "a.md")
        chapter.blocks = blocks
        return ChapterContent(chapter: chapter)
    }

    private func sample(_ language: String, _ text: String, hiding hidden: Set<Int> = [])
        -> CodeSample
    {
        let code = MappedText(text, file: "a.md")
        let block = CodeBlock(info: MappedText(), code: code, span: Self.span)
        return CodeSample(language: language, code: code, hiddenLines: hidden, block: block)
    }

    private func files(of texts: [String], in language: String = "zxx", workers: Int = 2)
        -> [SiteFile]
    {
        SearchIndex.files(
            for: texts.enumerated().map { number, text in
                let url = "\(number).html"
                return (
                    url,
                    SearchIndex.entry(for: content([paragraph(text)]), title: "", url: url).postings
                )
            }, language: language, workers: Workers(count: workers))
    }

    @Test(arguments: [2, 3, 7, 200])
    func theIndexIsTheSameHoweverManyMergeIt(workers: Int) {
        let texts = (0..<120).map {
            "common only\($0) tenth\($0 % 10) \($0 % 100 == 5 ? "rare" : "")"
        }
        #expect(
            files(of: texts, in: "en", workers: workers) == files(of: texts, in: "en", workers: 1))
    }

    /// The values that a script hands to the engine.
    private func values(in file: SiteFile) throws -> [Any] {
        let json = file.bytes.drop { $0 != UInt8(ascii: "[") }.dropLast(")\n".count)
        return try #require(try JSONSerialization.jsonObject(with: Data(json)) as? [Any])
    }

    @Test func sectionsHoldWhatAReaderSees() {
        let kinds: [Block.Kind] = [
            .paragraph(words("opening")),
            .heading(Heading(level: 2, content: words("Intent"), id: "intent")),
            .aside(
                .note,
                [Block(.list(List(items: [.init(blocks: [paragraph("item")])])), at: Self.span)]),
            .table(Table(alignments: [nil], header: [words("head")], rows: [[words("cell")]])),
            .definitions([Definition(term: words("term"), blocks: [paragraph("meaning")])]),
            .html(RawHTML(parts: [.markup("<b>raw</b>")], plainText: "raw")),
            .code(0), .code(1),
        ]
        var content = content(kinds.map { Block($0, at: Self.span) })
        content.chapter.footnotes = [[paragraph("note")]]
        content.samples = [
            sample("swift", "hidden\nshown\n", hiding: [0]), sample("dot", "graph {}\n"),
        ]
        content.samples[0].attributes.title = "caption"
        content.drawings[1] = Drawing(parts: [])
        let text = "item head · cell · term meaning raw caption \rshown\n\rnote "
        #expect(
            Section.all(in: content) == [
                Section(text: "opening "), Section(id: "intent", heading: "Intent", text: text),
            ])
    }

    @Test func textInATabOrAFoldHasTheIDThatOpensIt() {
        let fold = Block(
            .fold(Fold(id: "f", title: words("why"), blocks: [paragraph("so")])), at: Self.span)
        let tabs = [
            Tab(id: "t1", label: words("A"), blocks: [fold, paragraph("one")]),
            Tab(id: "t2", label: words("B"), blocks: [paragraph("two")]),
        ]
        let blocks = [paragraph("before"), Block(.tabs(tabs), at: Self.span), paragraph("after")]
        #expect(
            Section.all(in: content(blocks)).map(\.fields) == [
                [
                    "", "", "before ", "t1", "A ", "f", "why so ", "t1", "one ", "t2", "B two ", "",
                    "after ",
                ]
            ])
    }

    @Test func anAuthorsTextStaysData() throws {
        let text = #""]);alert(1)//</script><!-- \ é"#
        let file = SearchIndex.entry(
            for: content([paragraph(" \(text)\n\0 x")]), title: text + "\n", url: "a"
        )
        .excerpts
        let values = try values(in: file)
        #expect(values[0] as? String == text + "\n")
        #expect(values[2] as? [[String]] == [["", "", text + " x"]])
        #expect(!file.bytes.contains(UInt8(ascii: "<")))
        #expect(file.url == SearchIndex.excerptsURL(for: "a"))
    }

    @Test func aSmallBookHasOneShardAndAnEmptyOneHasNone() throws {
        let small = files(of: ["pear apple", "apple apple"])
        #expect(small.count == 3 && files(of: []).count == 1)
        #expect(
            try values(in: small[1]).dropLast().map { $0 as? String } == [
                "apple", "#$%&", "pear", "#$", "",
            ])
        #expect(try values(in: small[2]) as? [String] == ["apple pear"])
    }

    @Test(arguments: [
        ("en-GB", "copies copy pear observer", ["copi copies copy", "observ observer"]),
        ("es", "Información informar", ["inform informacion informar"]),
        ("ru", "красный красная", ["красн красная красныи"]),
        ("ko", "copies copy", []),
    ])
    func wordsAreGroupedByTheirStemsInTheBooksLanguage(
        language: String, text: String, families: [String]
    ) throws {
        #expect(try values(in: files(of: [text], in: language)[1]).last as? [String] == families)
    }

    @Test func theIndexListsWhatTheStemmerDidToEndings() throws {
        let index = files(of: ["copies hiding making walks"], in: "en")[0]
        #expect(try values(in: index).last as? [String] == ["ing e", "es ", "s "])
    }

    @Test func codeKeepsItsLinesAndProseDoesNot() throws {
        var content = content([paragraph("a \n b"), Block(.code(0), at: Self.span)])
        content.samples = [sample("swift", "if a {\n    b\n}\n")]
        let file = SearchIndex.entry(for: content, title: "", url: "a").excerpts
        #expect(try values(in: file)[2] as? [[String]] == [["", "", "a b \rif a {\n    b\n}\n\r"]])
    }

    @Test func shardsHoldEveryWordInOrderAndAnEditChangesFew() throws {
        var generator = SeededGenerator(seed: 7)
        let chapters = (0..<20).map { _ in
            (0..<800).map { _ in
                String(UInt32.random(in: 0...9_999_999, using: &generator), radix: 36)
            }
        }
        var texts = chapters.map { $0.joined(separator: " ") }
        let before = files(of: texts)
        let shards = try before.filter { $0.url.contains("/w-") }.map {
            try values(in: $0).dropLast(2).compactMap { $0 as? String }
        }
        let listed = shards.flatMap { shard in
            stride(from: 0, to: shard.count, by: 2).map { shard[$0] }
        }
        #expect(listed == Set(chapters.joined()).sorted())
        #expect(try values(in: before[0])[0] as? [String] == shards.map { $0[0] })
        #expect(shards.count > 8 && before.allSatisfy { $0.bytes.count < Shard.targetBytes + 100 })

        texts[3] += " 1addition"
        #expect((1...2).contains(files(of: texts).count { !before.contains($0) }))
    }
}
