import SwiftParser
import SwiftSyntax

extension SourceFileSyntax {
    init(parsing bytes: [UInt8]) {
        self = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    }

    /// Where the parser missed something or had to skip something. Far cheaper than its
    /// diagnostics.
    var faultOffsets: Set<Int> {
        var offsets = Set<Int>()
        var pending = [Syntax(self)]
        while let node = pending.popLast() {
            if node.is(UnexpectedNodesSyntax.self)
                || node.as(TokenSyntax.self)?.presence == .missing
            {
                offsets.insert(node.positionAfterSkippingLeadingTrivia.utf8Offset)
            } else {
                pending += node.children(viewMode: .all).filter {
                    $0.hasError || $0.is(UnexpectedNodesSyntax.self)
                }
            }
        }
        return offsets
    }
}
