import SwiftScanner

/// The code up to some point, cut down to the little that the parser needs to read on from there.
///
/// Closed brackets are emptied. In each open one, the first statement stays, since it may be a
/// closure's parameters or a `case`, and so does the current one, less the middle of a long list or
/// chain.
struct LeadIn {
    /// The file, an open bracket or an open `#if`. Its places count the kept lexemes.
    private struct Level {
        let start: Int
        var secondStatement: Int?

        var currentStatement: Int { secondStatement ?? start }
    }

    /// A statement with more lexemes than this loses an element at each comma or `else`.
    private static let longList = 32
    /// With more than this, it loses a link at any symbol. That is less sure to leave it well
    /// formed.
    private static let longChain = 96
    /// Nothing well formed gets past this, and it grows no further.
    private static let longestStatement = 192
    private static let continuingWords: Set = [
        "else", "catch", "where", "in", "as", "is", "async", "throws", "rethrows",
    ]

    private let scan: Scan
    private var code: [Lexeme] { scan.code }
    /// Indices into `code`.
    private var kept: [Int] = []
    private var nesting: Nesting
    private var level = Level(start: 0)
    private var outerLevels: [Level] = []

    init(_ scan: Scan) {
        self.scan = scan
        nesting = Nesting(scan.code)
    }

    var bytes: [UInt8] { kept.flatMap { scan.bytes[scan.extent(of: $0..<$0 + 1)] } }

    mutating func add(_ index: Int) {
        nesting.add(index)
        let lexeme = code[index]
        let directive = code.directive(at: index)
        if lexeme.kind == .closer || directive == "endif", let outer = outerLevels.popLast() {
            // An `#if` goes whole, with the two lexemes that opened it.
            let start =
                directive == nil ? level.start : max(level.start - 2, outer.currentStatement)
            kept.removeSubrange(start...)
            if directive == nil { kept.append(index) }
            level = outer
            return
        }
        if startsStatement(at: index) {
            level.secondStatement = level.secondStatement ?? kept.count
            kept.removeSubrange(level.currentStatement...)
        } else if let earlier = repetition(of: lexeme) {
            kept.removeSubrange(earlier...)
        } else if kept.count - level.currentStatement > Self.longestStatement {
            kept.removeLast()
        }
        kept.append(index)
        if lexeme.kind == .opener || directive == "if" {
            outerLevels.append(level)
            level = Level(start: kept.count)
        }
    }

    private func startsStatement(at index: Int) -> Bool {
        guard kept.count > level.start, let previous = code[at: index - 1] else { return false }
        if previous.text == ";" { return true }
        let lexeme = code[index]
        let mayStart =
            lexeme.kind == .word ? !Self.continuingWords.contains(lexeme.text) : lexeme.text == "@"
        return lexeme.startsLine && mayStart
            && (previous.endsOperand || code.isPostfix(at: index - 1))
    }

    /// Where a long statement last had this symbol. What could follow it there can follow it here.
    private func repetition(of lexeme: Lexeme) -> Int? {
        let statement = kept[level.currentStatement...]
        let separates = lexeme.text == "else" || lexeme.text == "," && !nesting.isInGenericArguments
        let isLong = separates ? statement.count > Self.longList : statement.count > Self.longChain
        guard isLong, separates || lexeme.kind == .symbol || lexeme.kind == .opener else {
            return nil
        }
        return statement.suffix(Self.longChain).lastIndex { code[$0].text == lexeme.text }
    }
}
