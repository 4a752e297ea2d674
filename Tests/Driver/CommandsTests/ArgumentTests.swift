import TestSupport
import Testing

@testable import Commands

struct ArgumentTests {
    @Test(arguments: [
        ("", "a command is needed"), ("biuld", "did you mean 'build'?"),
        ("build --stirct", "did you mean '--strict'?"),
        ("build --jobs 0", "a number from 1"), ("build --output", "needs a path"),
        ("build --format=xml", "one of text"),
        ("build --fix", "an option of 'check'"), ("build a b", "one word too many"),
        ("export doc", "one of epub"),
        ("build --strict=yes", "takes no value"),
        ("build --base-url example.org", "a whole URL"),
        ("build nowhere", "no folder or file named 'nowhere'"),
        ("explain obsever", "did you mean 'observer'?"),
        ("build --baseline none.json", "no baseline"),
        ("export html --output a.md", "not a .html file"),
    ])
    func aMistakeIsNamedAndNothingChanges(line: String, message: String) throws {
        let book = try ScratchFolder(["a.md": "x"])
        let result = book.run(line)
        #expect(result.status == .couldNotRun)
        #expect(result.errors.contains(message))
        #expect(try book.snapshot(of: ".").count == 1)
    }

    @Test(arguments: Command.allCases)
    func helpAndTheManualNameEveryOption(command: Command) throws {
        let folder = try ScratchFolder()
        let texts = [
            command.rawValue + " --help", "man", "completions bash", "completions zsh",
            "completions fish",
        ]
        for text in texts.map({ folder.run($0).output.replacing("\\-", with: "-") }) {
            #expect(command.options.filter { !text.contains($0.rawValue) } == [])
        }
    }

    @Test func aFileThatIsNotMarkdownIsNotABook() throws {
        #expect(
            try ScratchFolder(["book.yml": "title: A"]).run("build book.yml").errors.contains(
                "is not a book"))
    }

    @Test func oneFileIsABook() throws {
        let book = try ScratchFolder(["a.md": "# A\n", "b.md": "# B\n"])
        #expect(book.run("build a.md -o out --jobs=1 -q").errors == "")
        #expect(book.has("out/a.html") && !book.has("out/b.html"))
    }
}
