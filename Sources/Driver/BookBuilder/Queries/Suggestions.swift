import BookModel
import SettingsLoader

/// What may be typed at a cursor.
package struct Suggestions {
    package struct Item {
        package enum Kind {
            case key, value, type, file, folder, anchor
        }

        package var label: String
        package var kind: Kind
        package var detail: String?
        /// Written after the label, as `=` is after an attribute's name.
        package var suffix = ""
    }

    /// The text before the cursor that an item replaces.
    package let typed: Substring
    package let items: [Item]

    init(replacing typed: Substring, with items: [Item]) {
        (self.typed, self.items) = (typed, items)
    }

    /// For `book.yml`. It needs no book, since the settings cannot be used while a key is half
    /// typed. `parent` is the last line above that is not indented.
    package init?(inSettingsAfter text: String, under parent: String) {
        guard let key = text.wholeMatch(of: /(\s*)([\w*-]*)/) else { return nil }
        let isRule = parent.hasPrefix("rules:")
        guard key.1.isEmpty || isRule else { return nil }
        let names = key.1.isEmpty ? SettingsReader.keys : Rule.allCases.map(\.rawValue)
        self.init(replacing: key.2, with: names.map { Item(label: $0, kind: .key, suffix: ": ") })
    }
}
