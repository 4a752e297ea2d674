import BookModel
import SwiftSyntax

extension BodyReader {
    /// Records what an expression does, and gives the values that it may have.
    func values(of expression: ExprSyntax) -> [ValuePath] {
        let paths = Array(paths(of: expression).prefix(Self.mostAlternatives))
        if expression.isReference { record(.read, paths, at: expression) }
        return paths
    }

    /// Like `values`, for an expression that is only the start of a longer one and so is not read
    /// by itself.
    func paths(of expression: ExprSyntax) -> [ValuePath] {
        switch expression.as(ExprSyntaxEnum.self) {
        case .declReferenceExpr(let reference):
            let name = reference.baseName.bareText
            return name == "self"
                ? [ValuePath(.`self`)] : locals[name] ?? [ValuePath(.name(name.unprojected))]
        case .memberAccessExpr(let access):
            let name = access.declName.baseName.bareText
            return name == "self"
                ? base(of: access) : base(of: access).map { $0.then(.member(name.unprojected)) }
        case .subscriptCallExpr(let call):
            walk(call.arguments)
            if let closure = call.trailingClosure { walk(closure) }
            return paths(of: call.calledExpression).map { $0.then(.element) }
        case .functionCallExpr(let call): return results(of: call)
        case .sequenceExpr(let sequence): return values(ofSequence: Array(sequence.elements)[...])
        case .superExpr: return [ValuePath(.super)]
        case .optionalChainingExpr(let node): return paths(of: node.expression)
        case .forceUnwrapExpr(let node): return paths(of: node.expression)
        case .tryExpr(let node) where node.questionOrExclamationMark?.text == "?":
            return within(.tried) { values(of: node.expression) }
        case .tryExpr(let node): return values(of: node.expression)
        case .awaitExpr(let node): return values(of: node.expression)
        case .inOutExpr(let node):
            let changed = values(of: node.expression)
            if node.expression.as(DeclReferenceExprSyntax.self).flatMap({
                locals[$0.baseName.bareText]
            }) == nil {
                record(.assign, changed, at: node.expression)
            }
            return changed
        case .tupleExpr(let tuple): return tuple.elements.flatMap { values(of: $0.expression) }
        case .arrayExpr(let array):
            return collection(of: array.elements.map(\.expression), written: expression)
        case .dictionaryExpr(let dictionary):
            let elements = dictionary.content.as(DictionaryElementListSyntax.self) ?? []
            if expression.keyPathInParent != \FunctionCallExprSyntax.calledExpression {
                for element in elements { walk(element.key) }
            }
            return collection(of: elements.map(\.value), written: expression)
        case .genericSpecializationExpr(let node):
            let name = node.expression.trimmedDescription
            return [
                ValuePath(.type(TypeReference(name: name, arguments: node.genericArgumentClause)))
            ]
        case .typeExpr(let node): return [ValuePath(.type(TypeReference(node.type)))]
        case .ifExpr(let node): return values(ofIf: node)
        case .switchExpr(let node): return values(ofSwitch: node)
        case .closureExpr(let closure):
            _ = results(of: closure, given: [])
            return [ValuePath(.unknown)]
        case .macroExpansionExpr(let macro) where macro.macroName.text == "colorLiteral":
            record(
                .call, [ValuePath(.name("UIColor"))], values: [ValuePath(.literal("Double"))],
                at: macro)
            return []
        case .integerLiteralExpr: return [ValuePath(.literal("Int"))]
        case .floatLiteralExpr: return [ValuePath(.literal("Double"))]
        case .booleanLiteralExpr: return [ValuePath(.literal("Bool"))]
        case .stringLiteralExpr(let string):
            walk(string.segments)
            return [ValuePath(.literal("String"))]
        default:
            walkChildren(of: expression)
            return []
        }
    }

    func base(of access: MemberAccessExprSyntax) -> [ValuePath] {
        guard let base = access.base else { return [ValuePath(.implied)] }
        let paths = paths(of: base).prefix(Self.mostAlternatives)
        return paths.isEmpty ? [ValuePath(.unknown)] : Array(paths)
    }

    /// A literal, or a type such as `[Observer]` that the parser cannot tell from one.
    private func collection(of elements: [ExprSyntax], written: ExprSyntax) -> [ValuePath] {
        guard written.keyPathInParent == \FunctionCallExprSyntax.calledExpression,
            let element = elements.first
        else {
            return elements.flatMap(values).map { $0.then(.collected) }
        }
        var type = element.asTypeReference
        type.isMany = true
        type.spelling = written.trimmedDescription
        return [ValuePath(.type(type))]
    }

