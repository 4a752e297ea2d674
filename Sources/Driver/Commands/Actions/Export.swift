import BookBuilder
import BookModel

extension BookSession {
    /// `patternbook export`.
    func export() throws -> ExitStatus {
        let kind = BookExport(rawValue: invocation.operands[0]) ?? .html
        let language = invocation.options[.language]
        let name = ["book", language, kind.rawValue].compactMap { $0 }.joined(separator: ".")
        let output =
            invocation.options[.output].map(console.absolute)
            ?? Path.join(location.outputFolder, name)
        try kind.checkOutput(output)
        var book = try checkedBook()
        if let language { book = try book.inLanguage(language) }
        try kind.write(book, to: output)
        let report = book.report.counting(pagesOf: book)
        return try finish(
            Reporter.Outcome(
                report: report, headline: "Exported \(report.extent) to \(console.display(output))")
        )
    }
}
