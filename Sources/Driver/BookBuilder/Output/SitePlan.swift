import BookModel

/// Gives each URL of the site to one owner, the first that asks.
struct SitePlan {
    private static let longestName = 255
    /// Generated only for a book that has none of its own.
    private static let replaceableNames = [SiteURL.home, SiteURL.notFound]

    private(set) var findings: [Diagnostic] = []
    private var owners: [String: SourceSpan?] = [:]
    /// Each with the first URL in it.
    private var folders: [String: String] = [:]
    private var byLowerCase: [String: String] = [:]

    var urls: [String] { Array(owners.keys) }

    func contains(_ url: String) -> Bool { owners[url] != nil }

    /// For a chapter, a copied file or a redirect. Returns whether the URL was free, and reports it
    /// if not.
    mutating func add(_ url: String, for span: SourceSpan) -> Bool {
        guard Path.name(of: url).utf8.count <= Self.longestName else {
            findings.append(
                Diagnostic(
                    .limit,
                    "this page's name is over \(Self.longestName) bytes, which no file may be",
                    at: span)
            )
            return false
        }
        guard let taken = obstacle(to: url) else {
            take(url, for: span)
            return true
        }
        let other = owners[taken].flatMap { $0 }.map { "'\($0.file)'" } ?? "the site itself"
        findings.append(
            Diagnostic(
                .outputClash, "'\(url)' cannot be written: \(other) needs '\(taken)'", at: span,
                fix: Fix("rename one of them")))
        return false
    }

    /// For a generated file, which is left out if its URL is taken. That gives a warning, unless
    /// the author meant it, as with a static file.
    mutating func offer(_ url: String) -> Bool {
        guard let taken = obstacle(to: url) else {
            take(url, for: nil)
            return true
        }
        if let span = owner(of: folders[taken] ?? taken),
            !Self.replaceableNames.contains(Path.name(of: url)),
            !Path.isInside(span.file, Book.staticFolder)
        {
            findings.append(
                Diagnostic(
                    .outputClash, "this takes the place of '\(url)', which the site itself needs",
                    at: span,
                    fix: Fix("give it another URL"), isGuess: true))
        }
        return false
    }

    /// For a file that the site can do without. Returns whether the URL was free.
    mutating func takeIfFree(_ url: String) -> Bool {
        guard obstacle(to: url) == nil, byLowerCase[url.lowercased()] == nil else { return false }
        take(url, for: nil)
        return true
    }

    /// The place in the book that asked for a URL.
    func owner(of url: String) -> SourceSpan? {
        owners[url].flatMap { $0 }
    }

    private func obstacle(to url: String) -> String? {
        if folders[url] != nil || contains(url) { return url }
        // A folder that is already in use has no file above it.
        return folders[Path.folder(of: url)] == nil
            ? Self.pathAndFolders(of: url).first(where: contains) : nil
    }

    private mutating func take(_ url: String, for span: SourceSpan?) {
        owners[url] = .some(span)
        if let other = byLowerCase.updateValue(url, forKey: url.lowercased()),
            let place = span ?? owner(of: other)
        {
            findings.append(
                Diagnostic(
                    .outputClash,
                    """
                    '\(url)' and '\(other)' differ only in letter case, so macOS and Windows keep \
                    only one
                    """,
                    at: place, fix: Fix("rename one of them"), isGuess: true))
        }
        for folder in Self.pathAndFolders(of: url).dropFirst() {
            guard folders[folder] == nil else { return }
            folders[folder] = url
        }
    }

    /// A URL and the folders above it.
    private static func pathAndFolders(of url: String) -> some Sequence<String> {
        sequence(first: url) { path in
            let folder = Path.folder(of: path)
            return folder.isEmpty || folder == path ? nil : folder
        }
    }
}
