// swift-tools-version: 6.2

import Foundation
import PackageDescription

/// The folder of the toolchain's own SwiftSyntax libraries. The compiler is asked, because every install differs.
func toolchainHostLibraries() throws -> String {
    struct TargetInfo: Decodable {
        struct Paths: Decodable { let runtimeResourcePath: String }
        let paths: Paths
    }
    let output = Pipe()
    let compiler = Process()
    compiler.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    compiler.arguments = ["swiftc", "-print-target-info"]
    compiler.standardOutput = output
    try compiler.run()
    let info = try JSONDecoder().decode(TargetInfo.self, from: output.fileHandleForReading.readDataToEndOfFile())
    return info.paths.runtimeResourcePath + "/host"
}

let hostLibraries = try toolchainHostLibraries()

func cLibrary(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name, path: "Sources/CLibraries/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

/// A target whose `Embedded` folder is compiled into the binary.
func embedding(_ name: String, dependencies: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: dependencies, exclude: ["Embedded"], plugins: ["EmbedFiles"])
}

func tests(_ name: String, also others: [Target.Dependency] = []) -> Target {
    .testTarget(name: name + "Tests", dependencies: [.target(name: name), "TestSupport"] + others)
}

/// The values that stages hand on, and the means to work on them.
let model: [Target.Dependency] = ["BookModel", "ByteText", "SequenceAlgorithms"]

let stages: [Target] = [
    .target(name: "BookModel", dependencies: ["ByteText", "SequenceAlgorithms"]),
    .target(name: "MarkdownLoader", dependencies: model + ["XML", "YAML", "CCMark"]),
    .target(
        name: "SampleChecker", dependencies: model + ["SwiftScanner"],
        linkerSettings: [.unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])]),
    embedding("PatternChecker", dependencies: model + ["YAML"]),
    .target(name: "SampleRunner", dependencies: model + ["Host", "SwiftScanner"]),
    embedding("Pygments", dependencies: ["BookModel", "Host"]),
    .target(name: "Diagrams", dependencies: model + ["Host", "XML"]),
    embedding("HTMLRenderer", dependencies: model + ["Mustache", "YAML"]),
    .target(name: "SearchIndex", dependencies: model),
    embedding("BookExporter", dependencies: model + ["HTMLRenderer", "Host", "XML", "CZip"]),
    embedding("PreviewServer", dependencies: ["BookModel", "ByteText", "Host", "CMicroHTTPD"]),
]

let drivers: [Target] = [
    .target(
        name: "BookBuilder",
        dependencies: model + [
            "MarkdownLoader", "SampleChecker", "PatternChecker", "SampleRunner", "Pygments", "Diagrams",
            "HTMLRenderer", "SearchIndex", "BookExporter", "Host",
        ]),
    embedding(
        "Commands",
        dependencies: ["BookBuilder", "BookModel", "PatternChecker", "PreviewServer", "SampleRunner", "Host"]),
    .executableTarget(name: "patternbook", dependencies: ["Commands", "CMimalloc"]),
]

let leaves: [Target] = [
    .target(name: "Host", dependencies: ["CXXHash"]),
    .target(name: "ByteText"),
    .target(name: "SequenceAlgorithms"),
    .target(name: "Mustache", dependencies: ["ByteText", "SequenceAlgorithms"]),
    .target(name: "SwiftScanner", dependencies: ["BookModel", "ByteText"]),
    .target(name: "XML", dependencies: ["CXML"]),
    .target(name: "YAML", dependencies: ["BookModel", "CYAML"]),
    cLibrary("CCMark", pkgConfig: "libcmark", apt: "libcmark-dev", brew: "cmark"),
    cLibrary("CMicroHTTPD", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    cLibrary("CMimalloc", pkgConfig: nil, apt: "libmimalloc-dev", brew: "mimalloc"),
    cLibrary("CXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    cLibrary("CXXHash", pkgConfig: "libxxhash", apt: "libxxhash-dev", brew: "xxhash"),
    cLibrary("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
    cLibrary("CZip", pkgConfig: "libzip", apt: "libzip-dev", brew: "libzip"),
]

// Only macOS puts a plugin in a sandbox. Elsewhere, to ask would only stop a script at a prompt.
#if os(macOS)
    let commandPermissions: [PluginPermission] = [.writeToPackageDirectory(reason: "to write the book's site")]
#else
    let commandPermissions: [PluginPermission] = []
#endif

let plugins: [Target] = [
    .plugin(
        name: "PatternbookCommand",
        capability: .command(
            intent: .custom(verb: "patternbook", description: "Check a book's samples and build its site"),
            permissions: commandPermissions),
        path: "Sources/Plugins/PatternbookCommand"),
    .plugin(
        name: "EmbedFiles", capability: .buildTool(), dependencies: ["FileEmbedder"],
        path: "Sources/Plugins/EmbedFiles"),
    .executableTarget(name: "FileEmbedder", path: "Sources/Plugins/FileEmbedder"),
]

let testSuites: [Target] = [
    .target(name: "TestSupport", dependencies: ["BookModel", "Host"], path: "Tests/TestSupport"),
    tests("BookModel"),
    tests("Host"),
    tests("ByteText"),
    tests("SequenceAlgorithms"),
    tests("YAML"),
    tests("Mustache"),
    tests("MarkdownLoader", also: ["HTMLRenderer"]),
    tests("SampleChecker"),
    tests("PatternChecker", also: ["SampleChecker"]),
    tests("SampleRunner", also: ["SampleChecker"]),
    tests("Pygments"),
    tests("Diagrams"),
    tests("HTMLRenderer"),
    tests("SearchIndex"),
    tests("BookExporter", also: ["MarkdownLoader"]),
    tests("PreviewServer"),
    tests("BookBuilder"),
    tests("Commands", also: ["patternbook"]),
]

let package = Package(
    name: "patternbook",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "patternbook", targets: ["patternbook"]),
        .plugin(name: "PatternbookCommand", targets: ["PatternbookCommand"]),
    ],
    targets: stages + drivers + leaves + plugins + testSuites,
    swiftLanguageModes: [.v6]
)

// Whatever depends on SampleChecker, however indirectly, has to find SwiftSyntax's modules too.
for target in stages + drivers + testSuites {
    target.swiftSettings = [.unsafeFlags(["-I", hostLibraries])]
}
