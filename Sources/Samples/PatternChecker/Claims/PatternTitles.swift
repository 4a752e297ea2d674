import BookModel

/// Tells which pattern a title such as `3. The Abstract Factory Pattern` or `AbstractFactory`
/// names.
package struct PatternTitles: Sendable {
    /// As titles these usually mean something else, so they claim only together with the word
    /// "pattern".
    private static let everydayWords: Set = ["specification", "middleware"]
    private static let otherTitles = [
        "Hexagonal Architecture": "ports-and-adapters",
        "Ports and Adapters Architecture": "ports-and-adapters",
    ]

    private var names: [String: String] = [:]

    package init(_ library: PatternLibrary) {
        for (title, name) in Self.otherTitles where library.names.contains(name) {
            names[Self.letters(of: title)] = name
        }
        for name in library.names {
            if let title = library.description(of: name)?.title {
                names[Self.letters(of: title)] = name
            }
        }
        for name in library.names { names[Self.letters(of: name)] = name }
        names[""] = nil
    }

    /// The first that is named by a chapter's title, its file, or one of its folders from the
    /// inside out.
    package func pattern(ofChapter title: String?, in file: String) -> String? {
        let path = Path.names(in: Path.droppingExtension(file)).reversed().map(String.init)
        return title.flatMap { pattern(named: $0) }
            ?? path.lazy.compactMap { pattern(named: $0, chapterTitle: title ?? "") }.first
    }

    /// The word "pattern" may also follow the name in `chapterTitle`, as in "Middleware Pattern in
    /// Go".
    package func pattern(named title: String, chapterTitle: String = "") -> String? {
        let whole = Self.letters(of: title)
        var candidates = [whole]
        for prefix in ["chapter", "pattern", "the"] {
            candidates += candidates.filter { $0.hasPrefix(prefix) }.map {
                String($0.dropFirst(prefix.count))
            }
        }
        for suffix in ["pattern", "design"] {
            candidates += candidates.filter { $0.hasSuffix(suffix) }.map {
                String($0.dropLast(suffix.count))
            }
        }
        guard let words = candidates.first(where: { names[$0] != nil }) else { return nil }
        guard Self.everydayWords.contains(words), !whole.contains("pattern") else {
            return names[words]
        }
        let longer = Self.letters(of: chapterTitle)
        return ["pattern", "designpattern"].contains { longer.contains(words + $0) }
            ? names[words] : nil
    }

    static func letters(of text: String) -> String {
        text.lowercased().replacing("&", with: "and").filter(\.isLetter)
    }
}
