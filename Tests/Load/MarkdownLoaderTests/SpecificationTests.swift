import BookModel
import Foundation
import MarkdownLoader
import TestSupport
import Testing

@Suite(.enabled(if: SharedFolder.isAvailable))
struct SpecificationTests {
    struct Example: Decodable {
        let markdown: String
        let html: String
        let example: Int
        let section: String
    }

    static func examples(_ file: String) throws -> [Example] {
        try JSONDecoder().decode(
            [Example].self, from: Data(contentsOf: SharedFolder.url("specs/" + file)))
    }

    @Test func allOfCommonMark() throws {
        let examples = try Self.examples("commonmark/spec.json")
        #expect(examples.count == 652)
        for example in examples {
            let html = Loaded(example.markdown, dialect: .commonMark).html
            #expect(html == example.html, "example \(example.example)")
        }
    }

    @Test func extensionsChangeOnlyTheExamplesThatUseThem() throws {
        let frontMatter = [98]
        let autolinks = [601, 605, 607, 610, 611]
        let comments = [177, 179, 183, 308, 309, 624]
        let decodedURLs = [31, 630]
        let changed = try Self.examples("commonmark/spec.json").filter {
            Loaded($0.markdown).html != $0.html
        }
        #expect(
            changed.map(\.example) == (frontMatter + autolinks + comments + decodedURLs).sorted())
    }

    @Test func gitHubsSpecification() throws {
        let sections = ["Tables", "Strikethrough", "Task list items", "Autolinks"].map {
            $0 + " (extension)"
        }
        let examples = try Self.examples("gfm/spec.json").filter { sections.contains($0.section) }
        #expect(examples.count == 23)
        for example in examples {
            #expect(Loaded(example.markdown).html == example.html, "example \(example.example)")
        }
    }

    @Test func gitHubsExtensionTests() throws {
        let examples = try Self.examples("gfm/extensions.json").filter {
            !["HTML tag filter", "Footnotes"].contains($0.section)
        }
        #expect(examples.count == 26)
        for example in examples {
            let loaded = Loaded(example.markdown)
            // This file writes a task's box otherwise than the specification does.
            let expected = example.html.replacing(
                "type=\"checkbox\" checked=\"\" disabled=\"\" /",
                with: "checked=\"\" disabled=\"\" type=\"checkbox\""
            )
            .replacing("type=\"checkbox\" disabled=\"\" /", with: "disabled=\"\" type=\"checkbox\"")
            #expect(
                expected == "<IGNORE>\n" ? !loaded.wasRefused : loaded.html == expected,
                "\(example.example): \(loaded.html)")
        }
    }

    @Test func everyInlineStandsWhereItsSpanSays() throws {
        for example in try Self.examples("commonmark/spec.json") {
            let misplaced = Loaded(example.markdown, dialect: .commonMark).misplacedInlines(
                in: example.markdown)
            #expect(misplaced == [], "example \(example.example)")
        }
    }

    @Test func realBooksLoadCleanly() throws {
        let books = SharedFolder.url("books")
        let paths = try FileManager.default.subpathsOfDirectory(atPath: books.path).filter {
            $0.hasSuffix(".md")
        }
        var findings: [String] = []
        for path in paths.sorted() {
            let bytes = Array(try Data(contentsOf: books.appending(path: path)))
            let loaded = Loaded(bytes, file: path)
            findings += loaded.findings
            #expect(
                loaded.misplacedInlines(in: try String(source: bytes, file: path)) == [], "\(path)")
            let texts = loaded.allInlines.compactMap {
                if case .text(let text) = $0.kind { text } else { nil }
            }
            let leftovers = [
                "{%", "{{#", "<doc:", "[^", "```", "@Metadata", "gravizo", "| --", "[!", "<!--",
                "•",
            ]
            #expect(texts.filter { leftovers.contains(where: $0.contains) } == [], "\(path)")
        }
        #expect(findings == ["articles/view-controller-thinning.md:306 heading-space"])
    }
}

extension Loaded {
    /// The source of each inline that does not look like that inline.
    func misplacedInlines(in source: String) -> [String] {
        let lines = source.split(separator: "\n", omittingEmptySubsequences: false)
        return allInlines.compactMap { inline in
            var span = inline.span
            let region = lines[span.start.line - 1..<span.end.line].joined(separator: "\n")
            (span.start.line, span.end.line) = (1, span.end.line - span.start.line + 1)
            guard let written = span.text(in: region) else { return "\(inline.span)" }
            func isBetween(_ first: String, _ last: String) -> Bool {
                written.utf8.first.map(first.utf8.contains) == true
                    && written.utf8.last.map(last.utf8.contains) == true
            }
            let fits =
                switch inline.kind {
                case .text(let text):
                    written == text || written.contains { "\\&<".contains($0) }
                        || !text.allSatisfy(\.isASCII) && written.contains("\n")
                case .code: isBetween("`", "`")
                case .emphasis, .strong: isBetween("*_", "*_")
                case .strikethrough: isBetween("~", "~")
                case .link(let link):
                    isBetween("[<", ")]>") || written == link.content.plainText
                        || written.contains("\\")
                case .image: isBetween("!", ")]")
                case .html: isBetween("<", ">")
                case .math: isBetween("$`~", "$`~")
                case .footnote: isBetween("[", "]")
                case .softBreak, .lineBreak: written.allSatisfy { " \t\\".contains($0) }
                }
            return fits ? nil : written
        }
    }
}
