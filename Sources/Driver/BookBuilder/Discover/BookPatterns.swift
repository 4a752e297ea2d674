import BookModel
import Host
import PatternChecker

/// The built-in patterns and smells together with those in a book's `patterns` folder.
package struct BookPatterns: Sendable {
    package let library: PatternLibrary
    package let findings: [Diagnostic]
    let hash: ContentHash

    package init(in location: BookLocation) throws(BookError) {
        let folders =
            [Book.patternsFolder] + PatternLibrary.subfolders.map { Book.patternsFolder + "/" + $0 }
        let files = try location.contents(of: Book.patternsFolder) { file in
            folders.contains(Path.folder(of: file))
                && ["yml", "yaml"].contains(Path.fileExtension(of: file))
        }
        (library, findings) = PatternLibrary.load(
            bookFiles: files.map { (Book.patternsFolder + "/" + $0.name, $0.bytes) })
        hash = ContentHash(ofFiles: files)
    }
}

extension ContentHash {
    init(ofFiles files: [(name: String, bytes: [UInt8])]) {
        self.init(of: files.flatMap { [$0.name, ContentHash($0.bytes).hex] })
    }
}
