import BookModel
import SwiftSyntax

extension AttributeListSyntax {
    /// The argument of SwiftUI's `@Environment`.
    var environmentKey: ExprSyntax? {
        let attribute = compactMap { $0.as(AttributeSyntax.self) }
            .first { $0.attributeName.trimmedDescription == "Environment" }
        return attribute?.arguments?.as(LabeledExprListSyntax.self)?.first?.expression
    }
}

extension Member {
    /// The key is all that tells such a property's type: `Basket.self`, or `\.basket` for an
    /// environment value.
    mutating func take(fromEnvironment key: ExprSyntax) {
        if let name = key.as(KeyPathExprSyntax.self)?.firstProperty {
            initialValues = [
                ValuePath(.type(TypeReference(name: "EnvironmentValues"))).then(.member(name))
            ]
        } else if let access = key.as(MemberAccessExprSyntax.self),
            access.declName.baseName.text == "self"
        {
            type = access.base.map { TypeReference(name: $0.trimmedDescription) }
        }
    }
}
