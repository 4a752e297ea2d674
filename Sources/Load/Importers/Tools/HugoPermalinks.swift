import BookModel
import YAML

/// Translates the entries of Hugo's `permalinks` into ours.
struct HugoPermalinks {
    /// Ours for each of Hugo's.
    private static let placeholders = [
        "year": "year", "month": "month", "day": "day", "section": "section",
        "title": "heading", "slug": "slug_or_heading", "sections": "folders",
        "filename": "basename", "contentbasename": "basename",
        "slugorfilename": "slug_or_basename", "slugorcontentbasename": "slug_or_basename",
        "monthname": "long_month", "weekdayname": "long_day", "yearday": "y_day",
    ]
    /// A placeholder may also be a date layout of Go, which writes out the fields of one fixed date:
    /// Monday, January 2, 2006, at 15:04:05. A field comes before those that it starts with.
    private static let dateFields: KeyValuePairs = [
        "2006": ":year", "January": ":long_month", "Jan": ":short_month", "Monday": ":long_day",
        "Mon": ":short_day", "002": ":y_day", "01": ":month", "02": ":day", "04": ":minute",
        "05": ":second", "06": ":short_year", "15": ":hour", "1": ":i_month", "2": ":i_day",
        "_": "_",
    ]
    /// These list pages by tag or category, and are left behind as a whole.
    private static let taxonomyKeys = ["tags", "categories", "term", "taxonomy"]

    let usesFolders: Bool

    func read(_ permalinks: YAMLNode?, into book: inout ImportedBook) {
        if permalinks?.sequence != nil { book.leave("permalinks that are given as a list") }
        var untranslated: [String] = []
        func add(_ entries: [YAMLNode.Entry]?, pattern: (String) -> String) {
            for entry in entries ?? [] where !Self.taxonomyKeys.contains(entry.key.value) {
                guard let written = entry.node.scalar else { continue }
                if let template = template(for: written) {
                    book.add("permalinks", pattern(entry.key.value), template)
                } else {
                    untranslated.append("\(entry.key.value) (\(written))")
                }
            }
        }
        for pages in [permalinks, permalinks?["page"]] {
            add(pages?.mapping) { $0 == "/" ? "/*.md" : "/" + $0 }
        }
        add(permalinks?["section"]?.mapping) { "/\($0)/**/_index.md" }
        book.leave(
            "permalinks with a placeholder that patternbook lacks", untranslated, atMost: .max)
    }

    /// Nil if a placeholder has no counterpart, as a slice such as `:sections[1:]` has none.
    private func template(for written: String) -> String? {
        var isComplete = true
        let template = written.replacing(/:(\w+(?:\[.*?\])?)/) { match in
            let ours = Self.placeholders[String(match.1)].map { ":" + $0 } ?? Self.date(match.1)
            isComplete = isComplete && ours != nil
            return ours ?? ""
        }
        let ending = Path.fileExtension(of: template) == "html" ? "" : usesFolders ? "/" : ".html"
        return isComplete ? template.replacing(/\/$/, with: "") + ending : nil
    }

    private static func date(_ layout: Substring) -> String? {
        var (rest, template) = (layout, "")
        while !rest.isEmpty {
            guard let field = dateFields.first(where: { rest.hasPrefix($0.key) }) else {
                return nil
            }
            template += field.value
            rest = rest.dropFirst(field.key.count)
        }
        return template
    }
}
