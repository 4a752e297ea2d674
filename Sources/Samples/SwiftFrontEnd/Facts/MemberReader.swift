import BookModel
import SwiftSyntax

/// Reads properties, methods, initializers, subscripts and enum cases.
struct MemberReader {
    let source: SampleSource

    func members(of node: DeclSyntax, isGlobal: Bool) -> [Member] {
        var members =
            (isGlobal ? function(boundBy: node) : nil).map { [$0] } ?? bareMembers(of: node)
        let modifiers = node.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? []
        let generic = node.asProtocol((any WithGenericParametersSyntax).self)
        for index in members.indices {
            members[index].modifiers.formUnion(modifiers.map(\.trimmedDescription))
            members[index].attributes =
                node.asProtocol((any WithAttributesSyntax).self)?.attributes.names ?? []
            members[index].generics = constraints(
                generic?.genericParameterClause, generic?.genericWhereClause)
            members[index].isElided = source.elisionCount(in: node) > 0
        }
        return members
    }

    func member(running statements: [CodeBlockItemSyntax]) -> Member? {
        guard let first = statements.first else { return nil }
        var member = Member(name: "", kind: .statements, span: source.span(of: first))
        let body = BodyReader(source: source)
        for statement in statements { body.walk(statement) }
        member.actions = body.actions
        return member
    }

    private func bareMembers(of node: DeclSyntax) -> [Member] {
        switch node.as(DeclSyntaxEnum.self) {
        case .functionDecl(let function):
            return [callable(function.name, .method, function.signature, function.body)]
        case .initializerDecl(let initializer):
            return [
                callable(
                    initializer.initKeyword, .initializer, initializer.signature, initializer.body)
            ]
        case .deinitializerDecl(let node):
            return member(running: Array(node.body?.statements ?? [])).map { [$0] } ?? []
        case .subscriptDecl(let node):
            var member = Member(
                name: "subscript", kind: .subscript, span: source.span(of: node.subscriptKeyword))
            member.parameters = node.parameterClause.parameters.map(parameter)
            member.type = TypeReference(node.returnClause.type)
            let body = BodyReader(source: source, parameters: member.parameters)
            if let accessors = node.accessorBlock { body.read(accessors) }
            member.actions = body.actions
            return [member]
        case .variableDecl(let variable):
            return properties(of: variable)
        case .enumCaseDecl(let cases):
            return cases.elements.map(enumCase)
        default:
            return []
        }
    }

    private func callable(
        _ name: TokenSyntax, _ kind: Member.Kind, _ signature: FunctionSignatureSyntax,
        _ block: CodeBlockSyntax?
    ) -> Member {
        var member = Member(name: name.bareText, kind: kind, span: source.span(of: name))
        member.parameters = signature.parameterClause.parameters.map(parameter)
        member.type = signature.returnClause.map { TypeReference($0.type) }
        if member.type?.spelling == "Void" || member.type?.spelling == "()" { member.type = nil }
        let body = BodyReader(source: source, parameters: member.parameters)
        if let block { body.read(block.statements, returnsValue: member.type != nil) }
        member.actions = body.actions
        return member
    }

    /// A constant that is bound to a closure is a function of that name, if the closure shows its
    /// parameters' types.
    private func function(boundBy node: DeclSyntax) -> Member? {
        guard let variable = node.as(VariableDeclSyntax.self),
            variable.bindingSpecifier.text == "let",
            variable.bindings.count == 1, let binding = variable.bindings.first,
            binding.typeAnnotation == nil,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier,
            let closure = binding.initializer?.value.as(ClosureExprSyntax.self),
            case .parameterClause(let clause)? = closure.signature?.parameterClause
        else { return nil }
        var member = Member(name: name.bareText, kind: .method, span: source.span(of: name))
        member.parameters = clause.parameters.map {
            Member.Parameter(
                label: "_", name: ($0.secondName ?? $0.firstName).bareText,
                type: $0.type.map(TypeReference.init) ?? TypeReference())
        }
        member.type = closure.signature?.returnClause.map { TypeReference($0.type) }
        let isVoid = member.type?.spelling == "Void" || member.type?.spelling == "()"
        if isVoid { member.type = nil }
        let body = BodyReader(source: source, parameters: member.parameters)
        body.read(closure.statements, returnsValue: !isVoid)
        member.actions = body.actions
        return member
    }

