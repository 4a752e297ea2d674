import SwiftSyntax

extension ExprSyntax {
    /// How its type would be written, if it is a collection whose literal or initializer shows
    /// that.
    var impliedSpelling: String? {
        switch self.as(ExprSyntaxEnum.self) {
        case .arrayExpr(let array):
            return array.elements.first?.expression.elementSpelling.map { "[\($0)]" }
        case .dictionaryExpr(let dictionary):
            guard let pair = dictionary.content.as(DictionaryElementListSyntax.self)?.first,
                let value = pair.value.elementSpelling
            else { return nil }
            return "[\(pair.key.elementSpelling ?? "_"): \(value)]"
        case .functionCallExpr(let call):
            let isType = [.arrayExpr, .dictionaryExpr, .genericSpecializationExpr].contains(
                call.calledExpression.kind)
            return isType ? call.calledExpression.trimmedDescription : nil
        default:
            return nil
        }
    }

    private var elementSpelling: String? {
        switch self.as(ExprSyntaxEnum.self) {
        case .integerLiteralExpr: return "Int"
        case .floatLiteralExpr: return "Double"
        case .booleanLiteralExpr: return "Bool"
        case .stringLiteralExpr: return "String"
        case .functionCallExpr(let call):
            let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.bareText
            return name?.first?.isUppercase == true ? name : impliedSpelling
        default: return impliedSpelling
        }
    }
}
