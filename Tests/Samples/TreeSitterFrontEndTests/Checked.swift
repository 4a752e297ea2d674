import BookModel
import SampleReader
import Testing

@testable import TreeSitterFrontEnd

/// Some samples of one language, read as a chapter's would be. Each is in a file named after its
/// index.
struct Checked {
    let samples: [CodeSample]
    let passages: [[Int]]
    let readings: [Reading]

    init(_ language: String, _ codes: String..., library: LanguageLibrary = .installed) throws {
        let frontEnd = try #require(library[language])
        try #require(frontEnd.obstacle == nil)
        let samples = codes.enumerated().map { index, code in
            let text = MappedText(code + "\n", file: "\(index)")
            let block = CodeBlock(
                info: MappedText(), code: text, span: SourceSpan(file: "\(index)"))
            return CodeSample(language: language, code: text, block: block)
        }
        let runs = Continuations.runs(
            among: Array(samples.indices), of: samples, frontEnd: frontEnd)
        self.samples = samples
        passages = runs + samples.indices.filter { !runs.joined().contains($0) }.map { [$0] }
        readings = passages.map { frontEnd.read($0, of: samples, wantsFacts: false) }
    }

    var diagnostics: [Diagnostic] { readings.flatMap(\.findings).map(\.finding) }

    /// Each as `LINE: MESSAGE`.
    var findings: [String] { diagnostics.map { "\($0.span.start.line): \($0.message)" } }

    /// The first sample's tokens, each as `KIND TEXT`.
    var colours: [String] {
        readings[0].tokens[0].map { "\($0.kind) \(samples[0].code[$0.range].text)" }
    }
}
