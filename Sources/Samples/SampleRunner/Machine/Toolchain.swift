import BookModel
import Host

/// A recipe's tools, as this machine has them.
struct Toolchain: Sendable {
    let recipe: RunRecipe
    /// As they are found on PATH.
    let programs: [String]
    /// What the recipe's `version` command printed.
    let version: String

    /// No code of the book's runs for this, so it needs no sandbox. `folder` is an empty folder for
    /// any files that the tools write.
    static func find(for recipe: RunRecipe, in folder: String) throws -> Result<Toolchain, Obstacle>
    {
        func lacking(_ reason: String) -> Result<Toolchain, Obstacle> {
            .failure(Obstacle(reason: reason, remedy: "install " + recipe.install))
        }
        let programs = recipe.tools.map { Subprocess.find($0).first }
        if let missing = programs.firstIndex(of: nil) {
            return lacking("there is no '\(recipe.tools[missing])' on PATH")
        }
        var recipe = recipe
        // conda's wrappers find their programs by this, which neither a sandbox nor a plain PATH
        // gives them.
        let prefix = programs.first.flatMap(\.self).map { Path.folder(of: Path.folder(of: $0)) }
        if let prefix, Disk.kind(of: prefix + "/conda-meta") == .folder {
            recipe.environment["CONDA_PREFIX"] = prefix
        }
        let answer = try ask(recipe.version, for: recipe, in: folder)
        guard answer.ending == .exited(0) else {
            return lacking("'\(recipe.tools[0])' does not work: \(answer.reasonForFailure)")
        }
        let version = String(decoding: answer.output, as: UTF8.self)
        return .success(
            Toolchain(recipe: recipe, programs: programs.compactMap(\.self), version: version))
    }

    /// The real programs. Those on PATH may be a version manager's wrappers, whose folder may also
    /// hold credentials and so must not be shown in the sandbox.
    func realPrograms(askedIn folder: String) throws -> [String] {
        let located = try paths(printedBy: recipe.locate, in: folder)
            .filter { Disk.kind(of: $0) == .file }
        return located.isEmpty ? programs : located
    }

    /// The folders in which the language's build tool keeps the libraries that it has downloaded.
    func libraryCaches(askedIn folder: String) throws -> [String] {
        try paths(printedBy: recipe.libraries.caches, in: folder)
            .filter { Disk.kind(of: $0) == .folder }
    }

    private func paths(printedBy script: String?, in folder: String) throws -> [String] {
        guard let script else { return [] }
        let answer = try Self.ask(script, for: recipe, in: folder).output
        return String(decoding: answer, as: UTF8.self).printedLines.filter { $0.hasPrefix("/") }
    }

    private static func ask(_ script: String, for recipe: RunRecipe, in folder: String) throws
        -> Subprocess.Outcome
    {
        try Launcher(environment: recipe.environment, shared: folder)
            .run(script, in: folder, seconds: CheckSettings().compileTime)
    }
}
