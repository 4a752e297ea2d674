import BookModel

/// A sample or one of the book's modules, as a target of the extracted package.
struct PackageTarget {
    private static let modulesFoundEverywhere: Set = ["Swift", "Foundation", "Dispatch"]

    private let kind: String
    private let name: String
    private let swiftVersion: String?
    let dependencies: [String]
    let files: [SiteFile]

    init(_ testCase: TestCase, named name: String, graph: ModuleGraph) {
        let modules = graph.needed(by: testCase.imports.all)
        let required = Self.platformModules(in: [testCase.imports], and: modules)
        let notice = "print(\"This sample needs \(required.joined(separator: ", ")).\")"
        let hasMainType = testCase.layout.hasOwnEntry
        let text = Self.guarding(
            testCase.code.text, by: required,
            otherwise: hasMainType
                ? "@main enum Unavailable { static func main() { \(notice) } }" : notice)
        kind = "executableTarget"
        self.name = name
        swiftVersion = testCase.edition
        dependencies = modules.map(\.name)
        files =
            [
                SiteFile(
                    url: "Sources/\(name)/\(hasMainType ? "Program" : "main").swift", text: text)
            ]
            + testCase.files.map { file in
                SiteFile(
                    url: "Sources/\(name)/\(file.name)",
                    text: Self.guarding(file.code.text, by: required))
            }
    }

    init(_ module: BookModule, graph: ModuleGraph) {
        let modules = graph.needed(by: [module.name])
        let required = Self.platformModules(in: [], and: modules)
        kind = "target"
        name = module.name
        swiftVersion = module.checks.swiftVersion
        dependencies = modules.map(\.name).filter { $0 != module.name }
        files = module.namedFiles.map { file in
            SiteFile(
                url: "Sources/\(module.name)/\(file.name)",
                text: Self.guarding(file.code.text, by: required))
        }
    }

    /// Without a mode `swiftc` uses 5, where a package would use 6. `Double.rounded()` needs the
    /// maths library.
    var declaration: String {
        let mode = (swiftVersion ?? "5").debugDescription
        return ".\(kind)(name: \(name.debugDescription), dependencies: \(dependencies), "
            + "swiftSettings: [.swiftLanguageMode(.version(\(mode)))], "
            + "linkerSettings: [.linkedLibrary(\"m\")])"
    }

    /// What the code imports that a reader's machine may lack.
    private static func platformModules(in imports: [Imports], and modules: [BookModule])
        -> [String]
    {
        Set((imports + modules.flatMap(\.imports)).flatMap(\.required))
            .subtracting(modulesFoundEverywhere).subtracting(modules.map(\.name)).sorted()
    }

    /// One sample for iOS must not keep the whole package from building on Linux.
    private static func guarding(_ code: String, by modules: [String], otherwise: String? = nil)
        -> String
    {
        guard !modules.isEmpty else { return code }
        let condition = modules.map { "canImport(\($0))" }.joined(separator: " && ")
        return "#if \(condition)\n\(code)\n" + (otherwise.map { "#else\n\($0)\n" } ?? "")
            + "#endif\n"
    }
}
