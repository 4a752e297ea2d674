import Host

/// What is compiled for a test case, and how.
struct Build {
    /// The first is meant where a tool's message names no file.
    var files: [SourceFile]
    /// A script for the shell.
    var compile: String
    /// The book's other files that a tool may name.
    var libraryFiles: [SourceFile] = []
    /// The files have probes, which write a trace.
    var isTraced = false

    init(of testCase: TestCase) {
        compile = testCase.layout.compile
        files = testCase.files
        guard testCase.wholeFiles == nil else { return }
        let maker = SourceFileMaker(
            testCase.markedCode, recipe: testCase.recipe, layout: testCase.layout)
        files.insert(
            SourceFile(name: testCase.layout.file, code: maker.file(at: testCase.span)), at: 0)
    }

    /// Where in the shared folder these files are compiled together with those of other cases.
    func batchFolder(edition: String?) -> String {
        "batch/" + ContentHash(of: [edition ?? ""] + files.flatMap { [$0.name, $0.code.text] }).hex
    }
}
