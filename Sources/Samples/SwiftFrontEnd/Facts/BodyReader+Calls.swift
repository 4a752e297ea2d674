import BookModel
import SwiftSyntax

extension BodyReader {
    private static let mappingMethods: Set = ["map", "compactMap", "flatMap"]
    private static let copiers = ["Array", "Set"].map { [ValuePath(.name($0))] }

    func results(of call: FunctionCallExprSyntax) -> [ValuePath] {
        if let closure = call.calledExpression.as(ClosureExprSyntax.self) {
            return results(of: closure, given: [])
        }
        let access = call.calledExpression.as(MemberAccessExprSyntax.self)
        let method = access?.declName.baseName.bareText ?? ""
        let receivers = access.map(base) ?? []
        let callees =
            access == nil
            ? paths(of: call.calledExpression) : receivers.map { $0.then(.member(method)) }

        var closures =
            [call.trailingClosure].compactMap { $0 }
            + call.additionalTrailingClosures.map(\.closure)
        var arguments: [ValuePath] = []
        for argument in call.arguments.map(\.expression) {
            if let closure = argument.as(ClosureExprSyntax.self) {
                closures.append(closure)
            } else if let keyPath = argument.as(KeyPathExprSyntax.self),
                let name = keyPath.firstProperty
            {
                record(.read, receivers.map { $0.then(.element).then(.member(name)) }, at: keyPath)
                arguments.append(ValuePath(.unknown))
            } else {
                let values = values(of: argument)
                arguments += values.isEmpty ? [ValuePath(.unknown)] : values
            }
        }
        if callees == [ValuePath(.name("type"))] {
            return arguments == [ValuePath(.`self`)] ? [ValuePath(.name("Self"))] : []
        }
        if Self.copiers.contains(callees), call.arguments.count == 1,
            call.arguments.first?.label == nil
        {
            return arguments.map { $0.then(.collected) }
        }
        let place = access.map { Syntax($0.declName) } ?? Syntax(call.calledExpression)
        record(
            .call, callees, values: arguments + closures.map { _ in ValuePath(.unknown) }, at: place
        )

        // A closure that is handed to a collection gets its elements. Other receivers turn out to
        // have none.
        let elements = (access == nil ? [ValuePath(.unknown)] : receivers).map { $0.then(.element) }
        let mapped = closures.flatMap {
            results(of: $0, given: elements, skipsFirst: method == "reduce")
        }
        if Self.mappingMethods.contains(method), !mapped.isEmpty {
            return mapped.map { $0.then(.collected) }
        }
        return callees.map { $0.then(.call) }
    }

    func results(of closure: ClosureExprSyntax, given values: [ValuePath], skipsFirst: Bool = false)
        -> [ValuePath]
    {
        let parameters = closure.parameters
        let shadowed = parameters.map { locals[$0.name] }
        for (index, parameter) in parameters.enumerated() {
            let given =
                values.isEmpty || (skipsFirst && index == 0) ? [ValuePath(.unknown)] : values
            locals[parameter.name] = parameter.type.map { cast(given, to: $0) } ?? given
        }
        defer {
            for (parameter, value) in zip(parameters, shadowed) { locals[parameter.name] = value }
        }
        return within(.closure) { results { self.values(ofBlock: closure.statements) } }
    }
}

extension ClosureExprSyntax {
    fileprivate var parameters: [(name: String, type: TypeSyntax?)] {
        switch signature?.parameterClause {
        case .simpleInput(let list): list.map { ($0.name.bareText, nil) }
        case .parameterClause(let clause):
            clause.parameters.map { (($0.secondName ?? $0.firstName).bareText, $0.type) }
        default: [("$0", nil), ("$1", nil)]
        }
    }
}

extension KeyPathExprSyntax {
    var firstProperty: String? {
        components.first?.component.as(KeyPathPropertyComponentSyntax.self)?.declName.baseName
            .bareText
    }
}
