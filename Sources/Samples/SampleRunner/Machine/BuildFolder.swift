import BookModel
import Host

/// One language's tools, made ready for a run in a folder that its samples share.
struct BuildFolder: Sendable {
    let launcher: Launcher
    /// Swift's modules, packages and test libraries need more than a recipe can describe.
    let swift: SwiftBuilder?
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
        for file in recipe.files {
            try Disk.write(Array(file.text.utf8), to: shared + "/" + file.name)
        }
        let folders =
            recipe.reads + (recipe.isSwift ? libraries.packages.flatMap(\.visiblePaths) : [])
        let programs = sandbox == nil ? [] : try toolchain.realPrograms(askedIn: shared)
        let launcher = Launcher(
            environment: recipe.environment, shared: shared,
            sandbox: sandbox?.allowing(programs: programs, folders: folders))
        try launcher.checkFinds(programs, as: recipe.tools)
        self.launcher = launcher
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
        swift =
            recipe.isSwift
            ? try SwiftBuilder(
                for: cases, libraries: libraries, toolchain: toolchain, launcher: launcher) : nil
    }
}
