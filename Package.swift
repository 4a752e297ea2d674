// swift-tools-version: 6.2

import Foundation
import PackageDescription

/// The folder of the toolchain's own SwiftSyntax libraries. The compiler is asked, because every
/// install differs.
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
    let info = try JSONDecoder().decode(
        TargetInfo.self, from: output.fileHandleForReading.readDataToEndOfFile())
    return info.paths.runtimeResourcePath + "/host"
}

let hostLibraries = try toolchainHostLibraries()

/// A folder of `Sources`, which `Tests` mirrors. A stage imports `Model` and `Support`; only
/// `Driver` imports stages.
enum Stage: String {
    case model = "Model"
    case load = "Load"
    case samples = "Samples"
    case render = "Render"
    case driver = "Driver"
    case support = "Support"

    func path(_ name: String) -> String { "Sources/\(rawValue)/\(name)" }

    func target(
        _ name: String, _ dependencies: [Target.Dependency] = [], linking: [LinkerSetting] = []
    ) -> Target {
        .target(name: name, dependencies: dependencies, path: path(name), linkerSettings: linking)
    }

    /// A target whose `Embedded` folder is compiled into the binary.
    func embedding(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
        .target(
            name: name, dependencies: dependencies, path: path(name), exclude: ["Embedded"],
            plugins: ["EmbedFiles"])
    }

    /// The stage's test target. It depends on those of `targets` that are in this stage.
    func tests(
        of targets: [Target], also others: [Target.Dependency] = [], excluding: [String] = []
    ) -> Target {
        let own = targets.filter { $0.path == path($0.name) }.map {
            Target.Dependency.target(name: $0.name)
        }
        return .testTarget(
            name: rawValue + "Tests", dependencies: own + ["TestSupport"] + others,
            path: "Tests/" + rawValue, exclude: excluding)
    }
}

func cLibrary(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name, path: Stage.support.path("CLibraries/\(name)"), pkgConfig: pkgConfig,
        providers: [.apt([apt]), .brew([brew])])
}

/// The values that stages hand on, and the means to work on them.
let model: [Target.Dependency] = ["BookModel", "ByteText", "SequenceAlgorithms"]

let stages: [Target] = [
    Stage.model.target("BookModel", ["ByteText", "SequenceAlgorithms"]),

    Stage.load.target("SettingsLoader", model + ["YAML"]),
    .target(
        name: "MarkdownLoader",
        dependencies: model + ["SettingsLoader", "TOML", "XML", "YAML", "CCMark"],
        path: Stage.load.path("MarkdownLoader"), plugins: ["EmojiTable"]),
    Stage.load.target("Importers", model + ["MarkdownLoader", "SettingsLoader", "TOML", "YAML"]),

    Stage.samples.target("BracketMatching", model),
    Stage.samples.target("SampleReader", model + ["BracketMatching"]),
    Stage.samples.target("SwiftScanner", ["BookModel", "ByteText"]),
    Stage.samples.target(
        "SwiftFrontEnd", model + ["BracketMatching", "SwiftScanner"],
        linking: [
            .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
        ]),
    Stage.samples.embedding(
        "TreeSitterFrontEnd", model + ["BracketMatching", "Host", "TreeSitter", "YAML", "CZlib"]),
    Stage.samples.target("TypeResolver", model),
    Stage.samples.embedding("PatternChecker", model + ["TypeResolver", "YAML"]),
    Stage.samples.embedding("SampleRunner", model + ["Host", "SwiftScanner", "YAML"]),

    Stage.render.embedding("Pygments", ["BookModel", "Host"]),
    Stage.render.embedding("Diagrams", model + ["Host", "XML"]),
    Stage.render.embedding("Formulas", model + ["Host", "XML"]),
    Stage.render.embedding("HTMLRenderer", model + ["Mustache", "YAML"]),
    Stage.render.target("SearchIndex", model + ["Host", "CStemmer"]),
    Stage.render.embedding("BookExporter", model + ["HTMLRenderer", "Host", "XML", "CZip"]),
]

let drivers: [Target] = [
    Stage.driver.target(
        "BookBuilder",
        model + [
            "SettingsLoader", "MarkdownLoader", "SampleReader", "SwiftFrontEnd",
            "TreeSitterFrontEnd", "TypeResolver",
            "PatternChecker", "SampleRunner", "Pygments", "Diagrams", "Formulas", "HTMLRenderer",
            "SearchIndex",
            "BookExporter", "Importers", "Host",
        ]),
    Stage.driver.embedding("PreviewServer", ["BookModel", "ByteText", "Host", "CMicroHTTPD"]),
    Stage.driver.target("LanguageServer", model + ["BookBuilder", "PreviewServer", "Host"]),
    Stage.driver.embedding(
        "Commands",
        [
            "BookBuilder", "BookModel", "LanguageServer", "PatternChecker", "PreviewServer",
            "SampleRunner",
            "TreeSitterFrontEnd", "Host",
        ]),
    .executableTarget(
        name: "patternbook", dependencies: ["Commands", "CMimalloc"],
        path: Stage.driver.path("patternbook"),
        // The cache knows the program by this hash. Apple's linker always writes one.
        linkerSettings: [.unsafeFlags(["-Xlinker", "--build-id"], .when(platforms: [.linux]))]),
]

