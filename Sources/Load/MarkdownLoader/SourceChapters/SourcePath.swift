import BookModel
import ByteText

/// What the name of a file in a repository says about it.
package struct SourcePath {
    private static let languages = [
        "swift": "swift", "java": "java", "kt": "kotlin", "cs": "csharp", "ts": "typescript",
        "mts": "typescript", "cts": "typescript", "tsx": "tsx", "js": "javascript",
        "mjs": "javascript", "cjs": "javascript", "jsx": "jsx", "py": "python", "go": "go",
        "rs": "rust", "php": "php", "rb": "ruby", "cpp": "cpp", "cc": "cpp", "cxx": "cpp",
        "h": "cpp", "hh": "cpp", "hpp": "cpp", "hxx": "cpp",
        // These are only highlighted.
        "c": "c", "m": "objective-c", "mm": "objective-c++", "scala": "scala", "dart": "dart",
        "groovy": "groovy", "fs": "fsharp", "vb": "vb.net", "lua": "lua", "hs": "haskell",
        "ex": "elixir", "exs": "elixir", "erl": "erlang", "clj": "clojure", "ml": "ocaml",
        "pl": "perl", "pm": "perl", "jl": "julia", "zig": "zig", "nim": "nim", "cr": "crystal",
    ]
    /// They are written in a language above, but describe a build.
    private static let buildScripts: Set = [
        "Package.swift", "setup.py", "AssemblyInfo.cs", "build.rs", "module-info.java",
    ]
    private static let entryPoints: Set = [
        "main", "index", "program", "app", "demo", "example", "client", "__main__",
    ]

    package let path: String

    package init(_ path: String) {
        self.path = path
    }

    /// The label of a fence for it. Nil if it is not a source file.
    package var language: String? {
        Self.buildScripts.contains(Path.name(of: path))
            ? nil : Self.languages[Path.fileExtension(of: path)]
    }

    /// Whether a pattern that matches the file makes a chapter of it. Python needs an
    /// `__init__.py` in each package, and most are empty.
    package var canBeChapter: Bool { language != nil && Path.name(of: path) != "__init__.py" }

    /// The path without its extension, and without the ending of a test: `observer_test.go` has the
    /// stem of `observer.go`.
    package var stem: String {
        let stem = Path.droppingExtension(path)
        let ending = ["_test", ".test", "_spec", ".spec"].first(where: stem.hasSuffix)
        return String(stem.dropLast(ending?.count ?? 0))
    }

    /// Whether the last name of the path, a file's or a folder's, is that of tests.
    package var isTest: Bool {
        let name = Path.name(of: language == nil ? path : Path.droppingExtension(path))
        let words = name.nameWords.map { $0.lowercased() }
        let ends = language == nil ? [words.last] : [words.first, words.last]
        return ends.contains { ["test", "tests", "spec", "specs"].contains($0) }
    }

    package var isEntryPoint: Bool {
        let name = Path.name(of: Path.droppingExtension(path))
        return language != nil
            && (Self.entryPoints.contains(name.lowercased()) || name.hasPrefix("Demo"))
    }

    /// `Output.txt`, or a name such as `OutputDemo.txt`.
    package var isOutput: Bool {
        Path.fileExtension(of: path) == "txt"
            && Path.name(of: path).lowercased().hasPrefix("output")
    }

    package var isPlayground: Bool { Path.fileExtension(of: path) == "playground" }

    var isHeader: Bool { ["h", "hh", "hpp", "hxx"].contains(Path.fileExtension(of: path)) }
}
