import BookModel
import ByteText
import SwiftScanner
import SwiftSyntax

/// Colours the tokens of a tree.
///
/// A long `else if` chain makes the walk deep, but the parser has already needed a larger stack for
/// that.
final class Highlighter: SyntaxVisitor {
    private let bytes: [UInt8]
    private var tokens: [Token] = []
    /// The end of the last token's text.
    private var end = 0

    static func tokens(of tree: SourceFileSyntax, in bytes: [UInt8]) -> [Token] {
        let highlighter = Highlighter(bytes: bytes)
        highlighter.walk(tree)
        highlighter.addComments(upTo: bytes.count)
        return highlighter.tokens
    }

    private init(bytes: [UInt8]) {
        self.bytes = bytes
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
        let start = token.positionAfterSkippingLeadingTrivia.utf8Offset
        add(token, at: start..<start + token.trimmedLength.utf8Length)
        return .skipChildren
    }

    private func add(_ token: TokenSyntax, at range: Range<Int>) {
        guard !range.isEmpty else { return }
        addComments(upTo: range.lowerBound)
        end = range.upperBound
        guard let kind = kind(of: token, at: range) else { return }
        // The quotes and text of a string, and `@` or `#` and its name, are one stretch.
        if let last = tokens.last, last.kind == kind, last.range.upperBound == range.lowerBound {
            tokens[tokens.count - 1] = Token(kind, last.range.lowerBound..<range.upperBound)
        } else {
            tokens.append(Token(kind, range))
        }
    }

    private func addComments(upTo limit: Int) {
        while end < limit {
            guard bytes[end] == "/", bytes[at: end + 1].isOne(of: "/*") else {
                end += 1
                continue
            }
            let commentEnd = min(bytes.endOfComment(at: end) ?? limit, limit)
            tokens.append(Token(.comment, end..<commentEnd))
            end = commentEnd
        }
    }

    private func kind(of token: TokenSyntax, at range: Range<Int>) -> Token.Kind? {
        let kind = token.tokenKind
        switch kind {
        case .keyword, .identifier:
            let before = bytes[at: range.lowerBound - 1]
            if before == "@" { return .attribute }
            if before == "#" { return .directive }
            if case .keyword = kind { return .keyword }
            return self.kind(ofName: range, in: token.parent?.kind)
        case .integerLiteral, .floatLiteral: return .number
        case .stringQuote, .multilineStringQuote, .singleQuote, .stringSegment,
            .rawStringPoundDelimiter, .regexSlash,
            .regexLiteralPattern, .regexPoundDelimiter:
            return .string
        case .atSign: return .attribute
        case .pound, .poundIf, .poundElse, .poundElseif, .poundEndif, .poundAvailable,
            .poundUnavailable,
            .poundSourceLocation:
            return .directive
        case .shebang: return .comment
        default: return nil
        }
    }

    private func kind(ofName range: Range<Int>, in parent: SyntaxKind?) -> Token.Kind? {
        if bytes[range.lowerBound] == "<" { return .placeholder }
        switch parent {
        case .classDecl, .structDecl, .enumDecl, .actorDecl, .protocolDecl: return .typeDeclaration
        case .identifierType, .memberType, .genericParameter, .primaryAssociatedType,
            .typeAliasDecl,
            .associatedTypeDecl:
            return .type
        case .functionDecl, .macroDecl: return .function
        case .declReferenceExpr, .unexpectedNodes:
            // Only the capital tells a type in an expression. After a leading dot it is an
            // old-style enum case.
            let isCase =
                bytes[at: range.lowerBound - 1] == "."
                && !bytes[at: range.lowerBound - 2].isWordPart
            if bytes[at: bytes.skipping(from: range.lowerBound) { $0 == "_" }].isUppercase, !isCase
            {
                return .type
            }
            return bytes[at: range.upperBound] == "(" ? .function : nil
        default: return nil
        }
    }
}