let leaves: [Target] = [
    Stage.support.target("Host", ["CXXHash"]),
    Stage.support.target("ByteText"),
    Stage.support.target("SequenceAlgorithms"),
    Stage.support.target("Mustache", ["ByteText", "SequenceAlgorithms"]),
    Stage.support.target("TOML", ["BookModel", "YAML", "CTOML"]),
    Stage.support.target("CTOML"),
    Stage.support.target("TreeSitter", ["CTreeSitter"]),
    Stage.support.target("XML", ["ByteText", "CCMark", "CXML"]),
    Stage.support.target("YAML", ["BookModel", "CYAML"]),
    cLibrary("CCMark", pkgConfig: "libcmark", apt: "libcmark-dev", brew: "cmark"),
    cLibrary(
        "CMicroHTTPD", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    cLibrary("CMimalloc", pkgConfig: nil, apt: "libmimalloc-dev", brew: "mimalloc"),
    cLibrary("CStemmer", pkgConfig: nil, apt: "libstemmer-dev", brew: "snowball"),
    cLibrary(
        "CTreeSitter", pkgConfig: "tree-sitter", apt: "libtree-sitter-dev", brew: "tree-sitter"),
    cLibrary("CXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    cLibrary("CXXHash", pkgConfig: "libxxhash", apt: "libxxhash-dev", brew: "xxhash"),
    cLibrary("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
    cLibrary("CZip", pkgConfig: "libzip", apt: "libzip-dev", brew: "libzip"),
    cLibrary("CZlib", pkgConfig: nil, apt: "zlib1g-dev", brew: "zlib"),
]

// Only macOS puts a plugin in a sandbox. Elsewhere, to ask would only stop a script at a prompt.
#if os(macOS)
    let commandPermissions: [PluginPermission] = [
        .writeToPackageDirectory(reason: "to write the book's site"),
        .allowNetworkConnections(
            scope: .local(ports: []), reason: "to serve the preview on this machine"),
    ]
#else
    let commandPermissions: [PluginPermission] = []
#endif

let plugins: [Target] = [
    .plugin(
        name: "PatternbookCommand",
        capability: .command(
            intent: .custom(
                verb: "patternbook", description: "Check a book's samples and build its site"),
            permissions: commandPermissions),
        path: Stage.driver.path("Plugins/PatternbookCommand")),
    .plugin(
        name: "EmbedFiles", capability: .buildTool(), dependencies: ["FileEmbedder"],
        path: Stage.driver.path("Plugins/EmbedFiles")),
    .plugin(
        name: "EmojiTable", capability: .buildTool(), path: Stage.driver.path("Plugins/EmojiTable"),
        exclude: ["emoji_table.py"]),
    .executableTarget(name: "FileEmbedder", path: Stage.driver.path("Plugins/FileEmbedder")),
]

let testSuites: [Target] = [
    .target(
        name: "TestSupport", dependencies: ["BookModel", "Host"], path: "Tests/Support/TestSupport"),
    .target(
        name: "SampleTestSupport", dependencies: ["BookModel", "SampleReader", "SwiftFrontEnd"],
        path: "Tests/Samples/SampleTestSupport"),
    Stage.model.tests(of: stages),
    Stage.support.tests(of: leaves, excluding: ["TestSupport"]),
    Stage.load.tests(of: stages, also: ["HTMLRenderer"]),
    Stage.samples.tests(
        of: stages.filter { $0.name != "SampleRunner" }, also: ["SampleTestSupport"],
        excluding: ["SampleTestSupport", "SampleRunnerTests"]),
    // These start compilers and take far longer than the stage's other tests.
    .testTarget(
        name: "SampleRunnerTests",
        dependencies: ["SampleRunner", "TreeSitterFrontEnd", "SampleTestSupport", "TestSupport"],
        path: "Tests/Samples/SampleRunnerTests"),
    Stage.render.tests(of: stages, also: ["MarkdownLoader", "SampleTestSupport", "TypeResolver"]),
    Stage.driver.tests(of: drivers),
]

let package = Package(
    name: "patternbook",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "patternbook", targets: ["patternbook"]),
        .plugin(name: "PatternbookCommand", targets: ["PatternbookCommand"]),
    ],
    targets: stages + drivers + leaves + plugins + testSuites,
    swiftLanguageModes: [.v6],
    cxxLanguageStandard: .cxx17
)

// Whatever depends on SwiftFrontEnd, however indirectly, has to find SwiftSyntax's modules too.
for target in stages + drivers + testSuites {
    target.swiftSettings = [.unsafeFlags(["-I", hostLibraries])]
}

// libstemmer, mimalloc and toml++ are found without pkg-config, and no compiler searches Homebrew's
// folder on Apple silicon.
#if os(macOS)
    let homebrew = Context.environment["HOMEBREW_PREFIX"] ?? "/opt/homebrew"
    for target in stages + drivers + leaves + testSuites where target.type != .system {
        if target.name == "CTOML" {
            target.cxxSettings = [.unsafeFlags(["-idirafter", homebrew + "/include"])]
            continue
        }
        target.swiftSettings =
            (target.swiftSettings ?? []) + [
                .unsafeFlags(["-Xcc", "-idirafter", "-Xcc", homebrew + "/include"])
            ]
        target.linkerSettings =
            (target.linkerSettings ?? []) + [.unsafeFlags(["-L", homebrew + "/lib"])]
    }
#endif
