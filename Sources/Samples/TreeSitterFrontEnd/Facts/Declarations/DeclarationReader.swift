import BookModel

/// Finds the types of a sample, and gathers whatever stands outside them as top-level code.
final class DeclarationReader {
    /// Reads an idiom's code, once its blanks are filled in. All that it declares is placed at the
    /// span.
    typealias IdiomReader = (_ code: String, SourceSpan) -> [Declaration]

    let source: TermSource
    private var declarations: [Declaration] = []
    private var topLevel: Declaration
    /// By the name of the type whose members use them.
    private(set) var capturedNames: [String: CapturedNames] = [:]
    private let readIdiom: IdiomReader?

    private init(source: TermSource, readIdiom: IdiomReader?) {
        self.source = source
        self.readIdiom = readIdiom
        topLevel = Declaration(
            name: Declaration.topLevelName, kind: .topLevel, span: source.span(of: source.root))
    }

    static func read(_ source: TermSource, readIdiom: IdiomReader? = nil) -> [Declaration] {
        let reader = DeclarationReader(source: source, readIdiom: readIdiom)
        var written = reader.topLevel
        reader.read(source.root.children, into: &written)
        written.members += reader.topLevel.members
        return reader.declarations + (written.members.isEmpty ? [] : [written])
    }

    /// Reads a type that is declared inside a function, and is known everywhere.
    func readLocalType(_ term: Term) {
        readType(term, scope: "")
    }

    /// Reads the members of an object that has no class of its own. Gives the name that stands for
    /// its class, and the variables around it that it uses. Those become its private fields, and
    /// the parameters of its initializer.
    func readAnonymousType(
        _ term: Term, named given: String? = nil, supertypes: [Located<String>], in owner: String,
        typeOfVariable: @escaping (String) -> TypeReference? = { _ in nil }
    ) -> (name: String, captured: [String]) {
        let span = source.span(of: term)
        let scope = owner == Declaration.topLevelName ? "" : owner + "."
        let name =
            "\(supertypes.first?.value.lastNamePart ?? "object") at "
            + "\(span.start.line):\(span.start.column)"
        let isFree =
            given.map { name in !declarations.contains { $0.name == scope + name } } ?? false
        var declaration = Declaration(
            name: scope + (isFree ? given ?? name : name), kind: .class, span: span)
        declaration.supertypes = supertypes
        declaration.isImplied = !isFree
        let captured = CapturedNames { typeOfVariable($0) == nil ? nil : ValuePath(ownMember: $0) }
        capturedNames[declaration.name] = captured
        defer { capturedNames[declaration.name] = nil }
        let index = declarations.count
        complete(declaration, from: term, members: term.contents)
        declarations[index].store(captured.used.map { ($0, typeOfVariable($0) ?? TypeReference()) })
        return (declaration.name, captured.used)
    }

    func supertypes(of term: Term) -> [Located<String>] {
        term.all(.supertype).flatMap { written -> [Located<String>] in
            let name = source.name(
                of: written.bare.construct == .index ? written.bare[.receiver] ?? written : written)
            // A class that extends a well-known collection is a kind of that, and not of its
            // elements.
            let shape = source.shape(ofType: name)
            return shape == .any || name.isEmpty
                ? [] : [Located(name, at: source.span(of: written))]
        }
    }

    private func read(
        _ terms: [Term], into owner: inout Declaration, inheriting inherited: [Term.Mark] = []
    ) {
        var marks = inherited
        var statements: [Term] = []
        for term in terms {
            let isWrapper = term[.name].map { !source.isAuthored($0) } ?? false
            switch term.construct {
            case .section where term.children.isEmpty && !term.has(.static):
                marks = inherited + term.notes.marks
            case .section:
                read(term.contents, into: &owner, inheriting: term.notes.marks)
            case _ where term.construct.declaresType && isWrapper:
                read(term.contents, into: &owner)
            case _ where term.construct.declaresType:
                readType(term, scope: owner.kind == .topLevel ? "" : owner.name + ".")
            case .function where isWrapper:
                read(term[.body]?.bare.children ?? [], into: &owner)
            case .variable where isWrapper:
                statements.append(term)
            case .function, .variable, .case, .forward:
                if owner.kind == .topLevel, let implied = ImpliedClass(term, in: source) {
                    read(implied)
                } else {
                    term.notes.marks += marks
                    readMembers(of: term, into: &owner)
                }
            case .generic:
                break
            default:
                statements.append(term)
            }
        }
        owner.members += MemberReader(declarations: self, owner: owner).members(running: statements)
    }

