import BookModel
import Host

/// A library that another tool builds or has built: a package's folder, an archive such as a jar,
/// or a folder of installed libraries such as `node_modules`.
package struct BookPackage: Sendable {
    /// The name of the language whose samples may use it.
    let language: String
    /// Its own path, and then the folders of the other local packages that it needs. All are
    /// absolute.
    let paths: [String]
    /// Where `book.yml` names it.
    let span: SourceSpan
    /// A hash of all files that it is built from.
    let hash: Lazy<ContentHash>
    /// What the sandbox may show of it.
    let visiblePaths: Lazy<[String]>
}

extension BookPackage {
    /// Nil unless `path` is a package or an archive of the recipe's language. A dependency outside
    /// `boundary` is not read.
    package init?(at path: String, for recipe: RunRecipe, within boundary: String, span: SourceSpan)
    {
        let rules = recipe.libraries
        if Disk.kind(of: path) == .file, Path.fileExtension(of: path) == rules.archive {
            self.init(
                language: recipe.language.name, paths: [path], span: span,
                hash: Lazy { ContentHash((try? Disk.read(path)) ?? []) },
                visiblePaths: Lazy { [path] })
        } else if rules.isPackage(path) {
            let folders = rules.folders(neededBy: path, within: boundary)
            self.init(
                language: recipe.language.name, paths: folders, span: span,
                hash: Lazy {
                    ContentHash(of: folders.flatMap { rules.contents(of: $0, takingAll: false) })
                },
                visiblePaths: Lazy { folders.flatMap(Self.visibleEntries) })
        } else {
            return nil
        }
    }

    /// The folders of installed libraries in `root` and above it, nearest first. They are not
    /// hashed, so the recipe must report each sample that uses one.
    package static func installed(for recipe: RunRecipe, from root: String, within boundary: String)
        -> [BookPackage]
    {
        guard let name = recipe.libraries.installed else { return [] }
        let folders = ancestors(of: root).compactMap { Disk.realPath(Path.join($0, name)) }
        return folders.filter { Disk.kind(of: $0) == .folder }.map { folder in
            BookPackage(
                language: recipe.language.name, paths: [folder], span: SourceSpan(file: name),
                hash: Lazy { ContentHash(of: [folder]) },
                visiblePaths: Lazy {
                    ([folder] + linkedFolders(in: folder).flatMap(visibleEntries))
                        .filter { Path.isInside($0, boundary) }
                })
        }
    }

    /// It starts with the folder itself.
    fileprivate static func ancestors(of folder: String) -> [String] {
        Array(sequence(first: folder) { $0 == "/" ? nil : Path.folder(of: $0) })
    }

    /// A hidden name, such as `.git`, may hold secrets, and a link may lead anywhere.
    private static func visibleEntries(of folder: String) -> [String] {
        Disk.names(in: folder).filter { !$0.hasPrefix(".") }.map { folder + "/" + $0 }
            .filter { Disk.realPath($0) == $0 }
    }

    /// A package manager installs the project's own packages as links, also under an `@scope`.
    private static func linkedFolders(in folder: String) -> [String] {
        let entries = Disk.names(in: folder).flatMap { name in
            name.hasPrefix("@")
                ? Disk.names(in: folder + "/" + name).map { name + "/" + $0 } : [name]
        }
        return entries.compactMap { Disk.realPath(folder + "/" + $0) }
            .filter { !Path.isInside($0, folder) }
    }
}

extension RunRecipe.Libraries {
    fileprivate func isPackage(_ folder: String) -> Bool {
        manifest.map { Disk.kind(of: folder + "/" + $0) == .file } == true
    }

    fileprivate func folders(neededBy package: String, within boundary: String) -> [String] {
        var folders = [package]
        var read = 0
        while read < folders.count {
            let folder = folders[read]
            let bytes = (try? Disk.read(folder + "/" + (manifest ?? ""))) ?? []
            let named = (dependency?.matches(in: String(decoding: bytes, as: UTF8.self)) ?? [])
                .compactMap { $0["path"] }.compactMap { Disk.realPath(Path.join(folder, $0)) }
            for other in named + (hasWorkspaces ? BookPackage.ancestors(of: folder) : [])
            where Path.isInside(other, boundary) && isPackage(other) && !folders.contains(other) {
                folders.append(other)
            }
            read += 1
        }
        return folders
    }

    /// The names and hashes of the source files. A book may be inside its package, and an edit to a
    /// chapter must not count as a change to the library.
    fileprivate func contents(of folder: String, takingAll: Bool) -> [String] {
        let names = Disk.names(in: folder).sorted()
        // Build tools mark their output with this file.
        guard !names.contains("CACHEDIR.TAG") else { return [] }
        return names.filter { !$0.hasPrefix(".") }.flatMap { name -> [String] in
            let path = folder + "/" + name
            if Disk.kind(of: path, followingLinks: false) == .folder {
                let inside = contents(of: path, takingAll: takingAll || name == sourceFolder)
                return inside.isEmpty ? [] : [name] + inside
            }
            guard takingAll || sources.contains(Path.fileExtension(of: name)),
                Disk.kind(of: path) == .file
            else { return [] }
            return [name, ContentHash((try? Disk.read(path)) ?? []).hex]
        }
    }
}
