import BookModel
import Host
import YAML

/// The files that describe one language. One on the search path takes the place of the built-in one
/// of its name.
package struct LanguageFolder: Sendable {
    package let name: String
    let searchPath: [String]

    /// Where it may be on disk, first choice first.
    var places: [String] { searchPath.map { $0 + "/" + name } }

    /// Changes with any file on disk that the language may read, its siblings' too. A grammar is
    /// known by its stamp.
    var identity: String {
        let paths = searchPath.flatMap { root in
            Disk.names(in: root).flatMap { name in
                Disk.names(in: "\(root)/\(name)").map { "\(root)/\(name)/\($0)" }
            }
        }
        let read = paths.sorted().filter {
            !$0.hasSuffix("/LICENSE") && !$0.hasSuffix("/grammar.so")
        }
        return ContentHash(read.flatMap { (try? Disk.read($0)) ?? [] }).hex
    }

    /// Another language's folder, for the files that two share.
    package func sibling(_ name: String) -> LanguageFolder {
        LanguageFolder(name: name, searchPath: searchPath)
    }

    package func text(of file: String) -> String? {
        for place in places {
            if let bytes = try? Disk.read(place + "/" + file) {
                return String(decoding: bytes, as: UTF8.self)
            }
        }
        return EmbeddedFiles.all["languages/\(name)/\(file)"]
    }

    /// Nil if there is no such file.
    package func yaml(_ file: String) throws(Diagnostic) -> YAMLNode? {
        guard let text = text(of: file) else { return nil }
        return try YAMLNode(
            parsing: MappedText(text, file: name + "/" + file), rule: .sampleUnchecked)
    }
}
