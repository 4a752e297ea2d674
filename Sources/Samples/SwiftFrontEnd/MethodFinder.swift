import BookModel
import SwiftSyntax

extension SwiftFrontEnd {
    /// The types and methods of a program that is traced, under the names that a query in a
    /// `trace.yml` gives them.
    @Sendable package static func typesAndMethods(in code: [UInt8]) -> TreeMatches {
        let tree = SourceFileSyntax(parsing: code)
        let finder = MethodFinder(viewMode: .sourceAccurate)
        finder.walk(tree)
        return TreeMatches(matches: finder.matches, isComplete: !tree.hasError)
    }
}

private final class MethodFinder: SyntaxAnyVisitor {
    private static let neverReturning: Set = ["fatalError", "preconditionFailure", "exit", "abort"]

    private(set) var matches: [[String: Range<Int>]] = []

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        if let group = node.asProtocol((any DeclGroupSyntax).self) {
            add(group)
        } else if let method = node.as(FunctionDeclSyntax.self) {
            add(method)
        } else if let initializer = node.as(InitializerDeclSyntax.self), let body = initializer.body
        {
            matches.append(["constructor": initializer.initKeyword.bytes, "body": body.bytes])
        }
        return .visitChildren
    }

    private func add(_ group: any DeclGroupSyntax) {
        if let extended = group.as(ExtensionDeclSyntax.self)?.extendedType {
            matches.append(["extension": group.bytes, "name": extended.bytes])
        } else if let named = group.asProtocol((any NamedDeclSyntax).self) {
            matches.append(["type": group.bytes, "name": named.name.bytes])
        }
        for supertype in group.inheritanceClause?.inheritedTypes ?? [] {
            matches.append(["supertype": supertype.type.bytes])
        }
    }

    /// Local functions and operators are left out, and so is a result builder's body, which cannot
    /// have a `defer`.
    private func add(_ method: FunctionDeclSyntax) {
        guard let body = method.body, method.parent?.is(MemberBlockItemSyntax.self) == true,
            case .identifier = method.name.tokenKind,
            !method.attributes.contains(where: { $0.trimmedDescription.hasSuffix("Builder") })
        else { return }
        var match = ["method": method.name.bytes, "body": body.bytes]
        if let type = method.signature.returnClause?.type.trimmedDescription,
            !["Void", "()", "Never"].contains(type), body.statements.count == 1,
            let only = body.statements.first?.item, Self.isResult(Syntax(only))
        {
            match["result"] = only.bytes
        }
        matches.append(match)
    }

    /// Whether a body's only statement is an expression whose value the method returns.
    private static func isResult(_ statement: Syntax) -> Bool {
        guard
            let value = statement.as(ExprSyntax.self)
                ?? statement.as(ExpressionStmtSyntax.self)?.expression
        else { return false }
        let callee = value.as(FunctionCallExprSyntax.self)?.calledExpression.trimmedDescription
        return !neverReturning.contains(callee ?? "") && !hasReturn(Syntax(value))
    }

    /// An `if` or a `switch` that has a `return` of its own is a statement.
    private static func hasReturn(_ node: Syntax) -> Bool {
        node.is(ReturnStmtSyntax.self)
            || !node.is(ClosureExprSyntax.self) && !node.is(FunctionDeclSyntax.self)
                && node.children(viewMode: .sourceAccurate).contains(where: hasReturn)
    }
}

extension SyntaxProtocol {
    fileprivate var bytes: Range<Int> {
        positionAfterSkippingLeadingTrivia.utf8Offset..<endPositionBeforeTrailingTrivia.utf8Offset
    }
}
