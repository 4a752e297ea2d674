import Host

/// What a pass depends on besides the code and the tools.
extension TestCase {
    /// Every language's output may depend on these.
    private static let commonVariables = ["TZ", "LANG", "LC_", "LD_", "DYLD_"]

    /// The environment variables that its tools read, or that its code names, each with its value.
    func variablesRead(in environment: [String: String]) -> [String] {
        let words: [Substring] = allText.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
        // The shell's own `_` changes from run to run.
        let named = Set(words.map(String.init)).subtracting(["_"])
        return environment.filter { name, _ in
            named.contains(name) || Self.commonVariables.contains(where: name.hasPrefix)
                || recipe.dependsOn?.match(atStartOf: name) != nil
        }
        .map { "\($0.key)=\($0.value)" }.sorted()
    }

    /// Whether a string in its code is the absolute path of a file on this machine.
    var namesAFile: Bool {
        let pieces: [Substring] = allText.split {
            $0 == "\"" || $0 == "'" || $0 == "`" || $0 == "\n"
        }
        return pieces.contains { text in
            text.hasPrefix("/") && !text.hasPrefix("//") && Disk.kind(of: String(text)) == .file
        }
    }
}
