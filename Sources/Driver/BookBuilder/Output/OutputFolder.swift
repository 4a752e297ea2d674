import BookModel
import Host

/// The folder that a site is written to.
///
/// A name is claimed in the manifest before its file is written, and given up after its file is
/// removed. So wherever a build is killed, the next one knows every file that is ours.
struct OutputFolder: Sendable {
    let path: String
    private let kind: Manifest.Kind
    private let lock: FolderLock
    private var owned: Set<String>
    private var claimed: Set<String> = []
    /// Claimed for the first time, so there is no earlier file to compare with.
    private var fresh: Set<String> = []
    private var usableFolders: [String: Bool] = ["": true]

    /// Waits for any other build that is writing here. `close` lets the next one in.
    init(_ path: String, for kind: Manifest.Kind) throws {
        self.path = path
        self.kind = kind
        lock = try FolderLock(making: path)
        do {
            try Disk.checkIsReadable(path)
            owned = Set(try Manifest(of: kind, in: path).files)
        } catch {
            lock.release()
            throw error
        }
    }

    func close() {
        lock.release()
    }

    /// The finding for a URL that `claim` refused.
    static func clash(at url: String, for span: SourceSpan) -> Diagnostic {
        Diagnostic(
            .outputClash,
            """
            '\(url)' was not written: the output folder has a file in its way that patternbook \
            did not write
            """,
            at: span, fix: Fix("move that file away, or choose another folder with --output"))
    }

    /// Returns the URLs that are refused, because something that no build wrote is in the way.
    mutating func claim(_ urls: [String]) throws -> Set<String> {
        let refused = Set(urls.filter { !isAvailable($0) })
        // Swift takes a name's composed and decomposed forms for one string, and Linux for two
        // files.
        let respelt = Set(
            urls.filter { url in
                owned.firstIndex(of: url).map { !owned[$0].utf8.elementsEqual(url.utf8) } ?? false
            })
        if !respelt.isEmpty { try removeFiles { !respelt.contains($0) } }
        claimed.formUnion(urls.lazy.filter { !refused.contains($0) })
        if !claimed.isSubset(of: owned) {
            fresh.formUnion(claimed.subtracting(owned))
            owned.formUnion(claimed)
            try Manifest(of: kind, files: owned).write(in: path)
        }
        return refused
    }

    /// Removes what earlier builds wrote and this one will not, with the folders that this leaves
    /// empty.
    mutating func removeFiles(except isWanted: (String) -> Bool) throws {
        let stale = owned.filter { !isWanted($0) }
        guard !stale.isEmpty else { return }
        // A file that cannot be reached would stay in the site, and be forgotten.
        for folder in Set(stale.map(Path.folder)).sorted() {
            do throws(FileError) {
                try Disk.checkIsReadable(path + "/" + folder)
            } catch {
                guard error.isAbsence else { throw error }
            }
        }
        for url in stale where isUsable(folder: Path.folder(of: url)) {
            let file = path + "/" + url
            Disk.remove(Disk.partialPath(for: file))
            if Disk.kind(of: file, followingLinks: false) == .file, !Disk.remove(file) {
                throw FileError(file)
            }
            var folder = Path.folder(of: url)
            while !folder.isEmpty,
                Disk.kind(of: path + "/" + folder) == nil || Disk.remove(path + "/" + folder)
            {
                folder = Path.folder(of: folder)
            }
        }
        owned.subtract(stale)
        usableFolders = ["": true]
        try Manifest(of: kind, files: owned).write(in: path)
    }

    mutating func removeUnclaimedFiles() throws {
        removeHalfWrittenFiles()
        try removeFiles(except: claimed.contains)
    }

    /// A build that was killed may have left one beside any file of ours.
    private mutating func removeHalfWrittenFiles() {
        let folders = Set(owned.map(Path.folder) + [""])
        let withPartialFiles = folders.filter {
            isUsable(folder: $0) && Disk.hasPartialFiles(in: path + "/" + $0)
        }
        guard !withPartialFiles.isEmpty else { return }
        for url in owned + [Manifest.fileName] where withPartialFiles.contains(Path.folder(of: url))
        {
            Disk.remove(Disk.partialPath(for: path + "/" + url))
        }
    }

    /// The file's present bytes.
    func existing(_ url: String) -> [UInt8]? {
        fresh.contains(url) ? nil : try? Disk.read(path + "/" + url)
    }

    /// A file that would not change is left alone, and so is one whose name was not claimed.
    func write(_ file: SiteFile) throws(FileError) {
        guard claimed.contains(file.url), existing(file.url) != file.bytes else { return }
        try Disk.write(file.bytes, to: path + "/" + file.url)
    }

    /// The same for a file that is too large to hold in memory. `parts` may be read twice.
    func write(parts: some Collection<[UInt8]>, to url: String) throws(FileError) {
        guard claimed.contains(url), !Disk.file(path + "/" + url, consistsOf: parts) else { return }
        try Disk.write(to: path + "/" + url) { write in parts.forEach(write) }
    }

    private mutating func isAvailable(_ url: String) -> Bool {
        guard isUsable(folder: Path.folder(of: url)) else { return false }
        return owned.contains(url)
            || (Manifest.isSafe(url)
                && Disk.kind(of: path + "/" + url, followingLinks: false) == nil)
    }

    /// A symbolic link is not: writing through it would reach outside the site.
    private mutating func isUsable(folder: String) -> Bool {
        if let known = usableFolders[folder] { return known }
        let kind = Disk.kind(of: path + "/" + folder, followingLinks: false)
        let isUsable = isUsable(folder: Path.folder(of: folder)) && (kind == nil || kind == .folder)
        usableFolders[folder] = isUsable
        return isUsable
    }
}
