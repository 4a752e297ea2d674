import Testing

@Suite struct LanguageHighlightingTests {
    @Test func java() throws {
        let checked = try Checked(
            "java", "@Ripe class Pear extends Fruit { int eat() { return MAX + 1; } } // é")
        #expect(
            checked.colours == [
                "attribute @", "attribute Ripe", "keyword class", "typeDeclaration Pear",
                "keyword extends",
                "type Fruit",
                "type int", "function eat", "keyword return", "number 1", "comment // é",
            ])
    }

    @Test func wrappersAndStandInsHaveNoColour() throws {
        let checked = try Checked("php", "public function eat(…) { return 'é'; }")
        #expect(
            checked.colours == [
                "keyword public", "keyword function", "function eat", "keyword return",
                "string 'é'",
            ])
    }

    @Test func codeInAStringIsCode() throws {
        let checked = try Checked("javascript", "`a${eat(1)}b`")
        #expect(checked.colours == ["string `a", "function eat", "number 1", "string b`"])
    }

    @Test func aSessionsOutputIsPlain() throws {
        #expect(try Checked("python", ">>> Pear(1)\nclass 2").colours == ["type Pear", "number 1"])
    }

    @Test func aSampleWithAMistakeKeepsItsColours() throws {
        #expect(
            try Checked("go", "f(1,, 2)\nreturn nil").colours.suffix(2) == [
                "keyword return", "keyword nil",
            ])
    }

    @Test(arguments: [
        ("kotlin", "object Pear"), ("csharp", "record Pear;"), ("typescript", "interface Pear {}"),
        ("javascript", "class Pear {}"), ("python", "class Pear: pass"),
        ("go", "type Pear struct{}"),
        ("rust", "trait Pear {}"), ("php", "trait Pear {}"), ("cpp", "struct Pear {};"),
        ("ruby", "module Pear; end"),
    ])
    func aDeclaredTypeIsMarked(language: String, code: String) throws {
        #expect(try Checked(language, code).colours.contains("typeDeclaration Pear"))
    }
}
