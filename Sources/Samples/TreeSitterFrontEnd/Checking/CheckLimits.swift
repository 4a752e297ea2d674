import BookModel

/// How deeply a sample may nest, and the faults for one that is past a limit.
enum CheckLimits {
    static let deepestBrackets = 256
    /// Whatever reads the tree afterwards may recurse.
    static let deepestTree = 2_000

    static let tooDeep = SyntaxFault(
        "this sample nests too deeply to check", at: 0..<0, rule: .limit,
        fix: "the limit is \(deepestBrackets) brackets, and \(deepestTree) levels of syntax")

    static let tooCostly = SyntaxFault(
        "this sample takes too long to check", at: 0..<0, rule: .limit,
        fix: "divide it, abbreviate it less, or mark it 'ignore'")

    /// A cheap test that ignores strings and comments. Nearly every sample passes it.
    static func isBalancedAndShallow(_ bytes: some Sequence<UInt8>) -> Bool {
        var depth = 0
        for byte in bytes {
            switch byte {
            case 0x28, 0x5B, 0x7B: depth += 1
            case 0x29, 0x5D, 0x7D: depth -= 1
            default: continue
            }
            if depth < 0 || depth > deepestBrackets { return false }
        }
        return depth == 0
    }
}
