import BookModel
import Host

/// The book's modules, built into one folder as libraries that link themselves when they are
/// imported.
struct BuiltModules: Sendable {
    private(set) var findings: [Diagnostic] = []
    private var failures: [String: ImportFailure] = [:]
    private let folder: String

    /// Each of `modules` comes after those that it imports.
    init(_ modules: [BookModule], compiler: SwiftCompiler) throws {
        folder = compiler.launcher.shared + "/modules"
        try Disk.makeFolder(folder)
        let names = Set(modules.map(\.name))
        for module in modules {
            if let inherited = failure(among: module.imports.flatMap(\.required)) {
                failures[module.name] = inherited
                continue
            }
            switch try build(module, with: compiler) {
            case .succeeded:
                break
            case .lacksModule(let name, let place) where names.contains(name):
                failures[module.name] = .broken
                findings.append(
                    Diagnostic(
                        .sampleCompile,
                        "the modules '\(module.name)' and '\(name)' import each other", at: place))
            case .lacksModule(let name, _):
                failures[module.name] = .missing(name)
            case .rejected(let errors), .inconclusive(let errors):
                failures[module.name] = .broken
                findings += errors
            }
        }
    }

    var importOptions: [String] {
        ["-I", folder, "-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]
    }

    func failure(among names: [String]) -> ImportFailure? {
        names.lazy.compactMap { failures[$0] }.first
    }

    private func build(_ module: BookModule, with compiler: SwiftCompiler) throws -> Compilation {
        for file in module.namedFiles { try file.write(in: folder) }
        let arguments =
            [
                "-emit-library", "-emit-module", "-parse-as-library", "-whole-module-optimization",
                "-enable-testing",
            ]
            + ["-module-name", module.name, "-module-link-name", module.name] + importOptions
            + compiler.options + (module.checks.swiftVersion.map { ["-swift-version", $0] } ?? [])
            + module.namedFiles.map(\.name)
        return try compiler.run(
            ["swiftc"] + arguments, in: folder, seconds: module.checks.compileTime,
            sources: SourceMap(files: module.namedFiles, folder: folder, whole: module.span))
    }
}
