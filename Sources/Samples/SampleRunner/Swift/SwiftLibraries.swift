/// What a book gives its Swift samples to import.
struct SwiftLibraries: Sendable {
    /// No package has one of these names.
    private static let toolchainModules: Set = [
        "Swift", "Foundation", "Dispatch", "Testing", "XCTest", "Observation", "Synchronization",
        "RegexBuilder",
        "Glibc", "Darwin",
    ]

    let modules: ModuleGraph
    let packages: [BookPackage]

    /// Only SwiftPM knows a package's modules, and asking takes seconds. So any import that is
    /// neither the toolchain's nor one of `modules` may be a package's.
    func needsPackages(_ imports: [String]) -> Bool {
        !packages.isEmpty
            && !modules.outsideModules(reachedBy: imports).isSubset(of: Self.toolchainModules)
    }

    func identity(of imports: [String]) -> [String] {
        modules.identity(of: imports)
            + (needsPackages(imports) ? packages.map(\.hash.value.hex) : [])
    }
}
