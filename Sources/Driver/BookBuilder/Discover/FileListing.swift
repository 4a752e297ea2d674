import BookModel
import Host

/// The files under one of a book's folders, sorted, as paths from the book's root.
struct FileListing {
    /// A name that the book may not follow, or that leads to nothing.
    struct Refusal {
        var path: String
        var failure: AccessFailure
        var isFolder = false
    }

    private(set) var files: [String] = []
    private(set) var refusals: [Refusal] = []
    /// A folder is entered through one link only, or a few links could make a huge tree.
    private var linkedFolders: Set<String> = []
    private let location: BookLocation
    private let skips: (_ path: String, _ name: String) -> Bool

    /// A folder that does not exist is empty. One that cannot be read is thrown, since it could
    /// hold anything.
    init(
        of folder: String, in location: BookLocation,
        skipping skips: @escaping (String, String) -> Bool
    )
        throws(BookError)
    {
        self.location = location
        self.skips = skips
        switch location.confined(folder) {
        case .success(let real): try add(folder, real: real, ancestors: [])
        case .failure(.missing): break
        case .failure(let failure): throw BookError("'\(folder)' \(failure)")
        }
    }

    private mutating func add(_ folder: String, real: String, ancestors: [String]) throws(BookError)
    {
        // A link to a folder above would make an endless loop.
        guard !ancestors.contains(where: { Path.isInside($0, real) }) else { return }
        var entries: [(name: String, kind: Disk.Kind?)]
        do {
            entries = try Disk.entries(in: real).map { ($0.name, $0.kind) }
        } catch {
            if error.isAbsence { return }
            let fault = AccessFailure.unreadable(error.reason)
            let place = folder.isEmpty ? "." : folder
            throw BookError(
                "the folder '\(place)' \(fault)",
                findings: [
                    Diagnostic(.encoding, "this folder \(fault)", at: SourceSpan(file: place))
                ])
        }
        guard ancestors.isEmpty || !entries.contains(where: { $0.name == Manifest.fileName }) else {
            return
        }
        for name in location.unsaved.names(in: real)
        where !entries.contains(where: { $0.name == name }) {
            entries.append((name, .file))
        }
        for entry in entries.sorted(by: { $0.name < $1.name }) where entry.name != ".git" {
            let path = folder.isEmpty ? entry.name : folder + "/" + entry.name
            guard !skips(path, entry.name), let (kind, target) = follow(path, to: entry, in: real)
            else { continue }
            if kind == .file { files.append(path) }
            if kind == .folder { try add(path, real: target, ancestors: ancestors + [real]) }
        }
    }

    private mutating func follow(
        _ path: String, to entry: (name: String, kind: Disk.Kind?), in folder: String
    ) -> (
        Disk.Kind, String
    )? {
        let place = folder + "/" + entry.name
        if entry.name.unicodeScalars.contains("\u{FFFD}"),
            Disk.kind(of: place, followingLinks: false) == nil
        {
            refusals.append(Refusal(path: path, failure: .unreadable("its name is not UTF-8")))
            return nil
        }
        guard let kind = entry.kind ?? Disk.kind(of: place, followingLinks: false) else {
            return nil
        }
        guard kind == .symbolicLink else { return (kind, place) }
        let isFolder = Disk.kind(of: place) == .folder
        switch location.confined(path) {
        case .success(let target):
            guard !isFolder || linkedFolders.insert(target).inserted else { return nil }
            return Disk.kind(of: target).map { ($0, target) }
        case .failure(let failure):
            refusals.append(Refusal(path: path, failure: failure, isFolder: isFolder))
            return nil
        }
    }
}

extension FileListing.Refusal {
    var finding: Diagnostic {
        let subject =
            if case .unreadable = failure { "this file" } else { "this symbolic link's target" }
        // A folder may well hold nothing that was meant for the book.
        return Diagnostic(
            .include, "\(subject) \(failure), so it is left out", at: SourceSpan(file: path),
            isGuess: isFolder)
    }
}

extension BookLocation {
    /// The files under `folder`, without dot-files and `node_modules`.
    func visibleFiles(in folder: String) throws(BookError) -> [String] {
        try FileListing(of: folder, in: self) { _, name in
            name.hasPrefix(".") || name == "node_modules"
        }.files
    }

    /// The files under `folder` with their bytes, by their paths from that folder.
    func contents(of folder: String, where isWanted: (String) -> Bool) throws(BookError) -> [(
        name: String, bytes: [UInt8]
    )] {
        let listing = try FileListing(of: folder, in: self) { _, name in name.hasPrefix(".") }
        var contents: [(name: String, bytes: [UInt8])] = []
        for file in listing.files + listing.refusals.map(\.path) where isWanted(file) {
            switch read(file) {
            case .success(let bytes): contents.append((Path.relative(file, from: folder), bytes))
            case .failure(let failure): throw BookError("\(file) \(failure)")
            }
        }
        return contents
    }
}
