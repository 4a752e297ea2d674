import BookModel

/// A source file that samples may be excerpts of, parsed once for all of them.
package final class SourceCode: Sendable {
    let file: String
    let code: DividedCode
    let facts: Facts
    /// By name: the declarations at any depth, each with the names of the types around it.
    let declarations: [String: [(item: CodeItem, scope: [String])]]

    /// Fails with a finding for a file that is not UTF-8, is too large, or cannot be parsed here.
    package static func parse(_ bytes: [UInt8], file: String, frontEnd: any FrontEnd)
        -> Result<SourceCode, Diagnostic>
    {
        Result { () throws(Diagnostic) in
            let sample = try CodeSample(sourceFile: bytes, named: file, frontEnd: frontEnd)
            let reading = frontEnd.read([0], of: [sample], wantsFacts: true)
            return SourceCode(
                file,
                DividedCode(
                    [sample], tokens: reading.tokens, rules: frontEnd.nameRules ?? NameRules()),
                facts: reading.facts ?? Facts())
        }
    }

    private init(_ file: String, _ code: DividedCode, facts: Facts) {
        (self.file, self.code, self.facts) = (file, code, facts)
        let named = code.items.outsideNamespaces.descendants().filter { $0.item.kind != .import }
        declarations = Dictionary(grouping: named) { $0.item.name ?? "" }
    }

    /// The statements of every block, and of the top level.
    var allStatements: [Range<Int>] {
        let lexed = code.code
        return code.items.map(\.lexemes)
            + lexed.lexemes.indices.filter { lexed[$0].kind == .brace }.flatMap {
                lexed.statements(in: lexed.inside($0))
            }
    }
}

extension CodeSample {
    /// A whole source file, as a front end takes it.
    init(sourceFile bytes: [UInt8], named file: String, frontEnd: any FrontEnd) throws(Diagnostic) {
        guard bytes.count <= Limits.sampleBytes else {
            throw .overSampleLimit("this source file is", at: SourceSpan(file: file))
        }
        let text = try String(source: bytes, file: file)
        let code = MappedText(text.hasSuffix("\n") ? text : text + "\n", file: file)
        let block = CodeBlock(info: MappedText(), code: code, span: SourceSpan(file: file))
        self.init(language: frontEnd.language.name, code: code, block: block)
    }
}
