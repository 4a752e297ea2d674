import Foundation

extension Disk {
    package struct Entry: Sendable {
        package let name: String
        /// Nil unless the file system says that it is a plain file or a folder.
        package let kind: Kind?
    }

    /// The names in a folder, sorted; none if it cannot be read.
    package static func names(in folder: String) -> [String] {
        ((try? entries(in: folder)) ?? []).map(\.name).sorted()
    }

    /// In no order. It throws for a folder that cannot be read, which must not be taken for an
    /// empty one.
    package static func entries(in folder: String) throws(FileError) -> [Entry] {
        try checkIsReadable(folder)
        guard let stream = opendir(folder) else { throw FileError(folder) }
        defer { closedir(stream) }
        var entries: [Entry] = []
        while true {
            errno = 0
            guard let entry = readdir(stream) else {
                guard errno == 0 else { throw FileError(folder) }
                return entries
            }
            // An entry is only as long as its name, so it must not be copied whole.
            guard let start = entry.pointer(to: \.d_name) else { continue }
            let name = String(cString: UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self))
            if name != ".", name != ".." {
                entries.append(Entry(name: name, kind: kind(ofType: entry.pointee.d_type)))
            }
        }
    }

    private static func kind(ofType type: UInt8) -> Kind? {
        switch Int(type) {
        case Int(DT_REG): .file
        case Int(DT_DIR): .folder
        default: nil
        }
    }
}
