/// `patternbook man`, in troff.
enum ManualPage {
    static var text: String {
        let options = Option.allCases.sorted { $0.rawValue < $1.rawValue }.map { option in
            let commands = Command.allCases.filter { $0.definition.options.contains(option) }.map(
                \.rawValue)
            return (
                option.usage,
                option.definition.summary
                    + (commands.isEmpty ? "" : " (\(commands.joined(separator: ", ")))")
            )
        }
        return """
            .TH PATTERNBOOK 1 "" "patternbook \(CommandLineTool.version)"
            .SH NAME
            patternbook \\- \(Help.purpose)
            .SH SYNOPSIS
            .B patternbook
            .I command
            .RI [ options ]
            .SH DESCRIPTION
            Turns a folder of Markdown chapters into a site, and checks the syntax, the structure
            and the behaviour of the code samples in them.
            \(Help.book)
            .SH COMMANDS
            \(list(Command.allCases.map { ($0.usage, $0.definition.summary) }))
            .SH OPTIONS
            \(list(options))
            .SH EXIT STATUS
            \(list(Help.exitStatuses))
            .SH FILES
            \(list(files))

            """
    }

    private static let files = [
        ("book.yml", "The book's settings"), ("content/", "The chapters"),
        ("templates/", "Files that replace those of the built-in theme"),
        ("patterns/", "The book's own patterns"),
        ("static/", "Files that are copied to the site as they are"), ("site/", "The output"),
        (".patternbook/", "The cache, which is safe to delete"),
    ]

    private static func list(_ rows: [(String, String)]) -> String {
        rows.map { term, meaning in
            let term = term.replacing("-", with: "\\-")
            return ".TP\n\\fB\(term)\\fR\n\(meaning.replacing("--", with: "\\-\\-"))."
        }
        .joined(separator: "\n")
    }
}
