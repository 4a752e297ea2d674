import BookModel
import Foundation
import Testing

@testable import HTMLRenderer

struct ThemeTests {
    @Test func theBuiltInThemeHasNoFault() {
        #expect(Theme.load([:]).findings.isEmpty)
    }

    @Test(arguments: EmbeddedFiles.all.keys.filter { $0.hasPrefix("words/") }.sorted())
    func everyTranslationIsComplete(file: String) throws {
        let entries = try #require(EmbeddedFiles.all[file]).matches(of: #/(?m)^([a-z-]+):(.*)/#)
        #expect(Set(entries.map { String($0.1) }) == Set(Words.english.all.keys))
        #expect(
            entries.allSatisfy {
                $0.2.contains("{name}") == Words.english[String($0.1)].contains("{name}")
            })
        var words = Words.english
        #expect(words.add(try #require(EmbeddedFiles.all[file]), file: file).isEmpty)
    }

    @Test(arguments: [
        ("en-GB", "Next"), ("zh-CN", "下一章"), ("zh_Hans", "下一章"), ("tlh", "Next"), ("", "Next"),
    ])
    func wordsFollowTheLanguage(language: String, next: String) {
        #expect(Theme.load([:], language: language).theme.words["next"] == next)
    }

    @Test func aBooksWordsAreLaidOverTheBuiltInOnes() {
        let files = [
            "words/pt.yml": "next: Seguinte\ncopy: Copiar",
            "words/pt-BR.yml": "\u{FEFF}next: Próximo\r\n",
        ]
        let words = Theme.load(files, language: "pt-BR").theme.words
        #expect([words["next"], words["copy"], words["close"]] == ["Próximo", "Copiar", "Fechar"])
    }

    @Test(arguments: [
        ("chapter.mustache", "a\né{{#open}}", 2, 3),
        ("layout.mustache", "\n\n{{> gone}}", 3, 1),
        ("words/en.yml", "next: On\nchapter: {name}", 2, 10),
        ("custom.css", "", 1, 1),
    ])
    func aFaultIsLocatedAndTheBuiltInFileStandsIn(
        name: String, text: String, line: Int, column: Int
    ) throws {
        let (theme, findings) = Theme.load([name: text])
        #expect(findings.map(\.span.file) == ["templates/" + name])
        #expect(findings.map(\.span.start) == [SourcePosition(line: line, column: column)])
        let page = try SiteRenderer(theme: theme, book: BookInfo(title: "B"))
            .chapter(
                ChapterContent([.paragraph(.text("Hello"))]),
                in: PageContext(url: "a.html", title: "A"))
        #expect(page.text.contains("<p>Hello</p>"))
    }

    @Test func aBrokenPartialGivesOneFinding() throws {
        let files = ["chapter.mustache": "{{> mine}}", "mine.mustache": "{{/x}}"]
        #expect(Theme.load(files).findings.map(\.span.file) == ["templates/mine.mustache"])
        let page = try SiteRenderer(overrides: files).chapter(
            ChapterContent([]), in: PageContext(url: "a.html", title: "A"))
        #expect(page.text.contains("<main"))
    }

    @Test func aTemplateThatNeverEndsIsAFinding() {
        let renderer = SiteRenderer(overrides: ["not-found.mustache": "{{> not-found}}"])
        let finding = #expect(throws: Diagnostic.self) { try renderer.notFound() }
        #expect(finding?.span.file == "templates/not-found.mustache")
    }

    @Test func aBooksOwnStylesComeLastAndTheirImportsFirst() throws {
        let renderer = SiteRenderer(overrides: [
            "assets/custom.css": "\u{FEFF}@import 'a.css';\r\nb { color: red }"
        ])
        let styles = try #require(renderer.theme.publishedAssets.first { $0.url == "pb/site.css" })
            .text
        #expect(styles.hasPrefix("@import 'a.css';\n") && styles.hasSuffix("\nb { color: red }"))
    }

    @Test func everyPartOfAJoinedAssetExists() {
        #expect(
            JoinedAssets.parts.values.joined().allSatisfy {
                EmbeddedFiles.all["assets/" + $0] != nil
            })
    }

    @Test func assetsMayBeBinary() {
        let (theme, findings) = Theme.load(
            overrides: [("assets/fonts/a.woff2", [0xFF, 0])], folder: "t", language: "en")
        let assets = theme.publishedAssets
        #expect(
            findings.isEmpty
                && assets.contains(SiteFile(url: "pb/fonts/a.woff2", bytes: [0xFF, 0])))
    }

    @Test(arguments: [
        ("ar-EG", true), ("he", true), ("az-Arab", true), ("sd-Latn", false), ("en", false),
    ])
    func directionFollowsTheLanguage(language: String, isRightToLeft: Bool) {
        #expect(Theme.load([:], language: language).theme.isRightToLeft == isRightToLeft)
    }

    @Test func anEPUBGetsTheLightColours() {
        let theme = Theme.load([
            "assets/custom.css": "a { color: light-dark(rgb(1, 2, 3), rgb(4, 5, 6)); }"
        ]).theme
        let styles = theme.contentStyles(for: .epub)
        #expect(styles.hasSuffix("a { color: rgb(1, 2, 3); }") && !styles.contains("light-dark("))
    }
}
