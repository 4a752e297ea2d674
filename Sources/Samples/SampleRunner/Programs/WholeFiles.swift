import BookModel

/// How to start a program that consists of whole source files, which are compiled as they are.
struct WholeFiles: Sendable {
    /// Another file imports one of these by the name of its folder.
    private static let folderFiles: Set = ["__init__", "index", "mod"]

    /// The files that no other one imports.
    let roots: [String]
    private(set) var entries = EntryPoints()

    init(_ files: [SourceFile], by recipe: RunRecipe) {
        let views = files.map { MaskedCode($0.code.text, readBy: recipe.frontEnd) }
        let imports = views.map { view in
            let lines = (recipe.fileImport.map(view.matches) ?? []).map {
                view.bytes.string($0.range)
            }
            return Set(
                lines.flatMap { $0.split { !$0.isLetter && !$0.isNumber && !"_-".contains($0) } })
        }
        let unimported = files.indices.filter { index in
            let names = Self.importNames(of: files[index].name)
            return imports.indices.allSatisfy { $0 == index || imports[$0].isDisjoint(with: names) }
        }
        // Files that import each other in a circle have no root.
        let roots = unimported.isEmpty ? Array(files.indices) : unimported
        self.roots = roots.map { files[$0].name }

        let meant = files.indices.filter {
            recipe.fileStart.map(views[$0].matches)?.isEmpty == false
        }
        for (index, file) in files.enumerated() {
            if recipe.entrySearch != nil {
                entries.add(EntryPoints(in: views[index], by: recipe), in: file.name)
            } else if roots.contains(index) || Self.importNames(of: file.name) == ["main"]
                || meant.contains(index)
            {
                entries.add(script: file.name)
            }
        }
        // C# may have top-level statements in place of a `main`.
        if entries.starts.isEmpty, let first = meant.first {
            entries.add(script: files[first].name)
        }
    }

    private static func importNames(of file: String) -> [Substring] {
        let stem = Path.droppingExtension(Path.name(of: file))
        return [stem[...]]
            + (folderFiles.contains(stem) ? [Path.name(of: Path.folder(of: file))[...]] : [])
    }
}
