import BookModel
import SwiftDiagnostics
import SwiftParserDiagnostics
import SwiftSyntax

/// One run of the parser. What it hands out counts the sample's bytes, as if there were no
/// scaffold.
struct Parse {
    /// The parser's own words, which `ParserFault` makes fit for an author.
    struct Complaint {
        var offset: Int
        var message: String
        var fix: String?
    }

    /// Why the code was not parsed.
    let refusal: Refusal?
    private let scaffold: Scaffold
    private let bytes: [UInt8]
    private let tree: SourceFileSyntax

    init(_ sample: [UInt8], in scaffold: Scaffold = Scaffold()) {
        self.scaffold = scaffold
        let whole = scaffold.applied(to: sample)
        let refusal = Refusal(of: whole)
        bytes = refusal == nil ? whole : []
        tree = SourceFileSyntax(parsing: bytes)
        self.refusal =
            tree.hasMaximumNestingLevelOverflow ? .tooDeep : refusal?.placed(in: scaffold)
    }

    var isClean: Bool { !tree.hasError && refusal == nil }
    var faultCount: Int { tree.faultOffsets.count }

    var tokens: [Token] {
        let tokens = Highlighter.tokens(of: tree, in: bytes)
        guard !scaffold.insertions.isEmpty else { return tokens }
        return tokens.map { Token($0.kind, scaffold.sampleRange(of: $0.range)) }.filter {
            !$0.range.isEmpty
        }
    }

    /// This costs more than the parse did.
    var firstComplaint: Complaint? {
        let errors = ParseDiagnosticsGenerator.diagnostics(for: tree).filter {
            $0.diagMessage.severity == .error
        }
        return errors.min { $0.position < $1.position }.map {
            Complaint(
                offset: scaffold.sampleOffset(of: min($0.position.utf8Offset, bytes.count)),
                message: $0.message,
                fix: $0.fixIts.first?.message.message)
        }
    }

    func facts(elisions: [Int], locate: (Range<Int>) -> SourceSpan) -> Facts {
        Facts(reading: tree, elisions: elisions.map(scaffold.parsedOffset)) {
            locate(scaffold.sampleRange(of: $0))
        }
    }
}
