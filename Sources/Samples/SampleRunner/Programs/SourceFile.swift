import BookModel
import Host

/// A file that is written to a temporary folder for a tool to read.
package struct SourceFile: Sendable {
    /// Its path from that folder.
    package var name: String
    package var code: MappedText

    package init(name: String, code: MappedText) {
        self.name = name
        self.code = code
    }

    func write(in folder: String) throws {
        try Disk.write(Array(code.text.utf8), to: folder + "/" + name)
    }
}
