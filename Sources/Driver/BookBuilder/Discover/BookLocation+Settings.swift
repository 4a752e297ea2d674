import BookModel
import Host

extension BookLocation {
    /// Throws if `book.yml` names a folder or a list that is not there, since a build would then
    /// remove its pages.
    func checkPaths(in settings: BookSettings) throws(BookError) {
        let list = settings.contentsFile.map {
            Located(Path.join(contentFolder, $0.value), at: $0.span)
        }
        let folders =
            [settings.contentFolder].compactMap { $0 } + settings.translations.map(\.folder)
        var faults = folders.compactMap { fault(in: $0, wanting: .folder) }
        faults += [list.flatMap { fault(in: $0, wanting: .file) }].compactMap { $0 }
        var (tags, taken) = ([settings.language.lowercased()], [contentFolder])
        for translation in settings.translations {
            let (tag, folder) = (translation.language, translation.folder)
            if tags.contains(tag.lowercased()) {
                let fix = Fix(
                    "give the original's language under 'language', and each translation once")
                faults.append(
                    Diagnostic(
                        .settings, "the book is already in '\(tag)'", at: folder.span, fix: fix))
            } else if taken.contains(folder.value) || Path.below(folder.value, contentFolder) != nil
            {
                faults.append(
                    Diagnostic(
                        .settings, "a translation needs a folder of its own", at: folder.span))
            }
            tags.append(tag.lowercased())
            taken.append(folder.value)
        }
        guard faults.isEmpty else {
            throw BookError("\(Book.settingsFile) cannot be used", findings: faults)
        }
    }

    private func fault(in path: Located<String>, wanting wanted: Disk.Kind) -> Diagnostic? {
        if case .failure(let failure) = confined(path.value) {
            return Diagnostic(.settings, "'\(path.value)' \(failure)", at: path.span)
        }
        guard kind(of: path.value) != wanted else { return nil }
        return Diagnostic(
            .settings, "'\(path.value)' is not a \(wanted == .file ? "file" : "folder")",
            at: path.span)
    }
}
