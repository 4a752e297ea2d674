import BookModel

/// Gives each address of the site to one owner, the first that asks.
struct SitePlan {
    private static let longestName = 255
    /// Generated only for a book that has none of its own.
    private static let standIns = [SiteAddress.home, SiteAddress.notFound]

    private(set) var findings: [Diagnostic] = []
    private var owners: [String: SourceSpan?] = [:]
    /// Each with the first address in it.
    private var folders: [String: String] = [:]
    private var byLowerCase: [String: String] = [:]

    var addresses: [String] { Array(owners.keys) }

    func contains(_ address: String) -> Bool { owners[address] != nil }

    /// For something of the author's. Returns whether the address was free, and reports it if not.
    mutating func add(_ address: String, for span: SourceSpan) -> Bool {
        guard Path.name(of: address).utf8.count <= Self.longestName else {
            findings.append(
                Diagnostic(.limit, "this page's name is over \(Self.longestName) bytes, which no file may be", at: span)
            )
            return false
        }
        guard let taken = obstacle(to: address) else {
            take(address, for: span)
            return true
        }
        let other = owners[taken].flatMap { $0 }.map { "'\($0.file)'" } ?? "the site itself"
        findings.append(
            Diagnostic(
                .outputClash, "'\(address)' cannot be written: \(other) needs '\(taken)'", at: span,
                fix: Fix("rename one of them")))
        return false
    }

    /// For a generated file, which gives way. That is worth a warning unless the author meant it, as by a static file.
    mutating func offer(_ address: String) -> Bool {
        guard let taken = obstacle(to: address) else {
            take(address, for: nil)
            return true
        }
        if let span = owner(of: folders[taken] ?? taken), !Self.standIns.contains(Path.name(of: address)),
            !Path.isInside(span.file, Book.staticFolder)
        {
            findings.append(
                Diagnostic(
                    .outputClash, "this takes the place of '\(address)', which the site itself needs", at: span,
                    fix: Fix("give it another address"), isGuess: true))
        }
        return false
    }

    /// What of the author's asked for an address.
    func owner(of address: String) -> SourceSpan? {
        owners[address].flatMap { $0 }
    }

    private func obstacle(to address: String) -> String? {
        if folders[address] != nil || contains(address) { return address }
        // A folder that is already in use has no file above it.
        return folders[Path.folder(of: address)] == nil ? Self.lineage(of: address).first(where: contains) : nil
    }

    private mutating func take(_ address: String, for span: SourceSpan?) {
        owners[address] = .some(span)
        if let twin = byLowerCase.updateValue(address, forKey: address.lowercased()),
            let place = span ?? owner(of: twin)
        {
            findings.append(
                Diagnostic(
                    .outputClash,
                    "'\(address)' and '\(twin)' differ only in letter case, so macOS and Windows keep only one",
                    at: place, fix: Fix("rename one of them"), isGuess: true))
        }
        for folder in Self.lineage(of: address).dropFirst() {
            guard folders[folder] == nil else { return }
            folders[folder] = address
        }
    }

    /// An address and the folders above it.
    private static func lineage(of address: String) -> some Sequence<String> {
        sequence(first: address) { path in
            let folder = Path.folder(of: path)
            return folder.isEmpty || folder == path ? nil : folder
        }
    }
}
