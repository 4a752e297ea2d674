import BookBuilder
import BookModel
import Host

/// `patternbook init`.
struct StarterBook {
    private static let source = "starter/"

    private let folder: String
    private let label: String
    private let isQuiet: Bool
    private let console: Console

    init(_ invocation: Invocation, console: Console) {
        folder = console.absolute(invocation.place)
        label = invocation.options[.code]?.lowercased() ?? Language.swift.name
        isQuiet = invocation.has(.quiet)
        self.console = console
    }

    func write() throws -> ExitStatus {
        let variant = try StarterVariant(label: label)
        let hasChapters = hasChapters
        let tested = hasChapters ? testedLanguages : []
        var lines: [String] = []
        for (name, text) in Self.files where !(hasChapters && name.hasPrefix("content/")) {
            let path = folder + "/" + name
            let exists = Disk.kind(of: path, followingLinks: false) != nil
            if !exists {
                try Disk.write(
                    Array(variant.text(of: name, inSwift: text, tested: tested).utf8), to: path)
            }
            lines.append("\(exists ? "Kept " : "Wrote") \(console.display(path))")
        }
        lines += variant.advice
        let place = folder == console.workingFolder ? "" : ", in \(console.display(folder))"
        lines.append(
            """
            Next\(place): 'patternbook serve' previews the book, and 'patternbook build' writes \
            its site.
            """
        )
        if !isQuiet { console.writeError(lines.map { $0.printable + "\n" }.joined()) }
        return .success
    }

    /// The starter's `content` folder would hide the chapters of a book that is already here.
    private var hasChapters: Bool {
        do {
            return try Book(at: BookLocation(path: folder, named: folder)).hasChaptersBesideReadme
        } catch {
            return !error.findings.isEmpty
        }
    }

    /// None for a book that cannot be read yet, whose author will have to name them in the
    /// workflow.
    private var testedLanguages: [String] {
        var options = BuildOptions()
        (options.usesCache, options.tools) = (false, .none)
        var workspace = Workspace(path: folder, named: folder, options: options)
        return (try? workspace.checkedBook()).map { BookSamples(of: $0).testedLanguages } ?? []
    }

    /// A name that starts with a dot is stored as `dot-`, or git would obey it in this repository.
    private static var files: [(name: String, text: String)] {
        EmbeddedFiles.all.filter { $0.key.hasPrefix(source) }.sorted { $0.key < $1.key }.map {
            stored, text in
            let name = stored.dropFirst(source.count)
            return (
                name.hasPrefix("dot-") ? "." + name.dropFirst("dot-".count) : String(name), text
            )
        }
    }
}
