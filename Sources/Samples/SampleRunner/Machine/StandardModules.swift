import BookModel
import ByteText

/// The names in a language's standard library, by which a misspelt import is told from a library
/// that is not installed.
struct StandardModules: Sendable {
    private static let separators: Set<Character> = [".", ":", "/"]

    /// One that ends in a separator, such as `java.`, reserves every name that starts with it.
    let names: Set<String>

    func isMisspelling(_ name: String) -> Bool {
        // A standard module may be missing too, as one for another platform is.
        guard !names.contains(name) else { return false }
        let ends = name.indices.filter { Self.separators.contains(name[$0]) }
        if ends.contains(where: { names.contains(String(name[...$0])) }) { return true }
        return (ends + [name.endIndex]).map { String(name[..<$0]) }.contains { start in
            !names.contains(start) && names.contains { Self.isTypo(start, of: $0) }
        }
    }

    /// Libraries are often named as a standard module with a letter before it, or a digit or an `x`
    /// after it: `ujson`, `unittest2`, `kotlinx`. Among names of three letters, only two swapped
    /// letters count.
    private static func isTypo(_ name: String, of standard: String) -> Bool {
        let standard =
            standard.last.map(separators.contains) == true ? String(standard.dropLast()) : standard
        guard standard.count >= 3, name.editDistance(to: standard) == 1 else { return false }
        if name.lowercased().sorted() == standard.lowercased().sorted() { return true }
        return standard.count > 3 && name.first == standard.first && name.last?.isNumber == false
            && name != standard + "x"
    }
}

extension StandardModules {
    /// None if the recipe does not list them, or its command fails.
    init(of recipe: RunRecipe, askedBy launcher: Launcher) {
        let answer = recipe.standard.flatMap {
            try? launcher.run($0, in: launcher.shared, seconds: CheckSettings().compileTime)
        }
        self.init(
            names: Set(
                (answer?.output ?? []).split(whereSeparator: \.isWhitespace).map {
                    String(decoding: $0, as: UTF8.self)
                }
            ))
    }
}
