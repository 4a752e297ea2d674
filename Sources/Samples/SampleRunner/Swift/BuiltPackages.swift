import BookModel
import Foundation
import Host

/// The libraries of the book's packages, built by SwiftPM into one that every sample links. Their
/// folders are only read.
struct BuiltPackages: Sendable {
    /// What is read of `swift package dump-package`.
    private struct Manifest: Decodable {
        struct Product: Decodable {
            struct Kind: Decodable { var library: [String]? }
            var name: String
            var type: Kind
        }

        var products: [Product]
    }

    /// What is read of a build's `description.json`.
    private struct BuildDescription: Decodable {
        struct Command: Decodable {
            var moduleName: String
            var otherArguments: [String]
        }

        var swiftCommands: [String: Command]
    }

    private static let name = "PatternbookPackages"

    private(set) var importOptions: [String] = []
    private(set) var failure: ImportFailure?
    private(set) var findings: [Diagnostic] = []

    init(_ packages: [BookPackage], launcher: Launcher) throws {
        guard let first = packages.first else { return }
        let folder = launcher.shared + "/packages"
        try Disk.write([], to: "\(folder)/Sources/\(Self.name)/Empty.swift")
        func run(_ arguments: [String], reportingAt package: BookPackage) throws -> [UInt8]? {
            let outcome = try launcher.run(
                (["swift"] + arguments).shellLine, in: folder, seconds: BuiltLibraries.seconds)
            if outcome.ending != .exited(0) { record(outcome, of: package) }
            return outcome.ending == .exited(0) ? outcome.output : nil
        }

        var products: [String] = []
        for package in packages {
            let arguments = [
                "--package-path", package.paths[0], "--scratch-path", folder + "/.manifests",
            ]
            guard
                let json = try run(["package"] + arguments + ["dump-package"], reportingAt: package)
            else { return }
            let identity = Path.name(of: package.paths[0]).debugDescription
            products += try JSONDecoder().decode(Manifest.self, from: Data(json)).products
                .filter { $0.type.library != nil }
                .map { ".product(name: \($0.name.debugDescription), package: \(identity))" }
        }
        try Disk.write(
            Array(Self.manifest(of: packages, products: products).utf8),
            to: folder + "/Package.swift")
        guard try run(["build", "--product", Self.name], reportingAt: first) != nil else { return }

        let built = folder + "/.build/debug"
        importOptions =
            [
                "-I", built + "/Modules", "-L", built, "-l" + Self.name, "-Xlinker", "-rpath",
                "-Xlinker", built,
            ]
            + Self.optionsForCAndMacros(in: built)
    }

    private mutating func record(_ outcome: Subprocess.Outcome, of package: BookPackage) {
        let written = SourceMap(files: [], folder: package.paths[0], whole: package.span)
            .lines(of: outcome.output + outcome.errors)
        let errors = written.filter { $0.contains("error: ") && !$0.contains("`- error: ") }
        if let module = errors.lazy.compactMap({ $0.firstMatch(of: /no such module '(.+)'/)?.1 })
            .first
        {
            failure = .missing(String(module))
            return
        }
        let notes = Set(errors.isEmpty ? [outcome.reasonForFailure] : errors).sorted().prefix(10)
            .map {
                Diagnostic.Note($0)
            }
        failure = .broken
        findings = [
            Diagnostic(
                .sampleCompile, "this package does not build", at: package.span, notes: notes)
        ]
    }

    /// The compiler options that SwiftPM gave the target that depends on every library.
    private static func optionsForCAndMacros(in built: String) -> [String] {
        let json = Data((try? Disk.read(built + "/description.json")) ?? [])
        let commands = (try? JSONDecoder().decode(BuildDescription.self, from: json))?.swiftCommands
            .values
        let arguments = commands?.first { $0.moduleName == name }?.otherArguments ?? []
        return zip(arguments, arguments.dropFirst()).filter {
            $0.0 == "-Xcc" || $0.0 == "-Xfrontend"
        }.flatMap {
            [$0, $1]
        }
    }

    private static func manifest(of packages: [BookPackage], products: [String]) -> String {
        let dependencies = packages.map { ".package(path: \($0.paths[0].debugDescription))" }
        let products = products.joined(separator: ", ")
        return """
            // swift-tools-version: 6.0
            import PackageDescription
            let package = Package(
                name: "\(name)", platforms: [.macOS(.v15)],
                products: [.library(name: "\(name)", type: .dynamic, targets: ["\(name)"])],
                dependencies: [\(dependencies.joined(separator: ", "))],
                targets: [.target(name: "\(name)", dependencies: [\(products)])])
            """
    }
}
