import BookModel

/// The `defaults` of a Jekyll site that set `published`.
struct JekyllDefaults {
    private struct Preset {
        /// The start of the paths that it is for.
        var path: String
        /// `pages`, `posts` or a collection's name.
        var type: String?
        var isPublished: Bool
    }

    /// Jekyll publishes nothing else in `_posts`.
    private static let datedPosts = "**/_posts/**/[0-9]*-*-*-*.m*"

    /// In Jekyll's order of precedence, the weakest first: a longer path wins, then a type, then
    /// the later one.
    private let presets: [Preset]
    private let collectionsFolder: String

    init(_ config: Configuration) throws(Diagnostic) {
        collectionsFolder = Path.rooted(try config.text("collections_dir") ?? "")
        let presets = (config["defaults"]?.sequence ?? []).compactMap { preset -> Preset? in
            guard let value = preset[at: "values.published"]?.scalar else { return nil }
            let path = preset[at: "scope.path"]?.scalar ?? ""
            return Preset(
                path: path == "." ? "" : String(path.trimmingPrefix("./").trimmingPrefix("/")),
                type: preset[at: "scope.type"]?.scalar,
                isPublished: !["false", "no", "off"].contains(value.lowercased()))
        }
        self.presets = presets.sorted {
            ($0.path.count, $0.type == nil ? 0 : 1) < ($1.path.count, $1.type == nil ? 0 : 1)
        }
    }

    /// The patterns for `keep-back`: those for pages, and then for each collection's folder a fresh
    /// start and its own.
    func unpublishedPatterns(collections: [String]) -> [String] {
        let ofPages = presets.flatMap { preset -> [String] in
            switch preset.type {
            case nil: signed([Self.prefix(preset.path)], by: preset)
            case "pages": signed(Self.pages(under: preset.path), by: preset)
            default: []
            }
        }
        return ofPages
            + collections.flatMap { folder -> [String] in
                let start =
                    folder == "_posts"
                    ? [folder, "!" + Self.datedPosts] : ofPages.isEmpty ? [] : ["!" + folder]
                let own = presets.filter { $0.type == nil || $0.type == String(folder.dropFirst()) }
                return start + own.flatMap { signed(patterns(in: folder, under: $0.path), by: $0) }
            }
    }

    private func signed(_ patterns: [String], by preset: Preset) -> [String] {
        preset.isPublished ? patterns.map { "!" + $0 } : patterns
    }

    private func patterns(in collection: String, under path: String) -> [String] {
        guard !path.isEmpty else { return [collection] }
        guard Path.names(in: path).contains(where: { $0.hasPrefix("_") }) else {
            return ["/" + Path.rooted(path) + "*/**/" + collection]
        }
        guard Path.names(in: path).contains(collection[...]) else { return [] }
        let isWhole = collectionsFolder.isEmpty || Path.isInside(path, collectionsFolder)
        return [Self.prefix(isWhole ? path : collectionsFolder + "/" + path)]
    }

    private static func prefix(_ path: String) -> String {
        path.isEmpty ? "*" : "/" + path + (path.hasSuffix("*") ? "" : "*")
    }

    private static func pages(under path: String) -> [String] {
        if path.isMarkdownFile { return ["/" + path] }
        return [".md", ".markdown"].flatMap { ending in
            path.isEmpty
                ? ["*" + ending] : [prefix(path) + ending, prefix(path) + "/**/*" + ending]
        }
    }
}
