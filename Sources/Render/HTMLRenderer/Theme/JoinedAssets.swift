/// The theme's styles and scripts are many small files, so that a book can override one. They are
/// joined, so that a page makes few requests.
enum JoinedAssets {
    /// What a chapter needs without the site's chrome.
    static let contentStyles = [
        "variables.css", "prose.css", "code.css", "blocks.css", "diagram.css", "marks.css",
    ]
    static let customStyles = "custom.css"

    static let parts: [String: [String]] = [
        "site.css": contentStyles + [
            "layout.css", "contents.css", "home.css", "catalogue.css", "pages.css", "dialog.css",
            "switchers.css",
            "print.css",
            customStyles,
        ],
        "early.js": ["start.js", "contents.js"],
        "site.js": ["page.js", "samples.js", "marks.js", "tabs.js", "diagrams.js", "dialog.js"],
    ]

    static func isPart(_ name: String) -> Bool {
        parts.values.contains { $0.contains(name) }
    }

    /// CSS ignores an `@import` that follows a rule, so each that has a line to itself goes first.
    static func joining(_ texts: [String]) -> String {
        let lines = texts.flatMap {
            $0.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        }
        let isImport = { (line: Substring.UTF8View) in
            line.starts(with: "@import".utf8) && !line.contains(UInt8(ascii: "{"))
        }
        return (lines.filter(isImport) + lines.filter { !isImport($0) }).map(Substring.init).joined(
            separator: "\n")
    }
}
