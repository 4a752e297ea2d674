import BookModel

/// Finds the keys in a chapter's front matter that were meant for patternbook and do nothing.
///
/// Front matter is shared with other tools and with templates, so a key that is merely unknown is
/// no finding.
enum StrayKeys {
    private static let known =
        [
            "title", "description", "author", "authors", "tags", "date", "draft", "published",
            "order", "weight",
        ]
        + ["keywords", "slug", "permalink", "pattern", "roles"] + CheckSettings.keys
    /// The keys whose misspellings are reported. `date` is not one, because `data` is a real key.
    private static let distinctive = [
        "title", "description", "draft", "pattern", "unlabelled", "swift-version", "timeout",
    ]
    /// Keys of `book.yml` that chapters also have, for us or for their templates.
    private static let shared =
        ["language", "cover", "math", "smart-punctuation"] + BookSettings.siteKeys
    private static let bookOnly = SettingsReader.keys.filter {
        !known.contains($0) && !shared.contains($0)
    }

    static func findings(in matter: FrontMatter) -> [Diagnostic] {
        matter.places.sorted { $0.value.start < $1.value.start }.compactMap { key, span in
            if bookOnly.contains(key) {
                return .ignored(
                    key, because: "it is a setting of the whole book", at: span,
                    fix: "move it to book.yml")
            }
            if let winner = winner(over: key, in: matter) {
                return .ignored(
                    key, because: "'\(winner)' takes its place", at: span, fix: "keep one of them")
            }
            guard let meant = meaning(of: key), matter.places[meant] == nil else { return nil }
            return .ignored(
                key, because: "it is not a key that is read", at: span,
                fix: "did you mean '\(meant)'?")
        }
    }

    /// The key that says something else about the same thing.
    private static func winner(over key: String, in matter: FrontMatter) -> String? {
        guard let value = matter.fields[key] else { return nil }
        switch key {
        case "weight":
            return matter.places["order"] != nil && Double(value) != matter.order ? "order" : nil
        case "permalink":
            let name = Path.names(in: value).last.map { Path.droppingExtension(String($0)) }
            return matter.fields["slug"].map { Path.names(in: $0).last.map(String.init) != name }
                == true ? "slug" : nil
        default: return nil
        }
    }

    private static func meaning(of key: String) -> String? {
        guard !known.contains(key), key.lowercased() != "draft", key.lowercased() != "published"
        else { return nil }
        let plain = key.lowercased().replacing("_", with: "-")
        return known.first { $0 == plain }
            ?? distinctive.first { name in
                name.utf8.first == plain.utf8.first && abs(name.utf8.count - plain.utf8.count) <= 1
                    && name.editDistance(to: plain) == 1
            }
    }
}
