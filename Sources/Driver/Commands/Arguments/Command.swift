import BookBuilder

/// The table of commands. Parsing, help, the manual page and the completions are all made from it.
enum Command: String, CaseIterable, Sendable {
    case initialise = "init"
    case importSite = "import"
    case build, check, test, serve, lsp, export, samples, explain, grammars, completions, man

    struct Operand {
        var name: String
        var isRequired = false
        /// Empty where any word will do.
        var choices: [String] = []

        var usage: String {
            let word = choices.isEmpty ? name : choices.joined(separator: "|")
            return isRequired ? word : "[\(word)]"
        }
    }

    struct Definition {
        var summary: String
        var operands: [Operand] = []
        var options: [Option] = []
    }

    private static let book = Operand(name: "BOOK")
    private static let common: [Option] = [
        .drafts, .only, .format, .strict, .noCache, .jobs, .quiet,
    ]
    private static let baselined: [Option] = [.baseline, .writeBaseline] + common

    var definition: Definition {
        switch self {
        case .initialise:
            Definition(
                summary:
                    "Start a small working book, with a publishing workflow; overwrites nothing",
                operands: [Operand(name: "DIR")], options: [.code])
        case .importSite:
            Definition(
                summary:
                    """
                    Write a book.yml for a repository of source files, or for a site that \
                    mdBook, MkDocs, Jekyll, GitBook or Hugo \
                    builds
                    """,
                operands: [Operand(name: "DIR")], options: [.from])
        case .build:
            Definition(
                summary: "Check the book and write its site", operands: [Self.book],
                options: [.output, .baseURL] + Self.baselined)
        case .check:
            Definition(
                summary: "Check the book, and write no site", operands: [Self.book],
                options: [.fix] + Self.baselined)
        case .test:
            Definition(
                summary: "Compile and run the samples; the only command that runs a book's code",
                operands: [Self.book],
                options: [.filter, .update, .sandbox] + Self.baselined)
        case .serve:
            Definition(
                summary: "Preview the book on this machine, and reload it on every save",
                operands: [Self.book],
                options: [.port, .open, .baseline] + Self.common)
        case .lsp:
            Definition(
                summary: "Give an editor findings while you type, by the Language Server Protocol",
                options: [.stdio, .drafts, .only, .noCache, .jobs])
        case .export:
            Definition(
                summary: "Write the whole book as one file",
                operands: [
                    Operand(
                        name: "KIND", isRequired: true, choices: BookExport.allCases.map(\.rawValue)
                    ), Self.book,
                ],
                options: [.output, .language, .baseline] + Self.common)
        case .samples:
            Definition(
                summary: "List the book's code samples", operands: [Self.book],
                options: [.extract] + Self.common)
        case .explain:
            Definition(
                summary:
                    """
                    Explain a rule, a pattern, a smell or the sample at FILE:LINE; without a \
                    name, list them
                    """,
                operands: [Operand(name: "NAME"), Self.book])
        case .grammars:
            Definition(
                summary:
                    "Print a script that installs the grammars: patternbook grammars | python3 -")
        case .completions:
            Definition(
                summary: "Print the completions for a shell",
                operands: [Operand(name: "SHELL", isRequired: true, choices: Completions.shells)])
        case .man:
            Definition(summary: "Print the manual page")
        }
    }

    /// Those that its help names.
    var options: [Option] { definition.options + [.help] }

    /// The common options are taken everywhere, so that a script can pass them to any command.
    func accepts(_ option: Option) -> Bool {
        options.contains(option) || Self.common.contains(option) || option == .version
    }

    var usage: String {
        ([rawValue] + definition.operands.map(\.usage)).joined(separator: " ")
    }
}
