import BookModel
import YAML

extension FactRules {
    /// Reads a language's `facts.yml`, after that of the folder which it `extends`.
    init(_ folder: LanguageFolder) throws(Diagnostic) {
        let files = [try folder.extendedFolder()?.yaml("facts.yml"), try folder.yaml("facts.yml")]
        try self.init(files: files.compactMap { $0 })
    }
}

extension LanguageFolder {
    /// The folder whose facts this one adds to.
    func extendedFolder() throws(Diagnostic) -> LanguageFolder? {
        try yaml("facts.yml")?["extends"]?.scalar.map(sibling)
    }
}
