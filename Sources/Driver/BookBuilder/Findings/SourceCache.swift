import BookModel

/// Reads each file that findings point into once.
package struct SourceCache {
    private let location: BookLocation
    private var files: [String: SourceLines] = [:]

    package init(in location: BookLocation) {
        self.location = location
    }

    package mutating func lines(of file: String) -> SourceLines {
        if let known = files[file] { return known }
        let source = try? location.readWithoutLogging(file, limit: Limits.chapterBytes).get()
        let lines = SourceLines(source?.bytes ?? [])
        files[file] = lines
        return lines
    }
}
