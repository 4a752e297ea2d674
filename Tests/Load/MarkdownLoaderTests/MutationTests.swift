import BookModel
import MarkdownLoader
import TestSupport
import Testing

/// Whatever is done to a chapter, loading ends, and every place that it gives lies inside its file.
struct MutationTests {
    static let seeds =
        plainSeeds + (ContainerTests.all + OtherToolsTests.directives + ProseTests.meant).map(\.0)

    static let plainSeeds =
        (ExtensionTests.tables + ExtensionTests.footnotes + ExtensionTests.inlines
        + ExtensionTests.blocks
        + DirectiveTests.jekyll + DirectiveTests.docC + DirectiveTests.gravizo).map(\.0) + [
            "---\ntitle: A: b\ndate: 2015-09-26 1:02 +01\n---\n", "- {{#include parts/p.md}}\n",
            "> ```\n>\t{{#rustdoc_include code/a.swift:in}}\n> ```\n",
            "<p id=a>\n<a href='b' srcset=\"c 1x\">\n",
            "[r]: <u> 't'\nT [r][] &amp;\\\n===\n",
        ]

    static let fragments = [
        "\n", "\n\n", "\t", "    ", "> ", "- ", "|", "`", "```", "~", "*", "[", "]", "(", ")", "<",
        ">", "\\", "&", "#",
        "\0",
        "é", "者", "{%", "%}", "{{", "}}", "<!--", "-->", "[^1]: ", "• ", "\"", ":", "-", "@", ":::",
        "}", "<h2>",
        "</h2>",
    ]

    private func mutant(using generator: inout SeededGenerator) -> String {
        func pick(_ texts: [String]) -> String.UnicodeScalarView {
            texts[Int.random(in: texts.indices, using: &generator)].unicodeScalars
        }
        var text = Array(pick(Self.seeds))
        for _ in 0..<Int.random(in: 1...6, using: &generator) {
            let place = Int.random(in: 0...text.count, using: &generator)
            switch Int.random(in: 0..<5, using: &generator) {
            case 0:
                text.removeSubrange(
                    place..<min(text.count, place + Int.random(in: 1...8, using: &generator)))
            case 1: text.insert(contentsOf: pick(Self.seeds), at: place)
            default: text.insert(contentsOf: pick(Self.fragments), at: place)
            }
        }
        return String(String.UnicodeScalarView(text))
    }

    @Test(arguments: [Dialect.commonMark, .book(rawHTML: .keep), .book(rawHTML: .escape)])
    func everySpanIsInsideItsFile(dialect: Dialect) throws {
        var generator = SeededGenerator(seed: 1)
        for _ in 0..<3_000 {
            let source = mutant(using: &generator)
            let loaded = Loaded(source, files: IncludeTests.files, dialect: dialect)
            var spans =
                loaded.diagnostics.map(\.span) + loaded.allBlocks.map(\.span)
                + loaded.allInlines.map(\.span)
            spans += loaded.chapter.references.map(\.span)
            for block in loaded.chapter.codeBlocks {
                spans += [block.span, block.info.span(at: 0)]
                spans += block.code.lineRanges.map { block.code.span(at: $0.lowerBound) }
            }
            let outside = spans.filter {
                $0.text(in: $0.file == "a.md" ? source : IncludeTests.files[$0.file] ?? "") == nil
            }
            try #require(outside == [], "\(source.debugDescription)")
            let ids = loaded.chapter.anchors.map(\.id)
            try #require(Set(ids).count == ids.count, "\(source.debugDescription)")
        }
    }
}
