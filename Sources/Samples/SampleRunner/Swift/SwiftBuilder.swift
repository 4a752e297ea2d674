import BookModel

/// Builds, once for a run, what its Swift samples import, and gives each sample its commands.
struct SwiftBuilder: Sendable {
    private let libraries: SwiftLibraries
    private let packages: BuiltPackages
    private let modules: BuiltModules
    private var plans: [DriverPlan.Mode: DriverPlan] = [:]

    init(for cases: [TestCase], libraries: SwiftLibraries, toolchain: Toolchain, launcher: Launcher)
        throws
    {
        self.libraries = libraries
        let imported = cases.flatMap(\.imports.all)
        var compiler = try SwiftCompiler(toolchain, launcher: launcher)
        packages = try BuiltPackages(
            libraries.needsPackages(imported) ? libraries.packages : [], launcher: launcher)
        compiler.options += packages.importOptions
        modules = try BuiltModules(libraries.modules.needed(by: imported), compiler: compiler)
        for mode in Set(cases.map(DriverPlan.Mode.init)) {
            plans[mode] = try DriverPlan(
                for: mode, options: modules.importOptions + compiler.options, launcher: launcher)
        }
    }

    var findings: [Diagnostic] { packages.findings + modules.findings }

    /// Fills in the commands and the test harness. Returns a result only if the case cannot be
    /// built.
    func complete(_ build: inout Build, for testCase: TestCase) -> TestResult? {
        let imported = testCase.imports.all
        let needed = libraries.modules.needed(by: imported)
        let fromPackages = libraries.needsPackages(imported) ? packages.failure : nil
        if let failure = fromPackages ?? modules.failure(among: needed.map(\.name)) {
            return failure.result(for: testCase)
        }
        guard let plan = plans[DriverPlan.Mode(of: testCase)] else {
            preconditionFailure("each mode has a plan")
        }
        build.compile =
            testCase.files.isEmpty ? plan.script(linking: testCase.runs) : plan.scriptForAllFiles
        build.libraryFiles = needed.flatMap(\.namedFiles)

        // A book's stand-in for a test library runs its tests in its own way.
        let outside = libraries.modules.outsideModules(reachedBy: imported)
        let harness =
            testCase.runs ? TestHarness(for: testCase.allText, importing: outside).lines : []
        if !harness.isEmpty, testCase.layout.hasOwnEntry {
            return .skipped([
                Diagnostic(
                    .sampleUnchecked,
                    "this sample was not run: its tests cannot be run beside a '@main' type",
                    at: testCase.span,
                    fix: Fix("take '@main' away, or put the tests in a sample of their own"))
            ])
        }
        for line in harness {
            build.files[0].code.append(
                line + "\n", file: testCase.span.file, at: testCase.span.start)
        }
        return nil
    }
}
