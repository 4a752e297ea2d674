import BookBuilder
import BookModel

extension BookSession {
    /// `patternbook import`.
    func importSite() throws -> ExitStatus {
        let done = try SiteImport(at: location, from: invocation.options[.from])
        let written = done.written.map { console.display(location.absolute($0)) }
        reporter.say(
            "Read \(done.origin), and wrote \(written.listed()).")
        if !done.leftBehind.isEmpty { reporter.say("Left behind:") }
        for line in done.leftBehind { reporter.say("  - " + line) }
        reporter.say("Next:")
        for (index, step) in nextSteps(after: done).enumerated() {
            reporter.say("  \(index + 1). \(step)")
        }
        return .success
    }

    /// Points to `import` if another tool's configuration is there and is not read.
    func mentionImport() {
        guard let file = SiteImport.overlookedFile(in: location) else { return }
        reporter.say(
            "\(file) is not read. To keep that site's URLs and contents, run 'patternbook import'."
        )
    }

    private func nextSteps(after done: SiteImport) -> [String] {
        let place =
            location.root == console.workingFolder ? "" : " " + console.display(location.root)
        var steps = ["Run 'patternbook build\(place)', and look at what it finds."]
        // The settings for source files already ask for every check.
        guard !done.hasSourceChapters else { return steps }
        var uncached = self
        uncached.options.usesCache = false
        guard let book = try? uncached.checkedBook() else { return steps }
        let unchecked = book.report.languages.filter {
            $0.highlighted > 0 && $0.language != Language.swift.name
        }
        .filter { FrontEnds.installed[$0.language] != nil }.sorted {
            $0.highlighted > $1.highlighted
        }
        if !unchecked.isEmpty {
            let (names, count) = (
                unchecked.map(\.language), unchecked.reduce(0) { $0 + $1.highlighted }
            )
            steps.append(
                """
                Add 'checked-languages: [\(names.joined(separator: ", "))]' to book.yml, to check \
                the syntax of \(counted(count, "sample")).
                """)
        }
        if book.patternTitleCount > 0 {
            steps.append(
                """
                Add 'claims: titles', to hold \(counted(book.patternTitleCount, "chapter")) to \
                the pattern in the name.
                """
            )
        }
        return steps
    }
}
