import BookModel
import Foundation

/// Reads a command line by the tables in `Command` and `Option`.
enum ArgumentParser {
    enum Request {
        case help(Command?)
        case version
        case run(Invocation)
    }

    static func parse(_ arguments: [String]) throws(UsageError) -> Request {
        var (words, options) = try split(arguments)
        if words.first == "help" {
            words.removeFirst()
            options[.help] = ""
        }
        if options[.version] != nil { return .version }
        guard let name = words.first else {
            guard options[.help] != nil else {
                throw UsageError(message: "a command is needed, such as 'init' or 'build'")
            }
            return .help(nil)
        }
        guard let command = Command(rawValue: name) else {
            throw UsageError(
                message: "'\(name)' is not a command"
                    + suggestion(for: name, in: Command.allCases.map(\.rawValue)))
        }
        if options[.help] != nil { return .help(command) }
        let invocation = Invocation(
            command: command, operands: Array(words.dropFirst()), options: options)
        if let message = fault(in: invocation) {
            throw UsageError(message: message, command: command)
        }
        return .run(invocation)
    }

    /// The names in a list such as `a, b`.
    static func names(in list: String) -> [String] {
        list.split { $0 == "," || $0.isWhitespace }.map(String.init)
    }

    static func suggestion(for word: String, in known: [String]) -> String {
        word.nearest(in: known).map { "; did you mean '\($0)'?" } ?? ""
    }

    private static func split(_ arguments: [String]) throws(UsageError) -> (
        words: [String], options: [Option: String]
    ) {
        var (words, options): ([String], [Option: String]) = ([], [:])
        var rest = arguments[...]
        while let argument = rest.popFirst(), argument != "--" {
            guard argument.hasPrefix("-") else {
                words.append(argument)
                continue
            }
            let parts = argument.split(
                separator: "=", maxSplits: 1, omittingEmptySubsequences: false
            ).map(String.init)
            guard
                let option = Option.allCases.first(where: {
                    $0.flag == parts[0] || $0.shortFlag == parts[0]
                })
            else {
                throw UsageError(
                    message: "'\(parts[0])' is not an option"
                        + suggestion(for: parts[0], in: Option.allCases.map(\.flag)))
            }
            let attached = parts.dropFirst().first
            if let kind = option.definition.value {
                let value =
                    attached ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst())
                guard let value, isValid(value, as: kind) else {
                    throw UsageError(
                        message: "\(option.flag) needs \(expectation(of: kind))"
                            + (value.map { ", not '\($0)'" } ?? "")
                    )
                }
                options[option] = value
            } else {
                guard attached == nil else {
                    throw UsageError(message: "\(option.flag) takes no value")
                }
                options[option] = ""
            }
        }
        return (words + rest, options)
    }

    private static func isValid(_ value: String, as kind: Option.Value) -> Bool {
        switch kind {
        case .path, .text: !value.isEmpty
        case .url: isWholeURL(value)
        case .number(let range): Int(value).map(range.contains) == true
        case .choice(let words): words.contains(value)
        }
    }

    private static func isWholeURL(_ value: String) -> Bool {
        guard let url = URL(string: value) else { return false }
        return ["http", "https"].contains(url.scheme) && url.host != nil && url.query == nil
            && url.fragment == nil
    }

    private static func expectation(of kind: Option.Value) -> String {
        switch kind {
        case .path: "a path"
        case .text: "some text"
        case .url: "a whole URL, such as https://example.org/book/"
        case .number(let range): "a number from \(range.lowerBound) to \(range.upperBound)"
        case .choice(let words): "one of " + words.joined(separator: ", ")
        }
    }

    private static func fault(in invocation: Invocation) -> String? {
        let (command, given) = (invocation.command, invocation.operands)
        if let stray = Option.allCases.first(where: { invocation.has($0) && !command.accepts($0) })
        {
            let commands = Command.allCases.filter { $0.accepts(stray) }.map { "'\($0.rawValue)'" }
            return
                """
                \(stray.flag) is an option of \(commands.joined(separator: ", ")), not of \
                '\(command.rawValue)'
                """
        }
        if let rules = invocation.options[.only].map(names) {
            if rules.isEmpty { return "--only needs the name of a rule" }
            if let unknown = rules.first(where: { Rule(rawValue: $0) == nil }) {
                return "'\(unknown)' matches no rule"
                    + suggestion(for: unknown, in: Rule.allCases.map(\.rawValue))
            }
        }
        let operands = command.definition.operands
        if given.count > operands.count {
            return "'\(given[operands.count])' is one word too many for '\(command.usage)'"
        }
        for (index, operand) in operands.enumerated() where operand.isRequired {
            if index >= given.count || !operand.choices.contains(given[index]) {
                return "'\(command.rawValue)' needs \(expectation(of: .choice(operand.choices)))"
            }
        }
        return nil
    }
}
