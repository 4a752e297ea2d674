import BookModel
import Foundation
import YAML

/// MkDocs's `nav`, as a `SUMMARY.md`.
struct MkDocsNavigation {
    private(set) var text = "# Summary\n\n"
    private var missing: [String] = []
    private var repeated: [String] = []
    private var listed: Set<String> = []
    private let pages: Set<String>
    private let translatedTitles: [String: String]

    init(_ nav: YAMLNode, pages: [String], translatedTitles: [String: String] = [:])
        throws(Diagnostic)
    {
        (self.pages, self.translatedTitles) = (Set(pages), translatedTitles)
        guard let items = nav.sequence else {
            throw nav.fault("'nav' must be a list of pages and sections")
        }
        try add(items[...], indent: "")
    }

    /// A `SUMMARY.md` that is already there is one of the pages.
    func write(to folder: String, beside files: [String], in book: inout ImportedBook) {
        let taken = Set(files.map { $0.lowercased() })
        let names =
            ["SUMMARY.md", "CONTENTS.md"] + (1...files.count + 1).map { "CONTENTS-\($0).md" }
        let name = names.first { !taken.contains($0.lowercased()) } ?? names[0]
        if name != names[0] { book.set("contents", name) }
        book.contents = (Path.join(folder, name), text)
        book.leave("entries of nav that name no page here", missing)
        book.leave("entries of nav that name a page again", repeated)
    }

    private mutating func add(_ items: ArraySlice<YAMLNode>, indent: String) throws(Diagnostic) {
        for item in items {
            let titled =
                item.mapping?.map { (translatedTitles[$0.key.value] ?? $0.key.value, $0.node) } ?? [
                    ("", item)
                ]
            for (title, node) in titled {
                guard var children = node.sequence?[...] ?? node.mapping.map({ _ in [node] }) else {
                    guard let written = node.scalar else {
                        throw node.fault("'\(title)' names no page")
                    }
                    if let link = link(to: written) {
                        text += "\(indent)- [\(Self.escaped(title))](\(link))\n"
                    }
                    continue
                }
                // An index without a title of its own is the section's page.
                let index = children.first?.scalar.flatMap {
                    ["index", "README"].contains($0.stem) ? $0 : nil
                }
                if index != nil { children.removeFirst() }
                let label = index.flatMap { link(to: $0) }.map { "[\(Self.escaped(title))](\($0))" }
                text += "\(indent)- \(label ?? Self.escaped(title))\n"
                try add(children, indent: indent + "  ")
            }
        }
    }

    private mutating func link(to written: String) -> String? {
        if written.contains(/^(https?|mailto):/) {
            return "<\(written.replacing(/[<>\n]/, with: ""))>"
        }
        let page = Path.rooted(written)
        guard pages.contains(page), listed.insert(page).inserted else {
            if pages.contains(page) { repeated.append(written) } else { missing.append(written) }
            return nil
        }
        let kept = CharacterSet.alphanumerics.union(CharacterSet(charactersIn: "/._-+~@"))
        return page.unicodeScalars.allSatisfy(kept.contains)
            ? page : page.addingPercentEncoding(withAllowedCharacters: kept)
    }

    /// Only what would be read as markup, and not all punctuation, since the author goes on to edit
    /// this file.
    private static func escaped(_ title: String) -> String {
        let line = title.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let text = line.flatMap { "\\[]<*_`#$~{|".contains($0) ? "\\\($0)" : String($0) }
        // Or it would start a list or a quotation of its own.
        return String(text).replacing(/^(\d*)([-+>.)])(?= )/) { "\($0.1)\\\($0.2)" }
    }
}
