import BookModel
import Foundation
import Host

/// One language's tools, made ready for a run in a folder that its samples share.
struct BuildFolder: Sendable {
    private static let smallestBatch = 4

    let launcher: Launcher
    /// Swift's modules, packages and test libraries need more than a recipe can describe.
    let swift: SwiftBuilder?
    let libraries: BuiltLibraries
    /// Asked for only when a sample's import is missing.
    let standardModules: Lazy<StandardModules>

    init(
        _ toolchain: Toolchain, for cases: [TestCase], libraries: BookLibraries, sandbox: Sandbox?,
        under parent: String
    )
        throws
    {
        let recipe = toolchain.recipe
        let shared = parent + "/" + recipe.language.name
        try Disk.makeFolder(shared)
        let traceHelper = recipe.trace.map { [(name: $0.helper.name, text: $0.helper.text)] } ?? []
        for file in recipe.files + traceHelper {
            try Disk.write(Array(file.text.utf8), to: shared + "/" + file.name)
        }
        let isConfiningPackages = sandbox != nil && !libraries.packages.isEmpty
        let caches = isConfiningPackages ? try toolchain.libraryCaches(askedIn: shared) : []
        let folders =
            recipe.reads + caches
            + (isConfiningPackages ? libraries.packages.flatMap(\.visiblePaths.value) : [])
        let programs = sandbox == nil ? [] : try toolchain.realPrograms(askedIn: shared)
        let launcher = Launcher(
            environment: recipe.environment, shared: shared,
            sandbox: sandbox?.allowing(programs: programs, folders: folders))
        try launcher.checkFinds(programs, as: recipe.tools)
        standardModules = Lazy { StandardModules(of: recipe, askedBy: launcher) }
        let seconds = CheckSettings().compileTime
        if let prepare = recipe.prepare {
            let outcome = try launcher.run(prepare, in: shared, seconds: seconds)
            guard outcome.ending == .exited(0) else {
                throw TestError(
                    "the tools for \(recipe.language.title) cannot be set up: "
                        + outcome.reasonForFailure
                )
            }
        }
        // Outside the sandbox, a compiler has its cache in the user's home.
        if let warmUp = recipe.warmUp, sandbox != nil, cases.count > 1 {
            _ = try launcher.run(warmUp, in: shared, seconds: seconds)
        }
        swift = try libraries.swift.map {
            try SwiftBuilder(for: cases, libraries: $0, toolchain: toolchain, launcher: launcher)
        }
        self.libraries = try BuiltLibraries(
            libraries, by: recipe, caches: caches, launcher: launcher)
        var withLibraries = launcher
        withLibraries.environment.merge(self.libraries.variables) { $1 }
        self.launcher = withLibraries
    }

    /// The errors in the book's modules and packages.
    var findings: [Diagnostic] { (swift?.findings ?? []) + libraries.findings }

    /// Lets the recipe compile many cases in one call, where starting its compiler costs more than a
    /// sample does. A case that this leaves without a result is compiled alone, which finds its errors.
    func compileTogether(_ cases: [TestCase], jobs: Int) throws {
        guard let script = cases.first?.recipe.compileTogether, cases.count >= Self.smallestBatch
        else { return }
        for testCase in cases where testCase.obstacle == nil {
            let build = Build(of: testCase)
            let folder = launcher.shared + "/" + build.batchFolder(edition: testCase.edition)
            for file in build.files { try file.write(in: folder) }
            try Disk.write(Array((testCase.edition ?? "").utf8), to: folder + "/edition")
        }
        _ = try launcher.run(
            script, in: launcher.shared, variables: ["JOBS": "\(jobs)"],
            seconds: CheckSettings().compileTime + cases.count)
    }

    /// Writes the files of a build to a new folder under `parent`, which is removed afterwards.
    func withExecution<Value>(
        of build: Build, for testCase: TestCase, under parent: String,
        do body: (inout Execution) throws -> Value
    ) throws -> Value {
        let folder = parent + "/" + UUID().uuidString
        defer { Disk.removeTree(folder) }
        for file in build.files { try file.write(in: folder) }
        try Disk.makeFolder(folder + "/work")
        let sources = SourceMap(
            files: build.files + build.libraryFiles + libraries.files, folder: folder,
            shared: launcher.shared, whole: testCase.span)
        var execution = Execution(of: build, for: testCase, by: launcher, sources: sources)
        return try body(&execution)
    }
}
