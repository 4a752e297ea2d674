import BookModel
import Mustache

extension PageData {
    /// `name` is what templates know a letter's entries by.
    mutating func addIndex(_ entries: [IndexEntry], as name: String) {
        let letters: [MustacheValue] = IndexLetter.all(of: entries, by: \.name).map { group in
            let id = "pb-letter-" + group.letter
            let entries: [MustacheValue] = group.entries.map {
                ["name": .string($0.name), "mentions": links(to: $0.mentions)]
            }
            return [
                "letter": .string(group.letter), "id": .string(id),
                "href": .string(Href.fragment(id)),
                name: .list(entries),
            ]
        }
        self["letters"] = .list(letters)
    }
}
