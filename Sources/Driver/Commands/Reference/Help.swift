/// What `--help` prints. The manual page shares its words.
enum Help {
    static let purpose =
        "build a book about design patterns, and check that its code agrees with its text"
    static let book =
        "BOOK is a book's folder or one Markdown file; by default, the current folder."
    static let exitStatuses: [(String, String)] = [
        ("0", "No errors"), ("1", "Errors were found, or warnings under --strict"),
        ("2", "The command could not run"),
    ]

    static var overview: String {
        """
        patternbook: \(purpose)

        Usage: patternbook COMMAND [OPTIONS]

        Commands:
        \(columns(Command.allCases.map { ($0.usage, $0.definition.summary) }))
        \(book)
        'patternbook COMMAND --help' shows a command's options, and --version the version.

        Exit status:
        \(columns(exitStatuses))
        """
    }

    static func text(for command: Command) -> String {
        """
        \(command.definition.summary).

        Usage: patternbook \(command.usage) [OPTIONS]
        \(command.usage.contains("BOOK") ? "\n\(book)\n" : "")
        Options:
        \(columns(command.options.map { ($0.usage, $0.definition.summary) }))
        """
    }

    static func columns(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map {
            "  " + $0 + String(repeating: " ", count: width - $0.count + 2) + $1 + "\n"
        }.joined()
    }
}
