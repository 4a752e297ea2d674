import BookModel
import Foundation

/// The runnable Swift samples as a Swift package, with one executable for each.
package enum SamplePackage {
    package static func files(
        named name: String, chapters: [TestChapter], modules: [BookModule], recipe: RunRecipe
    )
        -> [SiteFile]
    {
        let graph = ModuleGraph(modules.restricted(to: recipe))
        var taken = Set(modules.map { $0.name.lowercased() })
        var executables: [PackageTarget] = []
        var rows: [String] = []
        for chapter in chapters {
            let runnable = chapter.testCases(by: [recipe]).filter { $0.runs && $0.failing == nil }
            for (index, testCase) in runnable.enumerated() {
                let stem = targetName(
                    chapter: chapter.file, sample: testCase.name ?? String(index + 1))
                var (unique, number) = (stem, 1)
                while !taken.insert(unique).inserted {
                    number += 1
                    unique = "\(stem)_\(number)"
                }
                executables.append(PackageTarget(testCase, named: unique, graph: graph))
                rows.append("    swift run \(unique)    # \(chapter.title.singleLine)\n")
            }
        }
        let libraries = graph.needed(by: executables.flatMap(\.dependencies)).map {
            PackageTarget($0, graph: graph)
        }
        let targets = libraries + executables
        let readMe =
            "# Samples\n\nEach runnable sample of the book is a program:\n\n" + rows.joined()
        return [
            SiteFile(url: "Package.swift", text: manifest(named: name, targets: targets)),
            SiteFile(url: "README.md", text: readMe),
        ] + targets.flatMap(\.files)
    }

    /// An identifier that is safe as a file's name on any system. Its `_` keeps it from shadowing a
    /// system module.
    private static func targetName(chapter: String, sample: String) -> String {
        let file = Path.droppingExtension(Path.name(of: chapter))
        let isFolderPage = ["readme", "index"].contains(file.lowercased())
        let stem = isFolderPage ? Path.name(of: Path.folder(of: chapter)) : file
        let (head, tail) = (asciiWords(in: stem), asciiWords(in: sample))
        let words =
            (head.first?.isLetter == true ? [] : ["sample"]) + [head, tail.isEmpty ? "1" : tail]
        return words.filter { !$0.isEmpty }.joined(separator: "_")
    }

    private static func asciiWords(in text: String) -> String {
        let plain = text.folding(options: .diacriticInsensitive, locale: nil).lowercased().prefix(
            48)
        return plain.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }.joined(separator: "_")
    }

    private static func manifest(named name: String, targets: [PackageTarget]) -> String {
        """
        // swift-tools-version: 6.0

        import PackageDescription

        let package = Package(
            name: "\(targetName(chapter: name + ".md", sample: "samples"))",
            platforms: [.macOS(.v15)],
            targets: [
        \(targets.map { "        \($0.declaration),\n" }.joined())    ]
        )

        """
    }
}

extension String {
    fileprivate var singleLine: String { split(whereSeparator: \.isNewline).joined(separator: " ") }
}
