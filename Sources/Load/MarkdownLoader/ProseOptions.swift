import BookModel

/// The settings of a book that change how its Markdown is read.
package struct ProseOptions: Sendable {
    var readsMath: Bool
    var hasSmartPunctuation: Bool
    var headingIDs = HeadingIDStyle.github
    var snippetFolders: [String] = []
    var hiddenLinePrefixes: [String: String] = [:]

    package init(readsMath: Bool = false, hasSmartPunctuation: Bool = false) {
        self.readsMath = readsMath
        self.hasSmartPunctuation = hasSmartPunctuation
    }

    package init(_ settings: BookSettings) {
        self.init(readsMath: settings.readsMath, hasSmartPunctuation: settings.hasSmartPunctuation)
        (headingIDs, snippetFolders) = (settings.headingIDs, settings.snippetFolders)
        hiddenLinePrefixes = settings.hiddenLinePrefixes
    }

    /// Other tools have these keys too, with other values, which are left to templates.
    func overridden(by matter: FrontMatter) -> ProseOptions {
        func flag(_ key: String) -> Bool? { matter.fields[key].flatMap { Bool($0.lowercased()) } }
        var options = self
        options.readsMath = flag("math") ?? readsMath
        options.hasSmartPunctuation = flag("smart-punctuation") ?? hasSmartPunctuation
        return options
    }
}
