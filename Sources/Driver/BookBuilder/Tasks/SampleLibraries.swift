import BookModel
import Host
import SampleRunner
import SequenceAlgorithms
import SettingsLoader

/// Reads what `modules:` and `packages:` name, and finds the libraries that are installed beside
/// the book.
struct SampleLibraries {
    let book: Book
    let recipes: [RunRecipe]

    func modules() throws -> [BookModule] {
        try book.settings.modules.map { module in
            let span = module.paths.first?.span ?? SourceSpan(file: Book.settingsFile)
            do {
                return BookModule(
                    name: module.name, span: span, files: try module.paths.flatMap(sourceFiles),
                    isFile: module.paths.map { book.location.kind(of: $0.value) } == [.file],
                    checks: book.settings.checks)
            } catch let fault as Diagnostic {
                throw BookError("the module '\(module.name)' cannot be read", findings: [fault])
            }
        }
    }

    func packages() throws -> [BookPackage] {
        let location = book.location
        let installed = recipes.flatMap {
            BookPackage.installed(for: $0, from: location.root, within: location.boundary)
        }
        do {
            return try book.settings.packages.flatMap(packages) + installed
        } catch let fault as Diagnostic {
            throw BookError("a package cannot be read", findings: [fault])
        }
    }

    private func sourceFiles(at path: Located<String>) throws -> [SourceFile] {
        let given = Path.join("", path.value)
        let isFolder = Disk.kind(of: try realPath(of: given, namedAt: path.span)) == .folder
        let files = try (isFolder ? files(in: given, skipping: "node_modules") : [given])
            .filter { file in recipes.contains { $0.isSourceFile(file) } }
        guard !files.isEmpty else {
            let fault = isFolder ? "has no source file" : "is not a source file"
            throw Diagnostic(
                .settings, "'\(given)' \(fault) in a language that can be run", at: path.span)
        }
        return try files.map { file in
            let bytes = book.location.read(file).mapError {
                Diagnostic(.settings, "'\(file)' \($0)", at: path.span)
            }
            return SourceFile(
                name: isFolder ? Path.relative(file, from: given) : Path.name(of: file),
                code: MappedText(try String(source: bytes.get(), file: file), file: file))
        }
    }

    private func packages(at path: Located<String>) throws -> [BookPackage] {
        let matches = try paths(matching: path)
        let found = try matches.map { try realPath(of: $0, namedAt: path.span) }.flatMap { real in
            recipes.compactMap {
                BookPackage(at: real, for: $0, within: book.location.boundary, span: path.span)
            }
        }
        guard found.isEmpty else { return found }
        let kinds = recipes.flatMap(\.packageKinds).distinct().listed("or")
        let fault = matches.isEmpty ? "matches no file" : "is not \(kinds)"
        throw Diagnostic(.settings, "'\(path.value)' \(fault)", at: path.span)
    }

    /// A path without a wildcard stands for itself.
    private func paths(matching path: Located<String>) throws -> [String] {
        let given = Path.join("", path.value)
        guard let wildcard = given.firstIndex(where: "*?[".contains) else { return [given] }
        let folder = Path.folder(of: String(given[...wildcard]))
        _ = try realPath(of: folder, namedAt: path.span)
        let pattern = PathPattern("/" + Path.relative(given, from: folder))
        let listing = try FileListing(of: folder, in: book.location) { _, name in
            name.hasPrefix(".")
        }
        return (listing.files + listing.refusals.map(\.path)).filter { file in
            let names = Path.names(in: Path.relative(file, from: folder)).map(String.init)
            return pattern.matches(names[...], isFolder: false)
        }
    }

    private func files(in folder: String, skipping skipped: String) throws -> [String] {
        try FileListing(of: folder, in: book.location) { _, name in
            name.hasPrefix(".") || name == skipped
        }.files
    }

    private func realPath(of path: String, namedAt span: SourceSpan) throws -> String {
        try book.location.confined(path).mapError {
            Diagnostic(.settings, "'\(path)' \($0)", at: span)
        }
        .get()
    }
}