    private func values(ofIf node: IfExprSyntax) -> [ValuePath] {
        walk(node.conditions)
        setting.insert(.afterTest)
        let first = values(ofBlock: node.body.statements)
        switch node.elseBody {
        case .ifExpr(let next): return first + values(of: ExprSyntax(next))
        case .codeBlock(let block): return first + values(ofBlock: block.statements)
        default: return first
        }
    }

    private func values(ofSwitch node: SwitchExprSyntax) -> [ValuePath] {
        let subject = values(of: node.subject)
        record(.switch, subject, at: node.subject)
        setting.insert(.afterTest)
        return node.cases.compactMap { $0.as(SwitchCaseSyntax.self) }.flatMap { clause in
            for item in clause.label.as(SwitchCaseLabelSyntax.self)?.caseItems ?? [] {
                bind(item.pattern, to: subject)
            }
            return values(ofBlock: clause.statements)
        }
    }

    /// The parser leaves operators unfolded: operands and operators alternate.
    private func values(ofSequence parts: ArraySlice<ExprSyntax>) -> [ValuePath] {
        guard let first = parts.first else { return [] }
        if let sign = parts.dropFirst().first, sign.assigns {
            assign(
                values(ofSequence: parts.dropFirst(2)), to: first,
                isPlain: sign.is(AssignmentExprSyntax.self))
            return []
        }
        var (chosen, current) = ([ValuePath](), values(of: first))
        for index in stride(from: parts.startIndex + 1, to: parts.endIndex - 1, by: 2) {
            let (sign, operand) = (parts[index], parts[index + 1])
            if let type = operand.as(TypeExprSyntax.self)?.type {
                current = cast(current, to: type)
            } else if let ternary = sign.as(UnresolvedTernaryExprSyntax.self) {
                setting.insert(.afterTest)
                chosen += values(of: ternary.thenExpression)
                current = values(of: operand)
            } else if sign.operatorText == "??" {
                chosen += current
                current = values(of: operand)
            } else {
                _ = values(of: operand)
                current = []
            }
        }
        return chosen + current
    }

    private func assign(_ values: [ValuePath], to target: ExprSyntax, isPlain: Bool) {
        if let tuple = target.as(TupleExprSyntax.self) {
            for (index, element) in tuple.elements.enumerated() {
                let own = values.count == tuple.elements.count ? [values[index]] : values
                assign(own, to: element.expression, isPlain: isPlain)
            }
        } else if let name = target.as(DeclReferenceExprSyntax.self)?.baseName.bareText,
            let known = locals[name]
        {
            if isPlain { locals[name] = Array((known + values).prefix(Self.mostAlternatives)) }
        } else {
            record(
                .assign, isPlain ? paths(of: target) : self.values(of: target), values: values,
                at: target)
        }
    }
}

extension String {
    /// `$depth`, a binding or a publisher, is a use of `depth`.
    fileprivate var unprojected: String {
        utf8.first == UInt8(ascii: "$") ? String(dropFirst()) : self
    }
}

extension ExprSyntax {
    fileprivate var isReference: Bool {
        [.declReferenceExpr, .memberAccessExpr, .subscriptCallExpr, .forceUnwrapExpr].contains(kind)
    }

    fileprivate var operatorText: String? { self.as(BinaryOperatorExprSyntax.self)?.operator.text }

    fileprivate var assigns: Bool {
        guard let text = operatorText else { return self.is(AssignmentExprSyntax.self) }
        return text.hasSuffix("=") && !["==", "!=", "===", "!==", "<=", ">=", "~="].contains(text)
    }

    fileprivate var asTypeReference: TypeReference {
        if let type = self.as(TypeExprSyntax.self)?.type { return TypeReference(type) }
        if let wrapped = self.as(OptionalChainingExprSyntax.self)?.expression {
            var type = wrapped.asTypeReference
            type.isOptional = true
            return type
        }
        let brackets = self.as(TupleExprSyntax.self)?.elements ?? []
        let nested =
            self.as(ArrayExprSyntax.self)?.elements.first?.expression
            ?? self.as(DictionaryExprSyntax.self)?.content.as(DictionaryElementListSyntax.self)?
            .first?.value
        if let inner = brackets.count == 1 ? brackets.first?.expression : nested {
            return inner.asTypeReference
        }
        if let generic = self.as(GenericSpecializationExprSyntax.self) {
            return TypeReference(
                name: generic.expression.trimmedDescription,
                arguments: generic.genericArgumentClause)
        }
        let parts = self.as(SequenceExprSyntax.self)?.elements ?? []
        guard parts.contains(where: { $0.is(ArrowExprSyntax.self) }),
            let result = parts.last?.trimmedDescription
        else {
            return TypeReference(name: trimmedDescription)
        }
        var type = TypeReference()
        type.function = TypeReference.Function(
            parameterCount: parts.first?.as(TupleExprSyntax.self)?.elements.count ?? 1,
            results: result == "Void" || result == "()" ? [] : [result])
        return type
    }
}
