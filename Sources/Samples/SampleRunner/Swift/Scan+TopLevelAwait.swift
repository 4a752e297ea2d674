import SwiftScanner

extension Scan {
    /// Whether the code awaits outside any function or closure, which makes all of its top level
    /// asynchronous.
    var awaitsAtTopLevel: Bool {
        struct Level {
            var isTopLevel = true
            /// The next brace opens the body of a statement.
            var expectsBody = false
        }
        let heads = Vocabulary.branches.union(Vocabulary.beforeBlock)
        let code = unquotingInterpolations.code
        var (level, outer) = (Level(), [Level]())
        for (index, lexeme) in code.enumerated() {
            let next = code[at: index + 1]?.text
            if lexeme.kind == .opener {
                let isTopLevel = level.isTopLevel && (level.expectsBody || !lexeme.isBrace)
                if lexeme.isBrace { level.expectsBody = false }
                outer.append(level)
                level = Level(isTopLevel: isTopLevel)
            } else if lexeme.kind == .closer {
                level = outer.popLast() ?? level
            } else if level.isTopLevel,
                lexeme.text == "await" || lexeme.text == "async" && next == "let"
            {
                return true
            } else if heads.contains(lexeme.text), next != ":", code.directive(at: index) == nil {
                level.expectsBody = true
            } else if Vocabulary.types.contains(lexeme.text)
                || Vocabulary.functions.contains(lexeme.text)
            {
                // The `while` after a `repeat` has no body.
                level.expectsBody = level.expectsBody && !lexeme.startsLine
            }
        }
        return false
    }
}
