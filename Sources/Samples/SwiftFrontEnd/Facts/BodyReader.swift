import BookModel
import SwiftSyntax

/// Turns the statements of one member into actions.
///
/// An expression gives a list of paths, because it may be one of several values, as `a ?? b` is.
final class BodyReader {
    /// Keeps the work in step with the code, however many values a variable is given.
    static let mostAlternatives = 8

    private(set) var actions: [Action] = []
    var locals: LocalScope
    var setting: Action.Setting = []
    /// What the closure being read returns; nil in the member's own body.
    var closureResults: [ValuePath]?
    private let source: SampleSource

    init(source: SampleSource, parameters: [Member.Parameter] = []) {
        self.source = source
        locals = LocalScope(parameters: parameters)
    }

    func read(_ statements: CodeBlockItemListSyntax, returnsValue: Bool) {
        let values = values(ofBlock: statements)
        if returnsValue, statements.soleExpression != nil { giveBack(values, at: statements) }
    }

    func read(_ block: AccessorBlockSyntax) {
        if let getter = block.accessors.as(CodeBlockItemListSyntax.self) {
            read(getter, returnsValue: true)
        }
        for accessor in block.accessors.as(AccessorDeclListSyntax.self) ?? [] {
            let kind = accessor.accessorSpecifier.text
            setting = kind == "willSet" || kind == "didSet" ? .propertyObserver : []
            if let body = accessor.body { read(body.statements, returnsValue: kind == "get") }
        }
    }

    func read(initialValue: ExprSyntax) -> [ValuePath] {
        setting = .initialValue
        defer { setting = [] }
        return values(of: initialValue)
    }

    func record(
        _ kind: Action.Kind, _ paths: [ValuePath], values: [ValuePath] = [],
        at node: some SyntaxProtocol
    ) {
        guard !paths.isEmpty else { return }
        let span = source.span(of: node)
        for path in paths {
            var action = Action(kind, path, values: values, setting: setting, span: span)
            locals.follow(&action)
            actions.append(action)
        }
    }

    func statement<Result>(_ read: () -> Result) -> Result {
        let start = locals.beginStatement(after: actions)
        defer { locals.endStatement(start, actions: &actions) }
        return read()
    }

    /// Reads a block, and gives its value if it is a single expression.
    func values(ofBlock statements: CodeBlockItemListSyntax) -> [ValuePath] {
        if let expression = statements.soleExpression {
            return statement { values(of: expression) }
        }
        for statement in statements { walk(statement) }
        return []
    }

    func walk(_ node: some SyntaxProtocol) {
        if let expression = node.as(ExprSyntax.self) {
            _ = values(of: expression)
            return
        }
        switch Syntax(node).as(SyntaxEnum.self) {
        case .token, .classDecl, .structDecl, .enumDecl, .actorDecl:
            break
        case .codeBlockItem(let item):
            statement { walk(item.item) }
        case .throwStmt(let statement):
            let errors = values(of: statement.expression)
            record(.throw, errors.isEmpty ? [ValuePath(.unknown)] : errors, at: statement)
        case .doStmt(let statement) where !statement.catchClauses.isEmpty:
            within(.tried) { walk(statement.body) }
            within(.caught) { walk(statement.catchClauses) }
        case .patternBinding(let binding):
            declare(binding.pattern, binding.typeAnnotation, binding.initializer)
        case .optionalBindingCondition(let binding):
            if binding.initializer != nil {
                declare(binding.pattern, binding.typeAnnotation, binding.initializer)
            }
        case .matchingPatternCondition(let match):
            let subject = values(of: match.initializer.value)
            record(.switch, subject, at: match)
            bind(match.pattern, to: subject)
        case .returnStmt(let statement):
            giveBack(statement.expression.map(values) ?? [], at: statement)
        case .breakStmt(let statement) where setting.contains(.loop):
            giveBack([], at: statement)
        case .guardStmt(let statement):
            walk(statement.conditions)
            setting.insert(.afterTest)
            walk(statement.body)
        case .forStmt(let loop):
            let sequences = values(of: loop.sequence)
            if loop.awaitKeyword != nil {
                record(
                    .call, sequences.map { $0.then(.member("makeAsyncIterator")) },
                    at: loop.sequence)
            }
            bind(loop.pattern, to: sequences.map { $0.then(.element) })
            within(.loop) {
                for part in [Syntax(loop.whereClause), Syntax(loop.body)] { part.map(walk) }
            }
        case .whileStmt, .repeatStmt:
            within(.loop) { walkChildren(of: node) }
        case .functionDecl(let function):
            locals[function.name.bareText] = [ValuePath(.unknown)]
            _ = results { function.body.map { values(ofBlock: $0.statements) } ?? [] }
        default:
            walkChildren(of: node)
        }
    }

    func walkChildren(of node: some SyntaxProtocol) {
        for child in node.children(viewMode: .sourceAccurate) { walk(child) }
    }

    func within<Result>(_ place: Action.Setting, _ read: () -> Result) -> Result {
        let isNew = setting.insert(place).inserted
        defer { if isNew { setting.remove(place) } }
        return read()
    }

    /// What a closure or a local function returns, which is not what the member returns.
    func results(of body: () -> [ValuePath]) -> [ValuePath] {
        let outer = closureResults
        closureResults = []
        defer { closureResults = outer }
        let last = body()
        return Array((last + (closureResults ?? [])).prefix(Self.mostAlternatives))
    }

    /// Binds the names in a pattern to the parts of `subject` that they match.
    func bind(_ pattern: some SyntaxProtocol, to subject: [ValuePath]) {
        if let name = pattern.as(IdentifierPatternSyntax.self)?.identifier {
            locals[name.bareText] = subject.isEmpty ? [ValuePath(.unknown)] : subject
        } else if let call = pattern.as(FunctionCallExprSyntax.self) {
            let name =
                call.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.bareText
                ?? ""
            bind(call.arguments, to: subject.map { $0.then(.payload(name)) })
        } else if let parts = pattern.as(SequenceExprSyntax.self)?.elements,
            let first = parts.first,
            let type = parts.last?.as(TypeExprSyntax.self)?.type
        {
            bind(first, to: cast(subject, to: type))
        } else if let type = pattern.as(IsTypePatternSyntax.self)?.type {
            _ = cast(subject, to: type)
        } else {
            for child in pattern.children(viewMode: .sourceAccurate) { bind(child, to: subject) }
        }
    }

    func cast(_ values: [ValuePath], to type: TypeSyntax) -> [ValuePath] {
        let reference = TypeReference(type)
        record(.mention, [ValuePath(.type(reference))], at: type)
        return (values.isEmpty ? [ValuePath(.unknown)] : values).map { $0.then(.cast(reference)) }
    }

    private func declare(
        _ pattern: PatternSyntax, _ annotation: TypeAnnotationSyntax?,
        _ value: InitializerClauseSyntax?
    ) {
        let values = value.map { self.values(of: $0.value) } ?? []
        bind(pattern, to: annotation.map { cast(values, to: $0.type) } ?? values)
    }

    private func giveBack(_ values: [ValuePath], at node: some SyntaxProtocol) {
        if closureResults == nil {
            record(.return, values.isEmpty ? [ValuePath(.unknown)] : values, at: node)
        } else {
            closureResults? += values
        }
    }
}

extension CodeBlockItemListSyntax {
    fileprivate var soleExpression: ExprSyntax? {
        guard count == 1, let item = first?.item else { return nil }
        return item.as(ExprSyntax.self) ?? item.as(ExpressionStmtSyntax.self)?.expression
    }
}
