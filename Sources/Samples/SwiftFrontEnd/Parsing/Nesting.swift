import ByteText
import SwiftScanner

/// What is open at each point of some code, and whether that is too deep for the parser.
///
/// The parser has a limit of its own, but does not apply it while it looks ahead: there it turns
/// slow, or overflows.
struct Nesting {
    /// The file, a bracket or an `#if`.
    private struct Level {
        var isTuple = false
        /// The `<` that may have opened generic arguments.
        var angles = 0
        /// Arrays that start with this level. Each may be a type, and the parser tries it twice as
        /// one.
        var outerArrays = 0
        var isInFirstElement = false

        var arrays: Int { outerArrays + (isInFirstElement ? 1 : 0) }
    }

    static let deepest = 256
    /// Each level beyond these makes the parser read a lexeme once more.
    private static let freeLevels = 16
    private static let freeArrays = 4
    private static let mostRereadings = 100_000
    private static let typeSymbols: Set = [".", ",", ":", "?", "&", "->", "@"]

    private let code: [Lexeme]
    private var level = Level()
    private var outerLevels: [Level] = []
    private var outerAngles = 0

    init(_ code: [Lexeme]) {
        self.code = code
    }

    var isInGenericArguments: Bool { level.angles > 0 }

    static func isTooDeep(_ scan: Scan) -> Bool {
        var nesting = Nesting(scan.code)
        var rereadings = 0
        for (index, lexeme) in scan.code.enumerated() {
            nesting.add(index)
            let level = nesting.level
            let depth = nesting.outerLevels.count + nesting.outerAngles + level.angles
            rereadings += max(0, depth - freeLevels)
            if level.arrays > freeArrays, level.isTuple || lexeme.kind == .opener {
                rereadings += 1 << level.arrays
            }
            if depth > deepest || rereadings > mostRereadings { return true }
        }
        return scan.longestRunOfOpeningMarks > deepest
    }

    /// A test by bytes that spares most samples the scan: short code can do harm only with arrays
    /// in arrays.
    static func isSurelyShallow(_ bytes: [UInt8]) -> Bool {
        guard bytes.count <= 1024 else { return false }
        var arrays = 0
        for byte in bytes {
            if byte == "[" { arrays += 1 } else if byte == "]", arrays > 0 { arrays -= 1 }
            if arrays > freeArrays { return false }
        }
        return true
    }

    mutating func add(_ index: Int) {
        let lexeme = code[index]
        let directive = code.directive(at: index)
        if lexeme.kind == .opener || directive == "if" {
            let previous = code[at: index - 1]
            let isCall =
                lexeme.text == "(" && previous?.endsOperand == true
                && previous?.touches(lexeme) == true
            let inner = Level(
                isTuple: lexeme.text == "(",
                outerArrays: isCall || lexeme.isBrace ? 0 : level.arrays,
                isInFirstElement: lexeme.text == "[")
            if lexeme.isBrace { level.angles = 0 }
            outerAngles += level.angles
            outerLevels.append(level)
            level = inner
        } else if lexeme.kind == .closer || directive == "endif", let outer = outerLevels.popLast()
        {
            outerAngles -= outer.angles
            level = outer
        } else {
            if lexeme.text == "," || lexeme.text == ":", !isInGenericArguments {
                level.isInFirstElement = false
            }
            level.angles = angles(after: lexeme)
        }
    }

    /// A `<` may be a comparison, so it counts only while what follows could be types.
    private func angles(after lexeme: Lexeme) -> Int {
        if lexeme.text == "<" { return level.angles + 1 }
        guard level.angles > 0 else { return 0 }
        if lexeme.kind == .word {
            return Vocabulary.beforeValue.contains(lexeme.text) ? 0 : level.angles
        }
        if Self.typeSymbols.contains(lexeme.text) { return level.angles }
        let closed = lexeme.text.utf8.count { $0 == ">" }
        return closed == 0 ? 0 : max(0, level.angles - closed)
    }
}

extension Scan {
    /// From each `#` of a run, and each `“` that no `”` follows on its line, the lexer searches on
    /// for a string.
    fileprivate var longestRunOfOpeningMarks: Int {
        var (quotes, longest) = (0, 0)
        for (index, lexeme) in code.enumerated() {
            if code[at: index - 1]?.sharesLine(with: lexeme) != true { quotes = 0 }
            if lexeme.kind == .symbol, bytes[lexeme.range.lowerBound] == "#" {
                longest = max(longest, lexeme.range.count)
            }
            guard bytes.hasCurlyQuote(at: lexeme.range.lowerBound) else { continue }
            for offset in lexeme.range where bytes.hasCurlyQuote(at: offset) {
                quotes = bytes.has("”", at: offset) ? 0 : quotes + 1
                longest = max(longest, quotes)
            }
        }
        return longest
    }
}
