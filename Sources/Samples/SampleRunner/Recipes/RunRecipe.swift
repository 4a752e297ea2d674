import BookModel
import Host

/// How one language is wrapped, compiled and run, and how its tools name a line: a `run.yml`.
/// docs/recipes.md describes its keys.
package struct RunRecipe: Sendable {
    /// Where a top-level piece of code goes in a layout.
    enum Slot: String, CaseIterable {
        case imports, declarations, members, statements
    }

    /// One way to make a file of a program.
    struct Layout {
        /// Tried on the code without its strings and comments.
        var when: TextPattern?
        /// The kinds of entry point that it is for, if it is only for code that has one.
        var entryKinds: [EntryPoints.Kind] = []
        /// The code says itself where it starts, so no statement can be put between its samples.
        var hasOwnEntry = false
        /// A line that is only `{code}` or a slot in braces stands for that.
        var text = "{code}"
        var file: String
        /// These three are scripts for the shell.
        var compile: String
        var run: String
        var test: String?

        var isConditional: Bool { when != nil || !entryKinds.isEmpty }

        func has(_ slot: Slot) -> Bool { text.contains("{\(slot.rawValue)}") }
    }

    /// A change to each sample before it joins its program. `put` replaces the group `text`, or
    /// else the match.
    struct Rewrite {
        var find: TextPattern
        var put: String
    }

    /// How a session at a prompt becomes code: each line gets `prefix`, and the statement `call`
    /// follows.
    struct Session {
        var prefix: String
        var call: String
    }

    /// An import that code gets if it uses a package without it.
    struct Supply {
        var used: TextPattern
        var unless: TextPattern
        var line: String
    }

    /// How the language uses a book's `modules:` and `packages:`.
    struct Libraries {
        /// These two are scripts for the shell.
        var build: String?
        var caches: String?
        /// A module that is one file is written under the module's name, by which it is imported.
        var renamesFile = false
        /// The name of the file that makes a folder a package.
        var manifest: String?
        /// Finds a dependency by path in a manifest, in the group `path`.
        var dependency: TextPattern?
        /// A package may take settings from one in a folder above it.
        var hasWorkspaces = false
        /// The extensions of the files that a package is built from. All files count in a folder
        /// that is named `sourceFolder`.
        var sources: [String] = []
        var sourceFolder: String?
        /// The extension of a library that is already built.
        var archive: String?
        /// The name of a folder of libraries that is found without a setting.
        var installed: String?
    }

    /// What the tools write. The groups `file`, `line`, `column`, `message` and `detail` are read
    /// where they match.
    struct Messages {
        /// With a group `note`, it adds to the error before.
        var errors: TextPattern?
        /// A module that the machine lacks, in the group `name`.
        var missing: TextPattern?
        var failures: TextPattern?
        var crash: TextPattern?
        /// The line of a crash, where that is told apart from its cause.
        var frame: TextPattern?
        /// A failure that leaves the exit status at 0, such as an exception on another thread.
        var uncaught: TextPattern?
    }

    let frontEnd: any FrontEnd
    /// The recipe as it was written, for the key of a pass.
    let source: String
    /// Helper files from the language's folder, which are written to the shared folder.
    var files: [(name: String, text: String)] = []

    var tools: [String] = []
    /// The words that follow "install" in the advice for a missing tool.
    var install = ""
    /// These six are lines for the shell.
    var version = ""
    var locate: String?
    var prepare: String?
    var warmUp: String?
    var standard: String?
    var compileTogether: String?
    var environment: [String: String] = [:]
    /// The names of the environment variables that the tools read.
    var dependsOn: TextPattern?
    /// Folders that the tools need in the sandbox, besides their own.
    var reads: [String] = []
    var editionAttribute: TextPattern?

    /// Nil where the language has no `main`, or where a layout's `when` finds it.
    var entrySearch: Lazy<Result<TreeSearch, Obstacle>>?
    /// These four find, in code: a declared test, a statement that ends the program, a session's
    /// first prompt, and a sign that the code deals with what `Messages.uncaught` matches.
    var tests: TextPattern?
    var exits: TextPattern?
    var prompt: TextPattern?
    var handles: TextPattern?
    var session: Session?
    var rewrites: [Rewrite] = []

    /// A statement that prints `TEXT`.
    var print = ""
    var standIns: [Elision.Role: String] = [.gap: " ", .separator: ","]
    var blanks: [TextPattern] = []
    var blankInDeclarations: TextPattern?
    var once: TextPattern?
    /// Annotations, which belong to the piece that follows.
    var prefix: TextPattern?
    var pieces: [(slot: Slot, pattern: TextPattern)] = []
    /// Like `pieces`, but they apply only before the first statement.
    var variables: [(slot: Slot, pattern: TextPattern)] = []
    var supplies: [Supply] = []
    /// The last has no condition.
    var layouts: [Layout] = []
    var messages = Messages()

    var extensions: [String] = []
    var libraries = Libraries()
    /// The commands for a program of whole source files.
    var fileLayout = Layout(file: "", compile: "", run: "")
    /// These two find, in a whole file: an import, and a sign that it is meant to be started.
    var fileImport: TextPattern?
    var fileStart: TextPattern?
    var trace: TraceRecipe?

    var language: Language { frontEnd.language }
    var isSwift: Bool { language.name == Language.swift.name }

    /// What `packages:` may name in this language, for a message.
    package var packageKinds: [String] {
        [
            libraries.manifest.map { "a folder with \($0)" },
            libraries.archive.map { "a .\($0) file" },
        ]
        .compactMap(\.self)
    }

    package func isSourceFile(_ path: String) -> Bool {
        extensions.contains(Path.fileExtension(of: path))
    }

    /// The version of the language that the settings ask for.
    func edition(under checks: CheckSettings) -> String? {
        if isSwift, let version = checks.swiftVersion { return version }
        let labels = [language.name] + language.aliases
        return checks.editions.last { labels.contains($0.language.value) }?.name
    }
}
