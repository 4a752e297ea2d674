import BookModel
import Foundation
import Host
import SequenceAlgorithms

/// Calls a recipe's commands for one test case, and keeps their results. It calls the compiler,
/// then each entry point, then the tests.
struct Execution {
    let sources: SourceMap
    private(set) var notices = Notices()
    /// What the entry points printed, with a mark after each section. Nil if the program did not
    /// get far enough for that to be compared.
    private(set) var output: String?
    /// The findings about the first run that failed.
    private(set) var faults: [Diagnostic] = []

    private let build: Build
    private let testCase: TestCase
    private let launcher: Launcher
    private var lastOutcome: Subprocess.Outcome?

    init(of build: Build, for testCase: TestCase, by launcher: Launcher, sources: SourceMap) {
        self.build = build
        self.testCase = testCase
        self.launcher = launcher
        self.sources = sources
    }

    /// What a run that failed wrote to standard error.
    var errorOutput: String { faults.isEmpty ? "" : sources.text(of: lastOutcome?.errors ?? []) }

    /// The last command's error message. Some compilers and test libraries write it to standard
    /// output.
    var message: String {
        guard let outcome = lastOutcome else { return "" }
        let stream = outcome.errors.isEmpty ? outcome.output : outcome.errors
        return sources.messageLines(of: stream).joined(separator: "\n")
    }

    var machineFault: Diagnostic? {
        guard let outcome = lastOutcome, faults.contains(where: { $0.rule == .sampleRun }) else {
            return nil
        }
        return MachineFault.finding(.sampleRun, for: outcome, sources: sources)
    }

    mutating func compile(isMisspelt: (String) -> Bool = { _ in false }) throws -> Compilation {
        let seconds = testCase.checks.compileTime
        let outcome = try launcher.run(
            build.compile, arguments: fileNames, in: sources.folder, variables: variables(for: nil),
            seconds: seconds)
        return Compilation(
            record(outcome), seconds: seconds, sources: sources, messages: testCase.recipe.messages,
            isMisspelt: isMisspelt)
    }

    /// Starts each entry point in turn and then the tests, until one fails.
    mutating func run() throws {
        var printed = ""
        for (index, start) in testCase.starts.enumerated() where faults.isEmpty {
            printed += String(
                decoding: try run(testCase.layout.run, from: start).output, as: UTF8.self)
            if let next = testCase.starts.dropFirst(index + 1).first {
                printed += testCase.expectedOutput.marks(between: start.offset, and: next.offset)
            }
        }
        if testCase.checkpoint != nil, faults.isEmpty, !printed.contains(TestCase.checkpointMark) {
            notices.notRun = "the program exits before its last sample or its tests"
            return
        }
        output = printed.replacingOccurrences(of: TestCase.checkpointMark + "\n", with: "")
        notices.notRun = notices.notRun ?? testCase.entries.unstartedReason

        guard testCase.declaresTests, faults.isEmpty, !testCase.recipe.isSwift else { return }
        if let script = testCase.layout.test {
            try run(script, from: nil)
        } else {
            notices.notRun =
                "patternbook cannot run the tests of a \(testCase.recipe.language.title) sample"
        }
    }

    /// Runs a build that has probes, and returns what they wrote.
    mutating func runForTrace() throws -> [UInt8] {
        faults = []
        Disk.removeTree(sources.folder + "/work")
        try Disk.makeFolder(sources.folder + "/work")
        try Disk.write([], to: traceFile)
        try run()
        // The program may have replaced it with a link to a file outside its sandbox.
        guard Disk.kind(of: traceFile, followingLinks: false) == .file else { return [] }
        return try Disk.read(traceFile, limit: Trace.byteLimit)
    }

    private var traceFile: String { sources.folder + "/calls" }

    private var fileNames: [String] { build.files.map(\.name) }

    @discardableResult
    private mutating func run(_ script: String, from start: EntryPoints.Start?) throws
        -> Subprocess.Outcome
    {
        let seconds = testCase.checks.runTime
        let outcome = record(
            try launcher.run(
                script, arguments: fileNames, in: sources.folder,
                startingIn: sources.folder + "/work",
                variables: variables(for: start),
                seconds: seconds, onTerminal: true))
        var messages = testCase.recipe.messages
        if testCase.handlesUncaught { messages.uncaught = nil }
        faults = RunFault.findings(
            for: outcome, seconds: seconds, sources: sources, messages: messages)
        return outcome
    }

    private mutating func record(_ outcome: Subprocess.Outcome) -> Subprocess.Outcome {
        var outcome = outcome
        notices.take(from: &outcome.errors)
        lastOutcome = outcome
        return outcome
    }

    private func variables(for start: EntryPoints.Start?) -> [String: String] {
        [
            "FILE": start?.file ?? build.files[0].name, "ENTRY": start?.owner ?? "",
            "STARTS": testCase.starts.compactMap(\.file).distinct().joined(separator: "\n"),
            "ROOTS": testCase.wholeFiles?.roots.joined(separator: "\n") ?? "",
            "EDITION": testCase.edition ?? "", "RUNS": testCase.runs ? "1" : "",
            "TESTS": testCase.declaresTests ? "1" : "",
            "BATCH": launcher.shared + "/" + build.batchFolder(edition: testCase.edition),
            "TRACE": build.isTraced ? traceFile : "", "TRACE_LIMIT": "\(Trace.byteLimit)",
        ]
    }
}

extension TestCase {
    fileprivate static let checkpointMark = "~~checkpoint~~"

    /// The code with statements that print where each section of the output ends, and that the
    /// checkpoint is reached. A mark ends a line, so that no buffer holds it back.
    var markedCode: MappedText {
        guard !layout.hasOwnEntry else { return code }
        var marks = Dictionary(
            expectedOutput.sectionEnds.map { ($0, [ExpectedOutput.mark]) }, uniquingKeysWith: +)
        if let checkpoint { marks[checkpoint, default: []].append(Self.checkpointMark) }
        return code.replacing(
            marks.map { offset, marks in
                (
                    offset..<offset,
                    marks.map { recipe.print.replacing("TEXT", with: $0 + "\\n") + "\n" }.joined()
                )
            })
    }
}