    private func read(_ implied: ImpliedClass) {
        let name = source.name(of: implied.term)
        capturedNames[name] = CapturedNames { implied.captured[$0] }
        defer { capturedNames[name] = nil }
        readType(implied.term, scope: "")
    }

    private func readMembers(of term: Term, into owner: inout Declaration) {
        if let home = home(of: term), owner.kind == .topLevel {
            var addition = Declaration(
                name: source.name(of: home), kind: .extension, span: source.span(of: home))
            addition.members = MemberReader(declarations: self, owner: addition).members(of: term)
            addition.lineCount = source.lineCount(of: term)
            addition.extent = source.span(of: term)
            declarations.append(addition)
            return applyIdioms(of: term, to: addition, fields: [])
        }
        var members = MemberReader(declarations: self, owner: owner).members(of: term)
        if term.has(.client), let index = members.firstIndex(where: { $0.kind == .method }) {
            // What a test or a `main` does only shows the other types at work.
            var statements = Member(name: "", kind: .statements, span: members[index].span)
            (statements.actions, statements.isElided) = (
                members[index].actions, members[index].isElided
            )
            topLevel.members.append(statements)
            members.remove(at: index)
        }
        owner.members += members
        applyIdioms(of: term, to: owner, fields: members)
    }

    /// The type that a member belongs to, although it is written outside it.
    private func home(of term: Term) -> Term? {
        guard let home = term[.owner] else { return nil }
        let isConstructor = term.has(.initializer) && term[.type] != nil
        return !isConstructor || source.builds(source.name(of: home), in: term) ? home : nil
    }

    private func readType(_ term: Term, scope: String) {
        guard let name = term[.name], !source.name(of: name).isEmpty else { return }
        let kind: Declaration.Kind =
            term.construct == .interface
            ? .protocol : Declaration.Kind(rawValue: term.construct.rawValue) ?? .class
        var declaration = Declaration(
            name: (kind == .extension ? "" : scope) + source.name(of: name), kind: kind,
            span: source.span(of: name))
        declaration.supertypes = supertypes(of: term)
        declaration.attributes = term.notes.attributes
        declaration.keyword = term.notes.keyword
        declaration.extent = source.span(of: term)
        declaration.generics = source.generics(of: term)
        declaration.genericParameters = source.genericParameters(of: term)
        for supertype in term.all(.supertype) {
            guard let type = source.type(of: supertype), let name = type.names.first,
                !type.arguments.isEmpty
            else { continue }
            declaration.supertypeArguments[name] = type.arguments
        }
        declaration.isAbstract = term.has(.abstract)
        if kind == .alias {
            declaration.aliased =
                term[.value] == nil
                ? source.function(describedBy: term) : source.type(of: term[.value])
            return declarations.append(declaration)
        }
        complete(declaration, from: term, members: term.contents)
    }

    private func complete(_ head: Declaration, from term: Term, members: [Term]) {
        var declaration = head
        let index = declarations.count
        declarations.append(declaration)
        read(source.gatheringPrimaryInitializer(among: members), into: &declaration)
        let gapsInMembers = members.reduce(0) { $0 + source.gapCount(in: $1) }
        declaration.isElided = source.gapCount(in: term) > gapsInMembers
        declaration.lineCount = source.lineCount(of: term)
        declaration.settleKind(isSole: term.has(.sole), by: source.rules)
        declarations[index] = declaration
        applyIdioms(of: term, to: declaration, fields: declaration.members)
    }

