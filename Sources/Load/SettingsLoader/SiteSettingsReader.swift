import BookModel
import Foundation
import YAML

/// The keys of `book.yml` that say which files are pages, and where they are published.
extension BookSettings {
    static let siteKeys = [
        "content", "contents", "exclude", "exclude-regex", "publish", "keep-back", "unlisted",
        "files",
        "snippet-folders", "addresses", "address-keys", "permalinks", "time-zone", "heading-ids",
        "translations",
        "versions", "source-chapters",
    ]

    mutating func readSite(_ setting: Setting) throws(Diagnostic) {
        switch setting.name {
        case "content": contentFolder = try setting.path()
        case "contents": contentsFile = try setting.path()
        case "exclude": exclusions = try setting.patterns()
        case "exclude-regex":
            for regex in try setting.texts()
            where (try? NSRegularExpression(pattern: regex.value)) == nil {
                throw Diagnostic(
                    .settings, "'\(regex.value)' is not a regular expression", at: regex.span)
            }
            exclusionRegexes = try setting.patterns()
        case "source-chapters": sourceChapters = try setting.texts().filter { !$0.value.isEmpty }
        case "publish": publishedFiles = try setting.patterns()
        case "keep-back":
            for entry in try setting.members(like: "future: [_posts]") {
                guard let hold = KeepBackReason(rawValue: entry.name) else {
                    throw entry.unknownName("key", among: KeepBackReason.allCases.map(\.rawValue))
                }
                holds[hold] = try entry.patterns()
            }
        case "unlisted": unlisted = try setting.choice()
        case "files": files = try setting.choice()
        case "snippet-folders": snippetFolders = try setting.texts().map(\.value)
        case "heading-ids": headingIDs = try setting.choice()
        case "address-keys": urls.keys.formUnion(try setting.choices())
        case "addresses":
            urls.forms = try setting.choices()
            if urls.forms.isSuperset(of: [.files, .folders]) {
                throw setting.fault(wanting: "files or folders")
            }
        case "permalinks":
            urls.keys.insert(.permalink)
            for entry in try setting.members(like: "_posts: /:year/:title/") {
                try readPermalink(entry)
            }
        case "time-zone":
            urls.timeZone = try setting.text()
            guard urls.timeZone.flatMap(TimeZone.init(identifier:)) != nil else {
                throw setting.fault(wanting: "the name of a zone, such as Europe/Berlin or UTC")
            }
        case "translations":
            for entry in try setting.members(like: "de: translations/de") {
                try readTranslation(entry)
            }
        case "versions":
            for entry in try setting.members(like: "1.0: https://example.org/book/1.0/") {
                try readVersion(entry)
            }
        default: break
        }
    }

    private mutating func readPermalink(_ setting: Setting) throws(Diagnostic) {
        let template = try setting.text()
        if let name = PermalinkFields.unknownPlaceholder(in: template) {
            throw Setting(
                key: Located(name, at: setting.node.span), node: setting.node, rule: setting.rule
            )
            .unknownName("placeholder", among: PermalinkFields.names.sorted())
        }
        urls.permalinks.append(URLSettings.Permalink(pattern: setting.name, template: template))
    }

    private mutating func readTranslation(_ setting: Setting) throws(Diagnostic) {
        guard let tag = LanguageTag.tidied(setting.name),
            tag.lowercased() + "/" != SiteURL.themeFolder
        else {
            throw Diagnostic(
                .settings, "'\(setting.name)' is not a language tag, such as de or zh-Hans",
                at: setting.key.span)
        }
        let details = setting.node.mapping == nil ? [] : try setting.members(like: "folder: de")
        guard
            let folder = details.isEmpty ? setting : details.first(where: { $0.name == "folder" }),
            !folder.isEmpty
        else { throw setting.fault(wanting: "followed by the translation's folder") }
        var translation = Translation(language: tag, folder: try folder.path())
        for detail in details where detail.name != "folder" {
            switch detail.name {
            case "title": translation.title = try detail.text()
            case "description": translation.description = try detail.text()
            case "name": translation.name = try detail.text()
            default:
                throw detail.unknownName("key", among: ["folder", "title", "description", "name"])
            }
        }
        translations.append(translation)
    }

    private mutating func readVersion(_ setting: Setting) throws(Diagnostic) {
        var url = try setting.text()
        if url.prefix(while: { $0 != "/" }).contains(":") {
            url = try setting.webURL(like: "https://example.org/book/1.0/")
        }
        if url.hasSuffix("/" + SiteURL.home) { url.removeLast(SiteURL.home.count) }
        if !url.hasSuffix("/") { url += "/" }
        versions.append(BookVersion(name: setting.name, url: url == "./" ? "" : url))
    }
}
