import BookModel
import Host
import TestSupport
import Testing
import TreeSitter

@testable import TreeSitterFrontEnd

@Suite struct LanguageLibraryTests {
    private let scratch: ScratchFolder
    private var library: LanguageLibrary { LanguageLibrary(searchPath: [scratch.path]) }

    init() throws {
        scratch = try ScratchFolder()
    }

    /// To load a language is to read each of its paths against its grammar.
    @Test(arguments: LanguageLibrary.installed.frontEnds.map(\.language.name))
    func everyLanguageLoads(name: String) throws {
        #expect(try #require(LanguageLibrary.installed[name]).obstacle == nil)
    }

    @Test func aMissingGrammarNamesTheCommandThatBringsIt() throws {
        let java = try #require(library["java"])
        #expect(java.obstacle?.reason == "the grammar for Java is not installed")
        #expect(java.obstacle?.remedy.hasSuffix(" grammars | python3 -") == true)
        #expect(java.elisions(in: "f(...);").count == 1)
    }

    @Test func aGrammarThatIsCutShortIsNotLoaded() throws {
        try copy("grammar.stamp", to: "go")
        try Disk.write(
            Array(installed("grammar.so").prefix(20_000)), to: scratch.path + "/go/grammar.so")
        #expect(
            library["go"]?.obstacle?.reason.contains("has changed since it was installed") == true)
    }

    @Test func aFileThatIsNoGrammarIsDamaged() throws {
        try scratch.write("go/grammar.so", "not a library")
        try copy("grammar.so", to: "java")
        #expect(library["go"]?.obstacle?.reason.hasPrefix("the grammar for Go is damaged") == true)
        #expect(
            library["java"]?.obstacle?.reason
                == "the grammar for Java is damaged (it has no tree_sitter_java)")
    }

    @Test func aGrammarOfAnotherVersionIsNotOurs() throws {
        for file in ["grammar.so", "grammar.stamp"] { try copy(file, to: "go") }
        #expect(library["go"]?.obstacle == nil)
        try scratch.write("go/grammar.txt", "tree-sitter-go==9.9.9\n")
        #expect(library["go"]?.obstacle?.reason == "the grammar for Go is not installed")
    }

    @Test func aGrammarOfAnotherABIIsRefused() throws {
        try scratch.write(
            "go/g.c",
            "static const unsigned abi = 99; const void *tree_sitter_go(void) { return &abi; }")
        let compiler = try #require(Subprocess.find("clang").first)
        let folder = scratch.path + "/go"
        _ = try Subprocess(
            compiler,
            arguments: ["-shared", "-fPIC", folder + "/g.c", "-o", folder + "/grammar.so"]
        )
        .run()
        #expect(
            library["go"]?.obstacle?.reason.hasPrefix("the grammar for Go is of ABI 99") == true)
    }

    @Test func aSoundGrammarLaterOnThePathIsUsed() throws {
        try scratch.write("go/grammar.so", "not a library")
        let path = try #require(LanguageLibrary.installed["go"]).folder.searchPath
        #expect(
            try #require(LanguageLibrary(searchPath: [scratch.path] + path)["go"]).obstacle == nil)
    }

    @Test func aNewLanguageIsAFolder() throws {
        try copy("grammar.so", to: "gopher")
        try scratch.write("gopher/language.yml", "title: Gopher\ngrammar: go\n")
        try scratch.write("gopher/syntax.yml", "based-on: [c-family, common]\n")
        try scratch.write("gopher/highlights.yml", "number: int_literal\n")
        let checked = try Checked("gopher", "dig(1, ...)", "dig(1,, 2)", library: library)
        #expect(checked.colours == ["number 1"])
        #expect(checked.findings == ["1: unexpected ','"])
    }

    @Test func aMistakeInALanguagesFileIsLocated() throws {
        try copy("grammar.so", to: "go")
        let before = library["go"]?.identity
        try scratch.write("go/highlights.yml", "comment: comment\nnumber: numeral\n")
        #expect(
            library["go"]?.obstacle?.reason.contains(
                "go/highlights.yml:2: the grammar has no node 'numeral'") == true)
        #expect(library["go"]?.identity != before)
    }

    @Test func theInstallerCarriesItsPins() throws {
        let python = try #require(Subprocess.find("python3").first)
        for file in ["grammar.so", "grammar.stamp"] { try copy(file, to: "go") }
        try scratch.write("installer.py", library.installer)
        let probe =
            "from installer import *; print(len(PINS), [n for n in PINS if is_installed(PINS[n], Path(n))])"
        var process = Subprocess(python, arguments: ["-c", probe])
        process.folder = scratch.path
        #expect(String(decoding: try process.run().output, as: UTF8.self) == "11 ['go']\n")
    }

    @Test func aQueryAppliesItsPredicates() throws {
        let grammar = try #require(LanguageLibrary.installed["go"]).grammar.value.get()
        let source = #"((identifier) @name (#match? @name "^s") (#not-any-of? @name "sea"))"#
        let query = try Query(source, for: grammar)
        let tree = try #require(Tree(parsing: Array("sail(sea, skiff, tug)\n".utf8), with: grammar))
        #expect(
            query.matches(in: tree.root).flatMap(\.captures).map(\.node.text) == ["sail", "skiff"])
        let failure = #expect(throws: Query.Failure.self) {
            try Query("(comment)\n(hull)", for: grammar)
        }
        #expect(failure?.message == "the grammar has no such node at 'hull)'")
        #expect(failure?.line == 2)
    }

    /// A file of Go's grammar.
    private func installed(_ file: String) throws -> [UInt8] {
        let places = try #require(LanguageLibrary.installed["go"]).folder.places
        return try #require(places.lazy.compactMap { try? Disk.read($0 + "/" + file) }.first)
    }

    private func copy(_ file: String, to language: String) throws {
        try Disk.write(installed(file), to: "\(scratch.path)/\(language)/\(file)")
    }
}
