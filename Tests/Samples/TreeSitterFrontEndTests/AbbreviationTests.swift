import BookModel
import Testing

@testable import TreeSitterFrontEnd

@Suite struct AbbreviationTests {
    @Test func aLaterSampleMayCloseWhatOneOpened() throws {
        let checked = try Checked(
            "java", "class Pool {\n    int size;", "Pool() {}", "    void drain() {}\n}")
        #expect(checked.passages == [[0, 1, 2]])
        #expect(checked.findings == [])
    }

    @Test func aSampleBetweenThatDoesNotFitIsReadAlone() throws {
        let checked = try Checked("java", "class Pool {\n    int size;", "pool.drain();", "}")
        #expect(checked.passages == [[0, 2], [1]])
        #expect(checked.findings == [])
    }

    @Test func aMistakeInAContinuationIsAtItsOwnLine() throws {
        let checked = try Checked("java", "class Pool {\n    int size;", "    int a;\n    int b\n}")
        #expect(checked.readings[0].findings.map(\.sample) == [1])
        #expect(checked.findings == ["2: expected ';' after 'b'"])
    }

    @Test func onlyCodeThatNeedsNoContextParsesAsWritten() throws {
        let readings = try Checked("java", "class A { ... }", "A() {}", "int a = ;").readings
        #expect(readings.map(\.parsesAsWritten) == [true, false, false])
    }

    @Test func elisionsAreToldFromOperators() throws {
        let java = try #require(LanguageLibrary.installed["java"])
        let code = "void f(int... a) { ... }\nint b = ...;\nString c = \"...\"; // ...\ng(1, ...);"
        #expect(java.elisions(in: code).map(\.role) == [.body, .value, .gap])
        #expect(
            LanguageLibrary.installed["cpp"]?.elisions(in: "try {} catch (...) { f(a...); }") == [])
        #expect(LanguageLibrary.installed["javascript"]?.elisions(in: "f(...a, { ...b })") == [])
    }
}
