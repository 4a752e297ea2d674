import BookModel
import BracketMatching
import ByteText
import SwiftScanner

/// The brackets that Swift code leaves open: whether that is a mistake, and how to close them for
/// the parser.
struct OpenBlocks {
    private let scan: Scan
    private let brackets: Brackets
    private let faults: BracketFaults
    /// The code is one line that is quoted for the block that it opens, as `for i in 0..<n {` or
    /// `run(then: {`.
    private let onlyOpensBlock: Bool

    init(_ scan: Scan, skipsFirstCloser: Bool) {
        self.scan = scan
        brackets = Brackets(masked: scan.masked)
        let allowed = skipsFirstCloser ? 1 : 0
        faults = BracketFaults(brackets, written: scan.bytes, allowedClosers: allowed)
        onlyOpensBlock =
            brackets.mismatched.isEmpty && brackets.unopened.count <= allowed
            && Self.isOpeningLine(scan, unclosed: brackets.unclosed)
    }

    var count: Int { brackets.unclosed.count }

    /// The first fault that is more than a brace left open.
    var mismatch: SyntaxFault? { onlyOpensBlock ? nil : faults.mismatch() }

    var unclosedBrace: SyntaxFault? {
        let advice = "; a line that starts with '# ' is checked but not shown"
        return onlyOpensBlock || faults.isCutFromFile ? nil : faults.unclosedBrace(advice: advice)
    }

    /// The ways to supply the braces that are left open, the likeliest first. With none open, that
    /// is to add nothing.
    var closings: [Scaffold] {
        func closing(_ count: Int) -> Scaffold {
            Scaffold().adding(String(repeating: "\n}", count: count), at: scan.bytes.count)
        }
        if onlyOpensBlock {
            let closers = brackets.unclosed.reversed().compactMap {
                scan.bytes[$0].closer?.character
            }
            return [Scaffold().adding("\n" + closers.joined(), at: scan.bytes.count)]
        }
        let braces = brackets.unclosed.filter { scan.bytes[$0] == "{" }
        guard let end = braces.last.flatMap(faults.lineAfterBlock) else {
            return [closing(braces.count)]
        }
        return [closing(braces.count - 1).adding("}\n", at: end), closing(braces.count)]
    }

    private static func isOpeningLine(_ scan: Scan, unclosed: [Int]) -> Bool {
        let code = scan.code
        guard let last = code.last, last.sharesLine(with: code[0]),
            let block = code.lastIndex(where: { $0.range.lowerBound == unclosed.last }),
            block > 0, code[block].isBrace, block == code.count - 1 || last.text == "in"
        else { return false }
        // In `f(a {` it is the parenthesis that was forgotten.
        return unclosed.allSatisfy { scan.bytes[$0] == "{" }
            || ["(", ",", ":"].contains(code[block - 1].text)
    }
}

extension Brackets {
    /// For a part of a scan. The offsets count only its brackets.
    init(among lexemes: some Sequence<Lexeme>) {
        let brackets = lexemes.filter { $0.kind == .opener || $0.kind == .closer }
        self.init(masked: brackets.flatMap(\.text.utf8))
    }
}
