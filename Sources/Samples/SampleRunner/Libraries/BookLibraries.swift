import BookModel
import Host

/// The modules and packages that a book gives the samples of one language.
struct BookLibraries: Sendable {
    let modules: [BookModule]
    let packages: [BookPackage]
    /// Swift builds only the libraries that its samples import.
    let swift: SwiftLibraries?
    private let hash: Lazy<ContentHash>

    init(for recipe: RunRecipe, modules: [BookModule], packages: [BookPackage]) {
        let modules = modules.restricted(to: recipe)
        let packages = packages.filter { $0.language == recipe.language.name }
        (self.modules, self.packages) = (modules, packages)
        swift =
            recipe.isSwift ? SwiftLibraries(modules: ModuleGraph(modules), packages: packages) : nil
        hash = Lazy {
            let sources = modules.flatMap { module in
                [module.name, recipe.edition(under: module.checks) ?? ""]
                    + module.files.flatMap { [$0.name, $0.code.text] }
            }
            return ContentHash(of: sources + packages.map(\.hash.value.hex))
        }
    }

    /// What a pass of this case depends on.
    func identity(for testCase: TestCase) -> [String] {
        swift?.identity(of: testCase.imports.all) ?? [hash.value.hex]
    }
}
