import BookModel
import Foundation
import Host

/// The Swift toolchain on PATH, as modules and packages are built with it.
struct SwiftCompiler: Sendable {
    let launcher: Launcher
    /// What samples and modules are both compiled with.
    var options: [String]
    private let messages: RunRecipe.Messages

    init(_ toolchain: Toolchain, launcher: Launcher) throws {
        self.launcher = launcher
        messages = toolchain.recipe.messages
        options = ["-suppress-warnings", "-diagnostic-style", "llvm"]
        #if os(macOS)
            // Only Xcode's own swiftc finds the SDK without an option, and no swiftc finds the test
            // libraries beside it.
            func path(_ option: String) throws -> String? {
                let answer = try launcher.run(
                    "xcrun --sdk macosx " + option, in: launcher.shared, seconds: 60)
                return answer.ending == .exited(0)
                    ? String(decoding: answer.output, as: UTF8.self).printedLines.first : nil
            }
            if let sdk = try path("--show-sdk-path") { options += ["-sdk", sdk] }
            if let platform = try path("--show-sdk-platform-path") {
                let (frameworks, libraries) = (
                    platform + "/Developer/Library/Frameworks", platform + "/Developer/usr/lib"
                )
                options += ["-F", frameworks, "-I", libraries, "-L", libraries]
                options += [frameworks, libraries].flatMap {
                    ["-Xlinker", "-rpath", "-Xlinker", $0]
                }
            }
        #else
            // `Double.rounded()` needs the maths library, which only an import of Foundation would
            // bring.
            options.append("-lm")
            // The toolchain's lld links a sample in about half the time of the system's linker.
            let folders = toolchain.programs.compactMap(Disk.realPath).map(Path.folder)
            if folders.contains(where: { Disk.kind(of: $0 + "/ld.lld") == .file }) {
                options.append("-use-ld=lld")
            }
        #endif
    }

    func run(_ command: [String], in folder: String, seconds: Int, sources: SourceMap) throws
        -> Compilation
    {
        let outcome = try launcher.run(command.shellLine, in: folder, seconds: seconds)
        return Compilation(outcome, seconds: seconds, sources: sources, messages: messages)
    }
}
