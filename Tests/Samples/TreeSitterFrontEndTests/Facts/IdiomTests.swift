import Testing

/// Each language's own ways of saying things come out as the same facts.
@Suite struct IdiomTests {
    struct Idiom: CustomTestStringConvertible, Sendable {
        let language: String
        let name: String
        /// A line of `---` starts another sample.
        let code: String
        /// Lines of `ReadProgram.lines`; one that starts with `no ` must not be among them.
        let facts: [String]

        init(_ language: String, _ name: String, _ code: String, gives facts: String...) {
            (self.language, self.name, self.code, self.facts) = (language, name, code, facts)
        }

        var testDescription: String { "\(language): \(name)" }
    }

    static let all = [
        java, kotlin, csharp, scripts, python, go, rust, php, cpp, ruby, structs, objects, generics,
        failures, changes,
        reads, values, swift,
    ].flatMap { $0 }

    @Test(arguments: all)
    func anIdiomGivesItsFacts(_ idiom: Idiom) throws {
        let lines = try ReadProgram(
            idiom.language, idiom.code.split(separator: "\n---\n").map(String.init)
        ).lines
        for fact in idiom.facts {
            let isDenied = fact.hasPrefix("no ")
            let isFound = lines.contains(isDenied ? String(fact.dropFirst(3)) : fact)
            #expect(isFound != isDenied, "\(fact), in:\n\(lines.joined(separator: "\n"))")
        }
    }
}
