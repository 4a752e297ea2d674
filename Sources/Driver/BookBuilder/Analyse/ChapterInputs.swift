import BookModel
import Host
import Synchronization

/// The only way for a chapter's analysis to read a file or to list a folder.
///
/// Every request is recorded, whether it succeeds or not. The answers are part of the analysis's
/// key, so the chapter is analysed again when one of them changes. Paths start at the book's
/// folder.
final class ChapterInputs: Sendable {
    private let chapter: String
    private let sources: SourceFiles
    private let requests = Mutex<(included: Set<String>, read: Set<String>, listed: Set<String>)>(
        ([], [], []))

    init(of chapter: String, in sources: SourceFiles) {
        (self.chapter, self.sources) = (chapter, sources)
    }

    var dependencies: Dependencies {
        requests.withLock {
            Dependencies(
                includedFiles: $0.included.subtracting([chapter]).sorted(),
                readFiles: $0.read.sorted(), listedFolders: $0.listed.sorted())
        }
    }

    /// Reads a file that becomes a part of the chapter, and is therefore no chapter of its own.
    func include(_ file: String) -> Result<[UInt8], AccessFailure> {
        requests.withLock { _ = $0.included.insert(file) }
        return sources[file].bytes
    }

    /// Reads a file that the chapter is only checked against.
    func read(_ file: String) -> Result<[UInt8], AccessFailure> {
        requests.withLock { _ = $0.read.insert(file) }
        return sources[file].bytes
    }

    /// As `read`, for something that is costly to make from the bytes, such as a parse. All
    /// chapters share one value of each type, so it must depend on nothing but the file.
    func value<Value: Sendable>(of file: String, _ make: ([UInt8]) -> Value)
        -> Result<Value, AccessFailure>
    {
        requests.withLock { _ = $0.read.insert(file) }
        return sources[file].value(make)
    }

    /// Records what another chapter asked for, when this one builds on it.
    func depend(on other: Dependencies) {
        requests.withLock {
            $0.read.formUnion(other.includedFiles + other.readFiles)
            $0.listed.formUnion(other.listedFolders)
        }
    }

    /// The files in a folder and below it, sorted, without dot-files and `node_modules`.
    func list(_ folder: String) -> Result<[String], AccessFailure> {
        requests.withLock { _ = $0.listed.insert(folder) }
        return sources.listing(of: folder)
    }
}

/// What a chapter's analysis asked for, besides the chapter's own file.
struct Dependencies: Equatable, Codable, Sendable {
    var includedFiles: [String] = []
    var readFiles: [String] = []
    var listedFolders: [String] = []

    func contain(_ file: String) -> Bool {
        includedFiles.contains(file) || readFiles.contains(file)
    }

    /// Adds their present contents to a key.
    func pack(from sources: SourceFiles, into packer: inout Packer) {
        for file in includedFiles + readFiles {
            packer.add(file)
            packer.add(sources[file].hash)
        }
        for folder in listedFolders {
            packer.add(folder)
            packer.add(try? sources.listing(of: folder).get())
        }
    }
}
