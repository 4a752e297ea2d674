import BookModel
import SwiftSyntax

extension Facts {
    /// Reads a parsed sample. `elisions` are where a `...` was taken out; like `locate`, they count
    /// UTF-8 bytes.
    package init(
        reading tree: SourceFileSyntax, elisions: [Int] = [], locate: (Range<Int>) -> SourceSpan
    ) {
        self = withoutActuallyEscaping(locate) { locate in
            var reader = DeclarationReader(
                source: SampleSource(tree: tree, elisions: elisions, locate: locate))
            reader.read(tree)
            return Facts(declarations: reader.declarations, dialect: .swift)
        }
    }
}

/// Finds the types of a sample, and gathers whatever stands outside them as top-level code.
private struct DeclarationReader {
    /// How the names start of the declarations that the syntax check wraps around a fragment.
    private static let wrapperPrefix = "__"

    let source: SampleSource
    var declarations: [Declaration] = []

    mutating func read(_ tree: SourceFileSyntax) {
        var topLevel = Declaration(
            name: Declaration.topLevelName, kind: .topLevel, span: source.span(of: tree))
        var statements: [CodeBlockItemSyntax] = []
        for item in tree.statements {
            if let declaration = item.item.as(DeclSyntax.self) {
                read(declaration, into: &topLevel)
            } else {
                statements.append(item)
            }
        }
        if let member = MemberReader(source: source).member(running: statements) {
            topLevel.members.append(member)
        }
        if !topLevel.members.isEmpty { declarations.append(topLevel) }
    }

    private mutating func read(_ node: DeclSyntax, into owner: inout Declaration) {
        let scope = owner.kind == .topLevel ? "" : owner.name + "."
        if let group = node.asProtocol((any DeclGroupSyntax).self) {
            guard var declaration = head(of: group, scope: scope) else {
                for member in group.memberBlock.members { read(member.decl, into: &owner) }
                return
            }
            let index = declarations.count
            declarations.append(declaration)
            readMembers(of: group.memberBlock, into: &declaration)
            declarations[index] = declaration
        } else if let alias = node.as(TypeAliasDeclSyntax.self) {
            var declaration = Declaration(
                name: scope + alias.name.bareText, kind: .alias, span: source.span(of: alias.name))
            declaration.aliased = TypeReference(alias.initializer.value)
            declaration.extent = source.span(of: alias)
            declarations.append(declaration)
        } else if let associated = node.as(AssociatedTypeDeclSyntax.self) {
            owner.generics[associated.name.bareText] = supertypes(in: associated.inheritanceClause)
                .map(\.value)
        } else if let conditional = node.as(IfConfigDeclSyntax.self) {
            for child in conditional.clauses.flatMap(\.declarations) { read(child, into: &owner) }
        } else {
            for var member in MemberReader(source: source).members(
                of: node, isGlobal: owner.kind == .topLevel)
            {
                if member.name.hasPrefix(Self.wrapperPrefix) { member.kind = .statements }
                member.isInExtension = owner.kind == .extension
                member.isImplemented = owner.kind != .protocol
                owner.members.append(member)
            }
        }
    }

    private mutating func readMembers(
        of block: MemberBlockSyntax, into declaration: inout Declaration
    ) {
        for member in block.members { read(member.decl, into: &declaration) }
        let insideMembers = block.members.reduce(0) { $0 + source.elisionCount(in: $1) }
        declaration.isElided =
            source.elisionCount(in: block) > insideMembers || block.rightBrace.presence == .missing
        declaration.lineCount = block.syntaxTextBytes.count { $0 == UInt8(ascii: "\n") } + 1
    }

    /// Nil for a wrapper.
    private func head(of group: any DeclGroupSyntax, scope: String) -> Declaration? {
        var declaration: Declaration
        if let extended = group.as(ExtensionDeclSyntax.self)?.extendedType {
            let name = TypeReference(extended)
            declaration = Declaration(
                name: name.isMany ? "Array" : name.names.first ?? "", kind: .extension,
                span: source.span(of: extended))
        } else {
            guard let name = group.asProtocol((any NamedDeclSyntax).self)?.name, !name.text.isEmpty,
                let kind = Declaration.Kind(rawValue: group.introducer.text)
            else { return nil }
            declaration = Declaration(
                name: scope + name.bareText, kind: kind, span: source.span(of: name))
        }
        if declaration.name.isEmpty || declaration.name.hasPrefix(Self.wrapperPrefix) { return nil }
        declaration.supertypes = supertypes(in: group.inheritanceClause)
        declaration.attributes = group.attributes.names
        declaration.extent = source.span(of: group)
        let parameters = group.asProtocol((any WithGenericParametersSyntax).self)?
            .genericParameterClause
        declaration.generics = constraints(parameters, group.genericWhereClause)
        declaration.genericParameters = parameters?.parameters.map(\.name.bareText) ?? []
        for inherited in group.inheritanceClause?.inheritedTypes ?? [] {
            let supertype = TypeReference(inherited.type)
            guard let name = supertype.names.first, !supertype.arguments.isEmpty else { continue }
            declaration.supertypeArguments[name] = supertype.arguments
        }
        return declaration
    }

    private func supertypes(in clause: InheritanceClauseSyntax?) -> [Located<String>] {
        (clause?.inheritedTypes ?? []).flatMap { inherited in
            TypeReference(inherited.type).names.map {
                Located($0, at: source.span(of: inherited.type))
            }
        }
    }
}

extension IfConfigClauseSyntax {
    fileprivate var declarations: [DeclSyntax] {
        switch elements {
        case .decls(let members): members.map(\.decl)
        case .statements(let items): items.compactMap { $0.item.as(DeclSyntax.self) }
        default: []
        }
    }
}
