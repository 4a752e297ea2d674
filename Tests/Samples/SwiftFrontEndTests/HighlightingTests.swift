import SampleReader
import SampleTestSupport
import Testing

struct HighlightingTests {
    @Test(arguments: [
        (
            "struct A: B { let c = D(1) }",
            "keyword:struct typeDeclaration:A type:B keyword:let type:D number:1"
        ),
        (
            "@MainActor func f() { g() } // c",
            "attribute:@MainActor keyword:func function:f function:g comment:// c"
        ),
        ("a = \"x\\(b)y\" /* c */", "string:\"x string:y\" comment:/* c */"),
        ("#if A\n#warning(x)\n#endif", "directive:#if type:A directive:#warning directive:#endif"),
        ("let open = get", "keyword:let"),
        ("let a: … = // ...", "keyword:let comment:… comment:// ..."),
        ("let a = “é”", "keyword:let string:“é”"),
        ("f(\"a\n b\", 1)", "function:f string:\"a\n b\" number:1"),
        ("case .a: return 1", "keyword:case keyword:return number:1"),
        ("let <#name#> = 1", "keyword:let placeholder:<#name#> number:1"),
        ("let = (1 // c", "keyword:let number:1 comment:// c"),
    ])
    func coloursTheOriginalCode(_ code: String, tokens: String) {
        #expect(CheckedChapter(swift: code).tokens().joined(separator: " ") == tokens)
    }

    @Test func eachPartOfAJoinedSampleHasItsOwnOffsets() {
        let chapter = CheckedChapter(
            CheckedChapter.fence("enum A {") + "Then:\n" + CheckedChapter.fence("case b }"))
        #expect(
            [chapter.tokens(of: 0), chapter.tokens(of: 1)] == [
                ["keyword:enum", "typeDeclaration:A"], ["keyword:case"],
            ])
    }

    @Test func anIgnoredSampleIsColouredAndOtherLanguagesAreNot() {
        let chapter = CheckedChapter(
            CheckedChapter.fence("let }", "swift ignore") + CheckedChapter.fence("let a", "rust"))
        #expect([chapter.tokens(of: 0), chapter.tokens(of: 1)] == [["keyword:let"], []])
    }
}
