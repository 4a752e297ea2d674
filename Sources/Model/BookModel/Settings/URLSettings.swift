/// What `book.yml` says about the URLs of pages. Without any of it, `a/b.md` is `a/b.html`.
package struct URLSettings: Equatable, Sendable {
    /// A word under `addresses:`.
    package enum Form: String, CaseIterable, Sendable {
        case files, folders
        /// A dash for spaces, and no punctuation.
        case dashes
        /// The same, in lower case.
        case lowercase
    }

    /// A key of front matter that `address-keys:` may give an effect.
    package enum Key: String, CaseIterable, Sendable {
        case permalink, url, slug, aliases
        case redirectFrom = "redirect_from"
    }

    /// A line under `permalinks:`.
    package struct Permalink: Equatable, Sendable {
        /// The chapters that it is for, written as in `exclude`.
        package var pattern: String
        /// A URL with placeholders, such as `/:year/:title/`.
        package var template: String

        package init(pattern: String, template: String) {
            self.pattern = pattern
            self.template = template
        }
    }

    package var forms: Set<Form> = []
    package var keys: Set<Key> = []
    /// Of several for one chapter, the last applies.
    package var permalinks: [Permalink] = []
    /// The zone in which a permalink reads a date that has an offset.
    package var timeZone: String?

    package init() {}

    package var usesFolders: Bool { forms.contains(.folders) }
    package var isPlain: Bool { forms.isSubset(of: [.files]) && keys.isEmpty && permalinks.isEmpty }
}
