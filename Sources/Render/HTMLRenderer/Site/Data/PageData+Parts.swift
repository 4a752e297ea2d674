import BookModel
import Mustache

extension PageData {
    /// The home page's overview: each part of the book, with its chapters. It is shown only if
    /// there are several parts.
    mutating func addParts(of entries: [ContentsEntry]) {
        var parts: [(title: String, chapters: [ContentsEntry])] = []
        var isInPart = false
        for entry in entries {
            if entry.kind == .part { parts.append((entry.title, [])) }
            if entry.kind == .part || entry.kind == .separator { isInPart = entry.kind == .part }
            if isInPart { parts[parts.count - 1].chapters += [entry] + entry.children }
        }
        let shown: [MustacheValue] = parts.compactMap { title, entries in
            let chapters = entries.compactMap { entry in
                entry.url.map { PageMention(title: entry.title, url: $0) }
            }
            return chapters.isEmpty
                ? nil : ["title": .string(title), "chapters": links(to: chapters)]
        }
        self["parts"] = .list(shown)
        self["hasParts"] = .bool(shown.count > 1)
    }
}
