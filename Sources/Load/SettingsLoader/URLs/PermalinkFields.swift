import BookModel
import Foundation
import SequenceAlgorithms

/// What the placeholders of a permalink stand for in one chapter. Those that Jekyll has mean what
/// they mean there.
struct PermalinkFields {
    private static let dateFormats = [
        "year": "yyyy", "short_year": "yy", "month": "MM", "i_month": "M", "short_month": "MMM",
        "long_month": "MMMM",
        "day": "dd", "i_day": "d", "y_day": "DDD", "short_day": "EEE", "long_day": "EEEE",
        "week": "ww",
        "w_year": "YYYY", "w_day": "e", "hour": "HH", "minute": "mm", "second": "ss",
    ]

    /// The longest first, since one name may start with another.
    static let names =
        (dateFormats.keys + [
            "path", "folders", "section", "collection", "basename", "name", "title", "slug",
        ]
        + [
            "heading", "slug_or_heading", "slug_or_basename", "categories", "slugified_categories",
            "output_ext",
        ])
        .sorted { ($0.count, $0) > ($1.count, $1) }

    /// From the content folder.
    let path: String
    /// The permalink's own.
    let pattern: String
    /// How many of the path's names that pattern took.
    let matchedNames: Int
    let matter: FrontMatter
    let timeZone: String?

    static func unknownPlaceholder(in template: String) -> String? {
        template.split(separator: ":", omittingEmptySubsequences: false).dropFirst()
            .first { rest in !names.contains { rest.hasPrefix($0) } }
            .map { String($0.prefix { $0.isLetter || $0 == "_" }) }
    }

    func filling(_ template: String) -> String {
        let pieces = template.split(separator: ":", omittingEmptySubsequences: false)
        return pieces[0]
            + pieces.dropFirst().map { rest in
                Self.names.first { rest.hasPrefix($0) }.map {
                    value(of: $0) + rest.dropFirst($0.count)
                } ?? ":" + rest
            }.joined()
    }

    private func value(of name: String) -> String {
        let names = Path.names(in: Path.droppingExtension(path)).map(String.init)
        // A folder's index goes by the folder's name.
        let page = names.count > 1 && names.last == "index" ? Array(names.dropLast()) : names
        let (folders, basename) = (page.dropLast(), page.last { $0 != "_index" } ?? "")
        let slug = matter.fields["slug"].flatMap { $0.isEmpty ? nil : $0 }
        let undated = basename.replacing(/^\d{2,4}-\d\d?-\d\d?-/, with: "")
        return switch name {
        case "path":
            names.dropFirst(matchedNames < names.count ? matchedNames : 0).joined(separator: "/")
        case "folders": folders.joined(separator: "/")
        case "section": folders.first ?? ""
        case "collection": String(names.dropLast().first { $0.hasPrefix("_") }?.dropFirst() ?? "")
        case "basename": basename
        case "name": Self.slugified(names.last ?? "").lowercased()
        case "title": Self.slugified(slug ?? undated, keeping: "._~!$&'()+,;=@")
        case "slug": Self.slugified(slug ?? undated).lowercased()
        case "heading": (matter.title ?? "").replacing("+", with: " ")
        case "slug_or_heading": slug ?? value(of: "heading")
        case "slug_or_basename": slug ?? basename
        case "categories": categories.joined(separator: "/")
        case "slugified_categories":
            categories.map { Self.slugified($0) }.distinct().joined(separator: "/")
        case "output_ext": ".html"
        default: date(as: Self.dateFormats[name] ?? "")
        }
    }

    /// The folders above `_posts`, and then those in the front matter. The folders that the pattern
    /// names before `**` hold all the posts, so they are no categories.
    private var categories: [String] {
        let shared = Path.names(in: pattern).firstIndex(of: "**") ?? 0
        let folders = Path.names(in: path).dropFirst(shared).map(String.init)
        let above =
            folders.firstIndex { ["_posts", "_drafts"].contains($0) }.map { Array(folders[..<$0]) }
            ?? []
        let one = matter.lists["category"] ?? matter.fields["category"].map { [$0] }
        let several =
            matter.lists["categories"]
            ?? matter.fields["categories"]?.split(separator: " ").map(String.init)
        return (above + (several ?? []) + (one ?? [])).map { $0.lowercased() }.distinct()
    }

    /// As it is written, unless it has an offset and the book names a zone. A chapter without one
    /// is of the year 1.
    private func date(as format: String) -> String {
        let written = matter.date ?? "0001-01-01T00:00:00Z"
        let hasOffset = matter.fields["date"].flatMap { Timestamp($0) }?.hasZone == true
        let zone = hasOffset ? timeZone.flatMap(TimeZone.init(identifier:)) : nil
        let instant = zone == nil ? written.prefix("2015-09-26T17:51:00".count) + "Z" : written
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.calendar = Calendar(identifier: .iso8601)
        formatter.timeZone = zone ?? .gmt
        formatter.dateFormat = format
        return formatter.string(from: (try? Date(instant, strategy: .iso8601)) ?? .distantPast)
    }

    /// Each run of other characters than letters, digits and `kept` becomes one dash. A text of
    /// nothing else, such as an emoji, stays as it is.
    private static func slugified(_ text: String, keeping kept: String = "") -> String {
        let words = text.split { !$0.isLetter && !$0.isWholeNumber && !kept.contains($0) }
        return words.isEmpty ? text : words.joined(separator: "-")
    }
}
