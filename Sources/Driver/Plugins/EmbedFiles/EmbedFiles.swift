import Foundation
import PackagePlugin

/// Compiles the text files in a target's `Embedded` folder into it, as `EmbeddedFiles.all`, keyed
/// by relative path.
///
/// SwiftPM's own resources are either a bundle beside the binary or a list kept by hand in the
/// manifest.
@main
struct EmbedFiles: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let folder = target.directoryURL.appending(path: "Embedded").resolvingSymlinksInPath()
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted().filter
        { name in
            let values = try folder.appending(path: name).resolvingSymlinksInPath().resourceValues(
                forKeys: [
                    .isRegularFileKey
                ])
            return values.isRegularFile == true && !name.hasSuffix(".DS_Store")
        }
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
        return [
            .buildCommand(
                displayName: "Embedding the files of \(target.name)",
                executable: try context.tool(named: "FileEmbedder").url,
                arguments: [output.path, folder.path] + names,
                inputFiles: names.map { folder.appending(path: $0).resolvingSymlinksInPath() },
                outputFiles: [output])
        ]
    }
}
