import BookModel
import Foundation
import Host

/// The languages that tree-sitter parses: those built in, and those on the search path.
package struct LanguageLibrary: Sendable {
    /// Made once, so that each grammar is loaded and each query compiled once.
    package static let installed = LanguageLibrary(
        searchPath: Installation.folders(named: "languages"))

    /// By name. Nothing of a language but its `language.yml` is read until it is used.
    package let frontEnds: [TreeSitterFrontEnd]

    /// Each entry of `searchPath` holds a folder for each language that it has anything of.
    package init(searchPath: [String]) {
        let builtIn = EmbeddedFiles.all.keys.lazy.map { $0.split(separator: "/") }.filter {
            $0.count == 3
        }
        let names = Set(builtIn.map { String($0[1]) }).union(searchPath.flatMap(Disk.names))
        frontEnds = names.sorted().compactMap {
            TreeSitterFrontEnd(LanguageFolder(name: $0, searchPath: searchPath))
        }
    }

    package subscript(name: String) -> TreeSitterFrontEnd? {
        frontEnds.first { $0.language.name == name }
    }

    /// A Python program that installs every pinned grammar, and needs no other file.
    package var installer: String {
        let pins = frontEnds.compactMap { frontEnd in
            frontEnd.folder.text(of: "grammar.txt").map {
                "    \(frontEnd.folder.name.debugDescription): \($0.debugDescription),\n"
            }
        }
        let declaration = "PINS: dict[str, str] = {"
        return EmbeddedFiles.all["fetch_grammars.py", default: ""]
            .replacingOccurrences(of: declaration, with: declaration + "\n" + pins.joined())
    }
}
