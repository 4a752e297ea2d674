import Foundation

/// `patternbook completions`: a script for each shell.
enum Completions {
    static let shells = ["bash", "zsh", "fish"]

    static func script(for shell: String) -> String {
        switch shell {
        case "zsh": zsh
        case "fish": fish
        default: bash
        }
    }

    /// What the first word after a command may be, with spaces between them. Where there are none,
    /// it is a path.
    private static func words(after command: Command) -> String {
        let words =
            command == .explain
            ? Explanation.builtInNames : command.definition.operands.first?.choices ?? []
        return words.joined(separator: " ")
    }

    /// With spaces between them.
    private static func choices(of option: Option) -> String? {
        if case .choice(let words) = option.definition.value {
            words.joined(separator: " ")
        } else {
            nil
        }
    }

    private static func takesPath(_ option: Option) -> Bool {
        if case .path = option.definition.value { true } else { false }
    }

    private static var bash: String {
        let values = Option.allCases.compactMap { option in
            choices(of: option).map { "        \(option.flag)) words='\($0)' ;;" }
        }
        let commands = Command.allCases.map { command in
            let flags = command.options.map(\.flag).joined(separator: " ")
            let first = words(after: command)
            return "        \(command.rawValue)) options='\(flags)' first='\(first)' ;;"
        }
        let names = Command.allCases.map(\.rawValue).joined(separator: " ")
        return """
            _patternbook() {
                local current=${COMP_WORDS[COMP_CWORD]} words='' options='--help --version' first=''
                case ${COMP_WORDS[1]} in
            \(commands.joined(separator: "\n"))
                esac
                ((COMP_CWORD == 1)) && words='\(names)'
                ((COMP_CWORD == 2)) && words=$first
                [[ $current == -* ]] && words=$options
                local option=${COMP_WORDS[COMP_CWORD - 1]}
                [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
                case $option in
            \(values.joined(separator: "\n"))
                esac
                read -r -d '' -a COMPREPLY < <(compgen -W "$words" -- "$current") || true
            }
            complete -o default -F _patternbook patternbook

            """
    }

    private static var zsh: String {
        let commands = Command.allCases.map { command in
            let options = command.options.map { option in
                let action =
                    choices(of: option).map { "(\($0))" } ?? (takesPath(option) ? "_files" : " ")
                let summary = "[\(option.definition.summary)]"
                return option.flag
                    + (option.definition.value == nil ? summary : "=\(summary):value:\(action)")
            }
            let first = words(after: command)
            let operands = (first.isEmpty ? [] : ["1:name:(\(first))"]) + ["*:path:_files"]
            let arguments = (options + operands).map(quoted).joined(separator: " \\\n        ")
            return "    \(command.rawValue)) _arguments \(arguments) ;;"
        }
        let summaries = Command.allCases.map {
            "    " + quoted("\($0.rawValue):\($0.definition.summary)")
        }
        return """
            #compdef patternbook
            local -a commands=(
            \(summaries.joined(separator: "\n"))
            )
            if ((CURRENT == 2)); then
                _describe command commands
                compadd -- --help --version
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
            \(commands.joined(separator: "\n"))
            esac

            """
    }

    private static var fish: String {
        let atStart = "complete -c patternbook -n __fish_use_subcommand"
        var lines: [String] = []
        for command in Command.allCases {
            let after =
                "complete -c patternbook -n '__fish_seen_subcommand_from \(command.rawValue)'"
            let first = words(after: command)
            lines.append(
                "\(atStart) -f -a \(command.rawValue) -d \(quoted(command.definition.summary))")
            if !first.isEmpty { lines.append("\(after) -a '\(first)'") }
            for option in command.options {
                let value =
                    choices(of: option).map { " -x -a '\($0)'" }
                    ?? (takesPath(option) ? " -r" : " -x")
                let flag = option.rawValue + (option.definition.value == nil ? "" : value)
                lines.append("\(after) -l \(flag) -d \(quoted(option.definition.summary))")
            }
        }
        return (lines + ["\(atStart) -l help -l version"]).map { $0 + "\n" }.joined()
    }

    private static func quoted(_ text: String) -> String {
        "'" + text.replacingOccurrences(of: "'", with: #"'\''"#) + "'"
    }
}
