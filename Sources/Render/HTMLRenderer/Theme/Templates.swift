import BookModel
import Mustache

/// A theme's Mustache templates, whose errors are reported as findings in the book's files.
struct Templates: Sendable {
    private(set) var findings: [Diagnostic] = []
    private var library: MustacheLibrary
    private var own: [String: String]
    private let folder: String

    private static let fileExtension = ".mustache"

    /// - Parameter overrides: Texts by their paths in `folder`. Those that are not templates are
    ///   passed over.
    init(overrides: [String: String], folder: String) {
        self.folder = folder
        own = Self.templates(among: overrides)
        let builtIn = Self.templates(among: EmbeddedFiles.all)
        library = MustacheLibrary(sources: builtIn.merging(own) { $1 })
        findings = (library.faults + library.missingPartials).map(finding)
        // Leaving out a broken partial breaks the templates that use it. They go too, with no
        // finding of their own.
        while let broken = (library.faults + library.missingPartials).first(where: {
            own[$0.template] != nil
        }) {
            own[broken.template] = nil
            library = MustacheLibrary(sources: builtIn.merging(own) { $1 })
        }
    }

    /// The name by which `{{> name}}` finds a file, if it is a template.
    static func name(ofFile file: String) -> String? {
        file.hasSuffix(fileExtension) ? String(file.dropLast(fileExtension.count)) : nil
    }

    func render(_ name: String, with value: MustacheValue) throws(Diagnostic) -> [UInt8] {
        do { return try library.render(name, with: value) } catch { throw finding(for: error) }
    }

    private static func templates(among files: [String: String]) -> [String: String] {
        Dictionary(
            uniqueKeysWithValues: files.compactMap { file, text in
                name(ofFile: file).map { ($0, text) }
            })
    }

    private func finding(for error: MustacheError) -> Diagnostic {
        let lines = own[error.template]?.split(separator: "\n", omittingEmptySubsequences: false)
        // Mustache counts a column in scalars, and findings in bytes.
        let before = lines?.dropFirst(error.line - 1).first?.unicodeScalars.prefix(error.column - 1)
        let column = before.map { Substring($0).utf8.count + 1 } ?? error.column
        let file = Path.join(folder, error.template + Self.fileExtension)
        return Diagnostic(
            .template, error.message, at: SourceSpan(file: file, line: error.line, column: column))
    }
}
