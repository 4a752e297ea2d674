import BookModel
import Foundation
import Host

/// One test case, compiled and run in a folder of its own.
struct Trial: Sendable {
    private let testCase: TestCase
    private let buildFolder: BuildFolder
    private let readSource: @Sendable (String) -> String?

    init(
        _ testCase: TestCase, in buildFolder: BuildFolder,
        readSource: @escaping @Sendable (String) -> String?
    ) {
        self.testCase = testCase
        self.buildFolder = buildFolder
        self.readSource = readSource
    }

    func result(under parent: String) throws -> TestResult {
        if let obstacle = testCase.obstacle { return .skipped([obstacle]) }
        var build = Build(of: testCase)
        if let result = buildFolder.swift?.complete(&build, for: testCase) { return result }
        let result = try buildFolder.withExecution(of: build, for: testCase, under: parent) {
            try self.result(ofCompiling: &$0)
        }
        // Without its libraries, a sample counts only if it passes and was not meant to fail.
        if let failure = buildFolder.libraries.failure, !result.isPass || testCase.failing != nil {
            return failure.result(for: testCase)
        }
        guard !testCase.drawings.isEmpty, result.hasRunAsExpected else { return result }
        let tracer = Tracer(testCase: testCase, buildFolder: buildFolder, readSource: readSource)
        return result.adding(try tracer.findings(for: build, under: parent))
    }

    private func result(ofCompiling execution: inout Execution) throws -> TestResult {
        switch try execution.compile(isMisspelt: isMisspelt) {
        case .lacksModule(let name, let place):
            return .skipped([testCase.skipped(lacking: name, at: place)])
        case .inconclusive(let reasons):
            return failed(reasons)
        case .rejected(let errors):
            guard testCase.failing != nil, !testCase.mustCrash else { return failed(errors) }
            return wrongReason(errors, in: execution) ?? passed(execution)
        case .succeeded:
            if let reason = execution.notices.notRun { return .skipped([testCase.notRun(reason)]) }
            guard testCase.runs else {
                return testCase.failing == nil ? passed(execution) : notFailing("it compiles")
            }
            try execution.run()
            return result(ofRunning: execution)
        }
    }

    private func result(ofRunning execution: Execution) -> TestResult {
        let faults = execution.faults
        let missing = testCase.recipe.messages.missingModules(
            in: execution.errorOutput, isMisspelt: isMisspelt
        ).first
        if let missing, let name = missing["name"] {
            return .skipped([
                testCase.skipped(lacking: name, at: execution.sources.span(of: missing))
            ])
        }
        if let fault = execution.machineFault { return failed([fault]) }
        guard faults.allSatisfy(testCase.expects) else { return failed(faults) }
        if !faults.isEmpty, let result = wrongReason(faults, in: execution) { return result }

        let notRun = faults.isEmpty ? execution.notices.notRun.map(testCase.notRun) : nil
        if testCase.failing != nil, faults.isEmpty, notRun == nil {
            return notFailing("it compiles and runs")
        }
        let differences = execution.output.map {
            testCase.expectedOutput.differences(
                from: $0, errorOutput: execution.errorOutput, readSource: readSource)
        }
        if let differences, !differences.isEmpty {
            return failed(differences + [notRun].compactMap(\.self))
        }
        return notRun.map { .skipped([$0]) } ?? passed(execution)
    }

    private func isMisspelt(_ module: String) -> Bool {
        buildFolder.standardModules.value.isMisspelling(module)
    }

    /// Nil if the failure has each text that `fails=` names.
    private func wrongReason(_ failures: [Diagnostic], in execution: Execution) -> TestResult? {
        guard !testCase.failureTexts.isEmpty else { return nil }
        func singleSpaced(_ text: String) -> String {
            text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        }
        let message = singleSpaced(execution.message)
        guard let text = testCase.failureTexts.first(where: { !message.contains(singleSpaced($0)) })
        else { return nil }
        return failed([
            Diagnostic(
                .sampleNotFailing, "this sample fails, but its message does not contain '\(text)'",
                at: testCase.span,
                notes: failures.prefix(3).map { Diagnostic.Note($0.message, at: $0.span) },
                fix: Fix("fix the other mistake, or name a text that the message has"))
        ])
    }

    private func notFailing(_ reason: String) -> TestResult {
        let fix = Fix("remove 'fails', or put the mistake back")
        return failed([
            Diagnostic(
                .sampleNotFailing, "this sample is marked 'fails', but \(reason)",
                at: testCase.span, fix: fix)
        ])
    }

    private func passed(_ execution: Execution) -> TestResult {
        .passed(
            canBeRemembered: !execution.notices.usesLibrary && !testCase.namesAFile
                && buildFolder.libraries.failure == nil)
    }

    private func failed(_ findings: [Diagnostic]) -> TestResult {
        let isGuess = testCase.parts.contains { $0.sample.isLanguageGuessed }
        return .failed(
            (testCase.base?.moving(findings, to: testCase.span) ?? findings).map { finding in
                var finding = finding
                finding.isGuess = finding.isGuess || isGuess
                return finding
            })
    }
}