    private func parameter(_ node: FunctionParameterSyntax) -> Member.Parameter {
        var type = TypeReference(node.type)
        if node.ellipsis != nil { type.isMany = true }
        return Member.Parameter(
            label: node.firstName.bareText, name: (node.secondName ?? node.firstName).bareText,
            type: type,
            hasDefault: node.defaultValue != nil)
    }

    private func enumCase(_ node: EnumCaseElementSyntax) -> Member {
        var member = Member(
            name: node.name.bareText, kind: .enumCase, span: source.span(of: node.name))
        member.parameters = (node.parameterClause?.parameters ?? []).map {
            let label = $0.firstName?.bareText ?? "_"
            return Member.Parameter(label: label, name: label, type: TypeReference($0.type))
        }
        return member
    }

    private func properties(of variable: VariableDeclSyntax) -> [Member] {
        // In `let x, y: Int` an annotation also serves the names before it.
        var annotation: TypeReference?
        let members: [Member] = variable.bindings.reversed().compactMap { binding in
            guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier else {
                return nil
            }
            if binding.typeAnnotation != nil || binding.initializer != nil {
                annotation = binding.typeAnnotation.map { TypeReference($0.type) }
            }
            var member = Member(
                name: name.bareText, kind: .storedProperty, span: source.span(of: name))
            member.type = annotation
            if variable.bindingSpecifier.text == "let" { member.modifiers.insert("let") }
            let body = BodyReader(source: source)
            member.initialValues = binding.initializer.map { body.read(initialValue: $0.value) }
            if annotation == nil {
                member.impliedSpelling = binding.initializer?.value.impliedSpelling
                if let key = variable.attributes.environmentKey {
                    member.take(fromEnvironment: key)
                }
            }
            if let block = binding.accessorBlock {
                body.read(block)
                if block.computesValue { member.kind = .computedProperty }
                if block.requiresOnlyGetter { member.modifiers.insert("let") }
            }
            member.actions = body.actions
            return member
        }
        return members.reversed()
    }
}

/// Each generic parameter, with the types that it is constrained to.
func constraints(
    _ parameters: GenericParameterClauseSyntax?, _ clause: GenericWhereClauseSyntax?
) -> [String: [String]] {
    var constraints: [String: [String]] = [:]
    for parameter in parameters?.parameters ?? [] {
        constraints[parameter.name.bareText] =
            parameter.inheritedType.map { TypeReference($0).names } ?? []
    }
    for requirement in clause?.requirements ?? [] {
        guard let conformance = requirement.requirement.as(ConformanceRequirementSyntax.self) else {
            continue
        }
        constraints[conformance.leftType.trimmedDescription, default: []] +=
            TypeReference(conformance.rightType).names
    }
    return constraints
}

extension AttributeListSyntax {
    var names: [String] {
        compactMap { $0.as(AttributeSyntax.self)?.attributeName.trimmedDescription }
    }
}

extension AccessorBlockSyntax {
    /// A protocol's `{ get set }` does not: it stands for a property that its adopters will store.
    fileprivate var computesValue: Bool {
        guard case .accessors(let list) = accessors else { return true }
        return list.contains { $0.accessorSpecifier.text == "get" && $0.body != nil }
    }

    fileprivate var requiresOnlyGetter: Bool {
        guard case .accessors(let list) = accessors else { return false }
        return list.allSatisfy { $0.accessorSpecifier.text == "get" && $0.body == nil }
    }
}
