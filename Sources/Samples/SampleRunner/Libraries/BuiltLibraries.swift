import BookModel
import Host

/// One language's modules and packages, after its recipe has built them in the shared folder.
struct BuiltLibraries: Sendable {
    /// The time limit for building a book's packages.
    static let seconds = 1800

    /// The environment variables by which the recipe's other commands find them.
    private(set) var variables: [String: String] = [:]
    /// The modules' files, for messages that name one of their lines.
    private(set) var files: [SourceFile] = []
    private(set) var failure: ImportFailure?
    private(set) var findings: [Diagnostic] = []

    /// `caches` are the folders in which the build tool keeps what it has downloaded.
    init(_ libraries: BookLibraries, by recipe: RunRecipe, caches: [String], launcher: Launcher)
        throws
    {
        let (modules, packages) = (libraries.modules, libraries.packages)
        guard let script = recipe.libraries.build,
            let span = modules.first?.span ?? packages.first?.span
        else { return }
        files = modules.flatMap { module in
            module.files.map {
                SourceFile(name: "modules/\(module.name)/\($0.name)", code: $0.code)
            }
        }
        for file in files { try file.write(in: launcher.shared) }
        let outcome = try launcher.run(
            script, arguments: packages.map { $0.paths[0] }, in: launcher.shared,
            variables: [
                "MODULES": modules.map(\.name).joined(separator: " "),
                "PACKAGE_FOLDERS": packages.flatMap(\.paths).joined(separator: "\n"),
                "CACHES": caches.joined(separator: "\n"),
                "EDITION": modules.first.flatMap { recipe.edition(under: $0.checks) } ?? "",
            ],
            seconds: Self.seconds)
        let sources = SourceMap(files: files, folder: launcher.shared, whole: span)
        switch Compilation(
            outcome, seconds: Self.seconds, sources: sources, messages: recipe.messages)
        {
        case .succeeded:
            for line in String(decoding: outcome.output, as: UTF8.self).printedLines {
                guard let match = line.wholeMatch(of: /([A-Z_]+)=(.*)/) else { continue }
                variables[String(match.1)] = String(match.2)
            }
        case .lacksModule(let name, _):
            failure = .missing(name)
        case .rejected(let errors), .inconclusive(let errors):
            failure = .broken
            findings = errors.filter { $0.span != span }
            let notes = errors.filter { $0.span == span }.flatMap { error in
                error.notes.isEmpty ? [Diagnostic.Note(error.message)] : error.notes
            }
            guard !notes.isEmpty else { return }
            let message = "the book's \(recipe.language.title) libraries do not build"
            findings.append(Diagnostic(.sampleCompile, message, at: span, notes: notes))
        }
    }
}
