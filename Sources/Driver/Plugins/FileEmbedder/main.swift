import Foundation

// FileEmbedder OUTPUT FOLDER NAME...: writes the Swift source that the EmbedFiles plugin asks for.
let output = CommandLine.arguments[1]
let folder = CommandLine.arguments[2]
let entries = try CommandLine.arguments.dropFirst(3).map { name in
    let text = try String(contentsOfFile: folder + "/" + name, encoding: .utf8)
    return "        \(name.debugDescription): \(text.debugDescription),\n"
}
let source = """
    enum EmbeddedFiles {
        static let all: [String: String] = [
    \(entries.isEmpty ? ":" : entries.joined())    ]
    }

    """
try source.write(toFile: output, atomically: true, encoding: .utf8)
