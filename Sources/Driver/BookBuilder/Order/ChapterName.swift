import BookModel

/// What follows from the name of a chapter's file.
enum ChapterName {
    static func isIndex(_ file: String) -> Bool {
        ["readme", "index"].contains(stem(of: file).lowercased())
    }

    static func stem(of file: String) -> String {
        Path.droppingExtension(Path.name(of: file))
    }

    /// The page for a path in the content folder.
    static func url(of path: String) -> String {
        isIndex(path)
            ? Path.join(Path.folder(of: path), SiteURL.home)
            : Path.droppingExtension(path) + ".html"
    }

    /// Without the date that Jekyll puts before a post's name.
    static func undated(_ name: String) -> String {
        let parts = name.split(separator: "-", maxSplits: 3)
        let isDated =
            parts.count == 4 && parts[0].count == 4 && parts.prefix(3).allSatisfy { Int($0) != nil }
        return isDated ? String(parts[3]) : name
    }

    /// `02-object_pool` as `Object pool`.
    static func readable(_ name: String) -> String {
        var words = undated(name).split { "-_ ".contains($0) }
        if words.count > 1, Int(words[0].hasSuffix(".") ? words[0].dropLast() : words[0]) != nil {
            words.removeFirst()
        }
        let text = words.isEmpty ? name : words.joined(separator: " ")
        return text.capitalisingFirst
    }

    /// Sorts as people do: without regard to case, and 2 before 10. It is the same in every locale.
    static func sortKey(_ name: String) -> [UInt8] {
        var (key, digits): ([UInt8], [UInt8]) = ([], [])
        for byte in Array(name.lowercased().utf8) + [0] {
            if (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) {
                digits.append(byte)
                continue
            }
            if !digits.isEmpty {
                let number = digits.drop { $0 == UInt8(ascii: "0") }
                key += [UInt8(ascii: "0"), UInt8(clamping: number.count)] + number
                digits = []
            }
            key.append(byte)
        }
        return key + name.utf8
    }
}
