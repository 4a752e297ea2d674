import BookBuilder

/// The table of options. `Command` says which command takes which.
enum Option: String, CaseIterable, Sendable {
    case output, drafts, fix, filter, update, port, open, extract, baseline, format, strict, jobs,
        quiet, help, version
    case baseURL = "base-url"
    case writeBaseline = "write-baseline"
    case noCache = "no-cache"
    case code, sandbox, from, language, only, stdio

    enum Value {
        case path(String)
        case text(String)
        case url
        case number(ClosedRange<Int>)
        case choice([String])

        var name: String {
            switch self {
            case .path(let name), .text(let name): name
            case .url: "URL"
            case .number: "N"
            case .choice(let words): words.joined(separator: "|")
            }
        }
    }

    var definition: (value: Value?, summary: String) {
        switch self {
        case .output:
            (
                .path("PATH"),
                "Where to write; by default site, or book.epub and so on, in the book's folder"
            )
        case .baseURL: (.url, "Where the site will be published, in place of base-url in book.yml")
        case .code:
            (.text("LANGUAGE"), "The language of the first chapter's sample; swift by default")
        case .from:
            (
                .choice(SiteImport.toolNames),
                "The generator to import from, or 'sources' for source files"
            )
        case .language: (.text("TAG"), "The translation to export, in place of the original")
        case .drafts: (nil, "Include the chapters that are drafts")
        case .fix: (nil, "Apply the automatic fixes to the book's own files")
        case .filter: (.text("TEXT"), "Test only the chapters and samples with TEXT in their names")
        case .update: (nil, "Rewrite output fences with what their samples print")
        case .sandbox:
            (nil, "Compile and run under bubblewrap, with no network and none of your files")
        case .port:
            (
                .number(0...65_535),
                """
                The port to listen on: \(BookSession.defaultPort) by default, and 0 for any free \
                one
                """
            )
        case .open: (nil, "Open the preview in a browser")
        case .extract: (.path("DIR"), "Write the runnable Swift samples to DIR as a Swift package")
        case .baseline: (.path("FILE"), "Leave out the findings recorded in FILE")
        case .writeBaseline:
            (nil, "Record today's findings in the baseline, \(Baseline.defaultName) by default")
        case .format: (.choice(ReportFormat.allCases.map(\.rawValue)), "How findings are printed")
        case .only:
            (.text("RULES"), "Report only these rules, separated by commas; * stands for any text")
        case .stdio: (nil, "Use standard input and output, as without it; some editors pass it")
        case .strict: (nil, "Fail on warnings too")
        case .noCache: (nil, "Neither read nor write the cache")
        case .jobs: (.number(1...256), "How many cores to use; all by default")
        case .quiet: (nil, "Print findings and nothing else")
        case .help: (nil, "Show the help")
        case .version: (nil, "Show the version")
        }
    }

    var flag: String { "--" + rawValue }

    var shortFlag: String? {
        switch self {
        case .output: "-o"
        case .jobs: "-j"
        case .quiet: "-q"
        case .help: "-h"
        default: nil
        }
    }

    var usage: String {
        (shortFlag.map { $0 + ", " } ?? "") + flag + (definition.value.map { " " + $0.name } ?? "")
    }
}
