import BookModel

/// Source files that the book supplies for its samples to import.
package struct BookModule: Sendable {
    var name: String
    /// Where `book.yml` names it.
    var span: SourceSpan
    /// Each is named by its path from the folder that `book.yml` names.
    var files: [SourceFile]
    /// `book.yml` names one file, and not a folder.
    var isFile: Bool
    /// The book's settings. A chapter's do not apply, because a module is built only once.
    var checks: CheckSettings

    package init(
        name: String, span: SourceSpan, files: [SourceFile], isFile: Bool, checks: CheckSettings
    ) {
        self.name = name
        self.span = span
        self.files = files
        self.isFile = isFile
        self.checks = checks
    }
}

extension [BookModule] {
    /// The modules that have files in a recipe's language, with only those files.
    func restricted(to recipe: RunRecipe) -> [BookModule] {
        compactMap { module in
            var module = module
            module.files.removeAll { !recipe.isSourceFile($0.name) }
            guard let first = module.files.first else { return nil }
            if module.isFile, recipe.libraries.renamesFile {
                module.files[0].name = module.name + "." + Path.fileExtension(of: first.name)
            }
            return module
        }
    }
}
