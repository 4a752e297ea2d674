import BookModel
import ByteText
import YAML

/// `book.yml`.
package enum SettingsReader {
    package static let keys =
        [
            "title", "description", "authors", "language", "cover", "base-url", "edit-url",
            "source-url",
        ]
        + CheckSettings.keys
        + ["sections", "modules", "packages", "redirects", "raw-html", "math", "smart-punctuation"]
        + ["hide-lines", "markdown-copies"] + BookSettings.siteKeys

    /// Any finding but `setting-ignored` means that the settings cannot be used.
    package static func read(_ bytes: [UInt8], file: String) -> (
        settings: BookSettings, findings: [Diagnostic]
    ) {
        var settings = BookSettings()
        var findings: [Diagnostic] = []
        do throws(Diagnostic) {
            let root = try YAMLNode(
                parsing: MappedText(String(source: bytes, file: file), file: file), rule: .settings)
            guard root.mapping != nil || root.value == .null else {
                throw Diagnostic(
                    .settings, "settings are lines such as 'title: My Book'", at: root.span)
            }
            Setting.forEach(in: root.mapping ?? [], rule: .settings, findings: &findings) {
                setting, findings throws(Diagnostic) in
                guard keys.contains(setting.name) else {
                    throw setting.unknownName("setting", among: keys)
                }
                guard !setting.isEmpty else { return }
                settings.places[setting.name] = setting.key.span
                try read(setting, into: &settings, findings: &findings)
            }
        } catch {
            findings.append(error)
        }
        return (settings, findings)
    }

    private static func read(
        _ setting: Setting, into settings: inout BookSettings, findings: inout [Diagnostic]
    )
        throws(Diagnostic)
    {
        switch setting.name {
        case "title": settings.title = try setting.text()
        case "description": settings.description = try setting.text()
        case "authors": settings.authors = try setting.texts().map(\.value)
        case "language":
            guard let tag = LanguageTag.tidied(try setting.text()) else {
                throw setting.fault(wanting: "a language tag, such as en or zh-Hans")
            }
            settings.language = tag
        case "cover": settings.cover = try setting.locatedText()
        case "base-url": settings.baseURL = try setting.webURL(like: "https://example.org/book/")
        case "edit-url":
            let url = try setting.webURL(like: "https://example.org/edit/main/{path}")
            settings.editURL = url
            if !url.contains("{path}"), let other = url.firstMatch(of: /\{+\w+\}+|:path\b/) {
                findings.append(
                    .ignored(
                        String(other.0), because: "only {path} is filled in", at: setting.node.span)
                )
            }
        case "source-url":
            let example = "https://example.org/blob/main/{path}#L{first}-L{last}"
            let url = try setting.webURL(like: example)
            guard url.contains("{path}") else {
                throw setting.fault(wanting: "a URL with {path} in it, such as \(example)")
            }
            settings.sourceURL = url
        case "sections": settings.sections = try setting.texts().map(\.value)
        case "packages": settings.packages = try setting.texts()
        case "raw-html": settings.rawHTML = try setting.choice()
        case "math": settings.readsMath = try setting.flag()
        case "markdown-copies": settings.hasMarkdownCopies = try setting.flag()
        case "smart-punctuation": settings.hasSmartPunctuation = try setting.flag()
        case "hide-lines":
            for entry in try setting.members(like: "python: '~'") {
                guard !entry.isEmpty else {
                    throw entry.fault(wanting: "followed by a prefix in quotes, such as '~'")
                }
                settings.hiddenLinePrefixes[entry.name] = try entry.text()
            }
        case "modules":
            let entries = try setting.entries(like: "Shapes: Sources/Shapes")
            Setting.forEach(in: entries, rule: .settings, findings: &findings) {
                entry, _ throws(Diagnostic) in
                settings.modules.append(try module(entry))
            }
        case "redirects":
            let entries = try setting.entries(like: "old.html: new.md")
            Setting.forEach(in: entries, rule: .settings, findings: &findings) {
                entry, _ throws(Diagnostic) in
                guard !entry.isEmpty else {
                    throw entry.fault(wanting: "followed by the page that it leads to")
                }
                settings.redirects.append(
                    BookSettings.Redirect(from: entry.key, to: try entry.locatedText()))
            }
        case let name where BookSettings.siteKeys.contains(name): try settings.readSite(setting)
        default: try settings.checks.read(setting, findings: &findings)
        }
    }

    private static func module(_ setting: Setting) throws(Diagnostic) -> BookSettings.Module {
        let name = Array(setting.name.utf8)
        guard !name.isEmpty, !name[0].isDigit, name.allSatisfy({ $0.isAlphanumeric || $0 == "_" })
        else {
            throw Diagnostic(
                .settings,
                "'\(setting.name)' cannot be imported: "
                    + "a module's name has only letters, digits and _",
                at: setting.key.span)
        }
        let paths = try setting.texts()
        guard !paths.isEmpty, !setting.isEmpty else {
            throw setting.fault(wanting: "followed by its source files or their folder")
        }
        return BookSettings.Module(name: setting.name, paths: paths)
    }
}