    /// A line of an idiom that contains `$field` is written once for each field that can be set.
    private func applyIdioms(of term: Term, to type: Declaration, fields members: [Member]) {
        guard let readIdiom, type.kind != .topLevel else { return }
        let name = type.name.lastNamePart
        for idiom in term.notes.idioms.compactMap({ source.rules.idioms[$0] }) {
            let fields = members.filter {
                $0.kind == .storedProperty && !$0.isStatic
                    && !($0.isConstant && $0.initialValues != nil)
            }
            let lines = idiom.split(separator: "\n").flatMap { line -> [Substring] in
                guard line.contains("$field") else { return [line] }
                return fields.prefix(Limits.nesting).map { field in
                    line.replacing("$field", with: field.name).replacing(
                        "$type", with: field.type?.spelling ?? ""
                    )
                    .replacing("$Field", with: field.name.capitalisingFirst)
                }
            }
            for var implied in readIdiom(
                lines.joined(separator: "\n").replacing("$Type", with: name), type.span)
            {
                if implied.name == name {
                    implied.kind = .extension
                } else {
                    implied.isImplied = true
                }
                implied.name = String(type.name.dropLast(name.count)) + implied.name
                implied.lineCount = 0
                for index in implied.members.indices { implied.members[index].isImplied = true }
                declarations.append(implied)
            }
        }
    }
}

extension Declaration {
    /// Adds a private field for each captured variable, and an initializer that sets them.
    fileprivate mutating func store(_ variables: [(name: String, type: TypeReference)]) {
        guard !variables.isEmpty else { return }
        var initializer = Member(name: "init", kind: .initializer, span: span)
        initializer.isImplied = true
        for (name, type) in variables {
            initializer.parameters.append(Member.Parameter(label: name, name: name, type: type))
            var assignment = Action(
                .assign, ValuePath(ownMember: name), values: [ValuePath(.parameter(name))],
                setting: [], span: span)
            assignment.sources = [.parameter(name)]
            initializer.actions.append(assignment)
            guard !members.contains(where: { $0.name == name && $0.isProperty }) else { continue }
            var field = Member(name: name, kind: .storedProperty, span: span)
            (field.modifiers, field.isImplied) = (["private"], true)
            field.type = type == TypeReference() ? nil : type
            members.append(field)
        }
        members.append(initializer)
    }

    /// Sets the kind of a type whose keyword does not give it.
    fileprivate mutating func settleKind(isSole: Bool, by rules: FactRules) {
        let cases = members.filter { $0.kind == .enumCase }
        if isSole || rules.enumCasesAreObjects && kind == .enum && cases.count == 1 {
            keyword = keyword ?? kind.rawValue
            kind = .class
            for index in members.indices where members[index].kind == .enumCase {
                members[index].kind = .storedProperty
                members[index].modifiers = ["static", "let"]
                members[index].type = TypeReference(name: name.lastNamePart)
            }
            var gate = Member(name: name.lastNamePart, kind: .initializer, span: span)
            gate.modifiers = ["private", Member.soleModifier]
            gate.isImplied = true
            members.append(gate)
        }
        guard kind == .class, members.contains(where: { !$0.isImplemented }) else { return }
        isAbstract = true
        let isPure = members.allSatisfy {
            !$0.isImplemented || $0.kind == .statements
                || $0.kind == .initializer && $0.actions.isEmpty
        }
        if rules.abstractClassesAreInterfaces, isPure {
            keyword = keyword ?? kind.rawValue
            kind = .protocol
        }
    }
}

extension TermSource {
    /// Whether a function writes out a new value of a type, which is what makes `NewTaxi` an
    /// initializer.
    func builds(_ type: String, in term: Term) -> Bool {
        if term.construct == .new, let made = term[.type].map(name),
            made == type || shape(ofType: made) == .own
        {
            return true
        }
        return term.children.contains { builds(type, in: $0) }
    }
}
