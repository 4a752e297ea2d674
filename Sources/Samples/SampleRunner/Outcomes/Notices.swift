import ByteText

/// What a recipe's commands tell the runner, in lines of their own on standard error.
struct Notices {
    private static let notRunPrefix = "patternbook: not run: "
    private static let libraryLine = "patternbook: uses a library"

    /// Why some of the sample was not run.
    var notRun: String?
    /// The result depends on files that are neither the book's nor the toolchain's.
    private(set) var usesLibrary = false

    /// Reads the notices, and removes them from `errors`.
    mutating func take(from errors: inout [UInt8]) {
        for prefix in [Self.notRunPrefix, Self.libraryLine] {
            var start = 0
            while let found = errors.find(prefix, from: start) {
                let end = errors.lineEnd(from: found)
                if prefix == Self.libraryLine {
                    usesLibrary = true
                } else if notRun == nil {
                    notRun = errors.string(found + prefix.utf8.count..<end)
                }
                errors.removeSubrange(found..<min(end + 1, errors.count))
                start = found
            }
        }
    }
}
