import BookModel
import ByteText
import YAML

/// The keys of front matter. Any other key is allowed, since other tools and a book's templates
/// have their own.
package enum FrontMatterReader {
    /// Keys that mark a line as front matter even when the YAML around it is broken.
    package static func isCommonKey(_ key: String) -> Bool {
        ["title", "layout", "date", "order", "weight"].contains(key)
            || ["draft", "published", "headless", "cascade"].contains(key.lowercased())
    }

    package static func read(_ entries: [YAMLNode.Entry], file: String) -> (
        matter: FrontMatter, faults: [Diagnostic]
    ) {
        var matter = FrontMatter()
        var faults: [Diagnostic] = []
        Setting.forEach(in: entries, rule: .frontMatter, findings: &faults) {
            setting, faults throws(Diagnostic) in
            matter.fields[setting.name] = setting.node.scalar
            matter.lists[setting.name] = setting.node.sequence?.compactMap(\.scalar)
            guard !setting.isEmpty else { return }
            matter.places[setting.name] = setting.key.span
            try read(setting, into: &matter, findings: &faults)
        }
        let posted = Timestamp(postName: Path.name(of: file))
        matter.date = matter.date ?? posted?.rfc3339
        matter.publication = PublicationReader.read(entries, posted: posted)
        faults += (matter.publication.fault.map { [$0] } ?? []) + StrayKeys.findings(in: matter)
        faults.sort { $0.span.start < $1.span.start }
        return (matter, faults)
    }

    private static func read(
        _ setting: Setting, into matter: inout FrontMatter, findings: inout [Diagnostic]
    )
        throws(Diagnostic)
    {
        switch setting.name {
        case "title": matter.title = try setting.text()
        case "description": matter.description = try setting.text()
        case "date":
            guard let date = setting.node.scalar.flatMap({ Timestamp($0) }) else {
                throw setting.fault(wanting: "a date, such as 2015-09-26 or 2015-09-26 17:51 +0200")
            }
            matter.date = date.rfc3339
            if let zone = date.unknownZone {
                findings.append(
                    .ignored(
                        zone, because: "it names no single offset, so the time is taken as UTC",
                        at: setting.node.span,
                        fix: "write the offset instead, such as +0200"))
            }
        case "author", "authors":
            // Many Jekyll themes give an author as a mapping.
            matter.authors += names(in: setting, findings: &findings)
        case "tag": matter.tags += try setting.texts().map(\.value)
        case "tags":
            let words = setting.node.scalar.map {
                $0.split(separator: $0.contains(",") ? "," : " ").map(\.trimmed)
            }
            matter.tags += (words ?? names(in: setting, findings: &findings)).filter { !$0.isEmpty }
        case "keywords":
            let words = setting.node.scalar.map { $0.split(separator: ",").map(\.trimmed) }
            matter.keywords = (words ?? names(in: setting, findings: &findings)).filter {
                !$0.isEmpty
            }
        case "published":
            let isPublished = try? setting.flag()
            // Some tools put the date of publication here.
            if isPublished == nil, setting.node.scalar?.utf8.contains(where: \.isDigit) != true {
                findings.append(
                    setting.ignored(
                        because: "it is neither true nor false, so the chapter is published"))
            }
        case "order", "weight":
            let order = try setting.number()
            if setting.name == "order" || matter.places["order"] == nil { matter.order = order }
        case "sidebar_position":
            if let position = try? setting.number() {
                matter.order = matter.order ?? position
            } else {
                findings.append(setting.ignored(because: "it is not a number"))
            }
        case "sidebar":
            // Starlight's. Other tools give this key other shapes, which are left to templates.
            let label = matter.fields["sidebar_label"] ?? setting.node["label"]?.scalar
            matter.fields["sidebar_label"] = label
            guard let written = setting.node["order"]?.scalar else { return }
            if let order = Double(written), order.isFinite {
                matter.order = matter.order ?? order
            } else {
                findings.append(setting.ignored(because: "its order is not a number"))
            }
        case "slug", "permalink":
            if setting.node.scalar == nil {
                findings.append(setting.ignored(because: "it must be one name"))
            }
        case "language": matter.language = setting.node.scalar.flatMap(LanguageTag.ofHumanLanguage)
        case "pattern": matter.pattern = try setting.locatedText()
        case "roles": matter.roles = Located(try assignment(setting), at: setting.node.span)
        // Other tools use these keys for a bibliography, for users' groups and for an introduction.
        case "sources" where !namesPaths(setting): break
        case "groups"
        where setting.node.scalar.flatMap({ CheckSettings.Grouping(rawValue: $0.lowercased()) })
            == nil:
            if setting.node.scalar?.nearest(in: ["sections"]) != nil {
                _ = try setting.choice() as CheckSettings.Grouping
            }
        case "prelude" where setting.node.mapping == nil: break
        default: try matter.checks.read(setting, findings: &findings)
        }
    }

    private static func namesPaths(_ setting: Setting) -> Bool {
        let texts = (try? setting.texts().map(\.value)) ?? ["://"]
        return texts.allSatisfy { !$0.contains("://") && ($0.contains("/") || !$0.contains(" ")) }
    }

    /// One or a list, each a text or a mapping with a `name`.
    private static func names(in setting: Setting, findings: inout [Diagnostic]) -> [String] {
        let items = (setting.node.sequence ?? [setting.node]).filter { $0.value != .null }
        let names = items.compactMap { $0.scalar ?? $0["name"]?.scalar }
        if names.isEmpty, !items.isEmpty {
            findings.append(
                setting.ignored(because: "it is neither text nor a mapping with a 'name'"))
        }
        return names
    }

    /// `view:LoginView model:User`, which may also be written as a list or a mapping.
    private static func assignment(_ setting: Setting) throws(Diagnostic) -> String {
        guard let roles = setting.node.mapping else {
            return try setting.texts().map(\.value).joined(separator: " ")
        }
        var pairs: [String] = []
        for role in roles {
            pairs += try Setting(key: role.key, node: role.node, rule: setting.rule).texts().map {
                "\(role.key.value):\($0.value)"
            }
        }
        return pairs.joined(separator: " ")
    }
}
