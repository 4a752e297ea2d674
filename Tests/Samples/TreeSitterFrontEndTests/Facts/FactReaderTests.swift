import BookModel
import TestSupport
import Testing

@testable import TreeSitterFrontEnd

@Suite struct FactReaderTests {
    @Test(arguments: LanguageLibrary.installed.frontEnds.map(\.language.name))
    func everyQueryFitsItsGrammarAndTheVocabulary(name: String) throws {
        let frontEnd = try #require(LanguageLibrary.installed[name])
        let grammar = try frontEnd.grammar.value.get()
        #expect(throws: Never.self) { try FactReader(folder: frontEnd.folder, grammar: grammar) }
    }

    @Test func whatIsNestedTooDeeplyCountsAsLeftOut() throws {
        let chain = String(repeating: ".next()", count: 900)
        let program = try ReadProgram(
            "java", ["class Tide { void turn() { this\(chain); } void rest() {} }"])
        #expect(program.graph["Tide"]?.members.map(\.written.isElided) == [true, false])
    }

    /// Whatever is cut out of a sample, what is left gives facts that can be resolved, and are
    /// placed in it.
    @Test(arguments: IdiomTests.all)
    func anyPartOfASampleCanBeRead(_ idiom: IdiomTests.Idiom) throws {
        var random = SeededGenerator(seed: 16)
        let characters = Array(idiom.code)
        for _ in 0..<5 {
            let start = Int.random(in: characters.indices, using: &random)
            let end = Int.random(in: start...min(characters.count, start + 20), using: &random)
            let code = String(characters[..<start] + characters[end...])
            let lines = try ReadProgram(idiom.language, [code]).graph.types.map(
                \.declaration.span.start.line)
            #expect(lines.allSatisfy((1...code.count { $0 == "\n" } + 2).contains))
        }
    }
}
