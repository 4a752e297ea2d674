import BookModel
import ByteText

/// Turns the statements of one member into actions.
///
/// An expression gives a list of paths, because it may be one of several values, as `a ?? b` is.
final class BodyReader {
    /// Keeps the work in step with the code, however many values a variable is given.
    static let mostAlternatives = 8
    private static let unnamedBlock = "block"

    let declarations: DeclarationReader
    let owner: String
    let isInitializer: Bool
    /// By which it would be called on `super`.
    let memberName: String
    private(set) var actions: [Action] = []
    /// Its local variables that outlive a call, which are as good as private static fields.
    private(set) var statics: [Member] = []
    var locals: LocalScope
    var setting: Action.Setting = []
    /// What the closure being read returns; nil in the member's own body.
    var closureResults: [ValuePath]?
    /// The parameter that holds the block which `yield` calls; nil if none is written.
    var blockName: String?
    /// The variable whose value is being read, which gives an object literal its name.
    private(set) var declaredName: (name: String, value: Term)?
    /// The names that stand for the object or its members.
    var captured: CapturedNames?
    let parameters: [Member.Parameter]
    private var callsUnnamedBlock = false
    private var globals: Set<String> = []
    private var yields = false
    private var keepsSoleInstance = false

    var source: TermSource { declarations.source }

    init(declarations: DeclarationReader, owner: String, member: Member? = nil) {
        self.declarations = declarations
        self.owner = owner
        isInitializer = member?.kind == .initializer
        memberName = isInitializer ? "init" : member?.name ?? ""
        parameters = member?.parameters ?? []
        locals = LocalScope(parameters: parameters)
        captured = declarations.capturedNames[owner]
    }

    /// Binds the parts of a parameter that is taken apart, and reads a default that names
    /// something.
    func prepare(_ parameter: Term) {
        guard let name = parameter[.name] else { return }
        let given = [ValuePath(.parameter(source.name(of: name)))]
        if parameter[.type] != nil { for part in name.all(.field) { bind(part, to: given) } }
        guard !parameter.has(.stored), let value = parameter[.value]?.bare,
            value.construct == .identifier || value.construct == .member
        else { return }
        statement {
            let values = within(.initialValue) { self.values(of: value) }
            let isClass = source.classNames.contains(source.name(of: value))
            locals[source.name(of: name)] = given + (isClass ? values : [])
        }
    }

    func read(_ body: Term, returnsValue: Bool) {
        // With a handler, the value need not come from the last statement.
        let values = body.setting.isEmpty ? values(of: body) : statement { self.values(of: body) }
        let isComputed = body.bare.computesValue
        if returnsValue, !values.isEmpty || isComputed {
            giveBack(values.isEmpty ? [.anyValue] : values, at: body)
        }
    }

    func finish(_ member: inout Member) {
        member.actions = actions
        if callsUnnamedBlock {
            member.parameters.append(
                Member.Parameter(
                    label: "_", name: Self.unnamedBlock, type: TypeReference(), hasDefault: true))
        }
        if keepsSoleInstance { member.modifiers.insert(Member.soleModifier) }
        guard yields, member.kind != .initializer else { return }
        var iterator = TypeReference(name: "IteratorProtocol")
        iterator.spelling = member.type?.spelling ?? ""
        iterator.mentions += member.type?.mentions ?? []
        member.type = iterator
    }

    func record(
        _ kind: Action.Kind, _ paths: [ValuePath], values: [ValuePath] = [], labels: [String] = [],
        at term: Term
    ) {
        guard !paths.isEmpty else { return }
        let span = source.span(of: term)
        for path in paths.prefix(Self.mostAlternatives) {
            var action = Action(kind, path, values: values, setting: setting, span: span)
            action.labels = labels
            locals.follow(&action)
            actions.append(action)
        }
    }

    func walk(_ term: Term) {
        _ = values(of: term)
    }

    /// Reads one statement, within which any value may flow into any action.
    func statement<Result>(_ read: () -> Result) -> Result {
        let start = locals.beginStatement(after: actions)
        defer { locals.endStatement(start, actions: &actions) }
        return read()
    }

    /// Code that handles a failure is no longer tried, even if the grammar puts it inside what is.
    func within<Result>(_ place: Action.Setting, _ read: () -> Result) -> Result {
        guard !place.isEmpty else { return read() }
        let affected = place.contains(.caught) ? place.union(.tried) : place
        let outer = setting.intersection(affected)
        setting = setting.subtracting(affected).union(place)
        defer { setting = setting.subtracting(affected).union(outer) }
        return read()
    }

    /// The block that `call` calls, in a language where it need not be declared. To hand it one
    /// value after another is to be a generator.
    func block(calledBy call: Term) -> [ValuePath] {
        if !call.children.isEmpty, !setting.isDisjoint(with: [.loop, .closure]) { yields = true }
        if blockName == nil { callsUnnamedBlock = true }
        return [ValuePath(.parameter(blockName ?? Self.unnamedBlock))]
    }

    /// Reads what is not an expression, and gives its value in a language where it has one.
    func perform(statement term: Term) -> [ValuePath] {
        switch term.construct {
        case .block, .valuedBlock:
            var last: [ValuePath] = []
            for child in term.children {
                var values = statement { self.values(of: child) }
                if values.isEmpty, child.bare.computesValue { values = [.anyValue] }
                // To end in an assignment is not to give a result, unless it is one like `a ||= b`.
                if child.construct == .assignment, child[.condition] == nil { values = [] }
                // A handler gives another value, and what runs in any case gives none.
                if child.setting.contains(.caught) {
                    last += values
                } else if !child.roles.contains(.operand) {
                    last = values
                }
            }
            return term.construct == .valuedBlock ? last : []
        case .branch:
            for condition in term.all(.condition) { walk(condition) }
            return term.children.filter { !$0.roles.contains(.condition) }.flatMap(self.values)
        case .loop: return perform(loop: term)
        case .switch: return perform(switch: term)
        case .variable: return declare(term)
        case .assignment: return assign(term)
        case .throw:
            let errors = term.children.flatMap(self.values)
            record(.throw, [errors.first ?? ValuePath(.unknown)], at: term)
        case .return:
            let values = term.children.flatMap(self.values)
            giveBack(
                values.isEmpty ? [term.children.isEmpty ? ValuePath(.unknown) : .anyValue] : values,
                at: term)
        case .yield:
            yields = yields || closureResults == nil
            for child in term.children { walk(child) }
        case .break:
            if setting.contains(.loop) { giveBack([ValuePath(.unknown)], at: term) }
        case .global:
            globals.formUnion(term.children.map(source.name))
        case .function:
            // The name is known in its own body too.
            let name = term[.name].map(source.name) ?? ""
            locals[name] = [ValuePath(.unknown)]
            locals[name] = [closure(term, results: results(of: term, given: []))]
        case _ where term.construct.declaresType:
            declarations.readLocalType(term)
        default:
            break
        }
        return []
    }

    /// Binds the names in a pattern to the parts of `subject` that they match.
    func bind(_ pattern: Term, to subject: [ValuePath]) {
        let known =
            subject.isEmpty ? [ValuePath(.unknown)] : Array(subject.prefix(Self.mostAlternatives))
        switch pattern.construct {
        case _ where pattern.roles.contains(.condition) || pattern.roles.contains(.operand):
            walk(pattern)
        case .member:
            // It is an enum's case, unless it is one of the object's own fields.
            if pattern[.receiver].map({ $0.bare.construct == .receiver }) ?? true { walk(pattern) }
        case .null, .string, .number, .boolean, .value, .call, .index:
            walk(pattern)
        case .field:
            let parts = known.map { $0.then(.member(source.name(of: pattern))) }
            record(.read, parts, at: pattern)
            if let inner = pattern[.value] {
                bind(inner, to: parts)
            } else {
                locals[source.name(of: pattern)] = parts
            }
        case .cast:
            let narrowed = cast(known, to: pattern[.type])
            if let name = pattern[.name] { bind(name, to: narrowed) }
        case .type:
            _ = cast(known, to: pattern)
        case .payload:
            let name = pattern[.name].map(source.name) ?? ""
            let parts =
                source.rules.functions[name] == .wraps
                ? known : known.map { $0.then(.payload(name)) }
            for child in pattern.children where !child.roles.contains(.name) {
                bind(child, to: parts)
            }
        case _ where pattern.children.isEmpty:
            let name = source.name(of: pattern)
            // In a case, a capital names a constant or a type.
            guard pattern.roles.contains(.name) || name.utf8.first?.isUppercase == false else {
                break
            }
            if pattern.roles == [.pattern], pattern.construct == .identifier, locals[name] != nil {
                walk(pattern)
            } else {
                locals[name] = known
            }
        default:
            for child in pattern.children { bind(child, to: subject) }
        }
    }

    func cast(_ values: [ValuePath], to written: Term?) -> [ValuePath] {
        guard let written, let type = source.type(of: written) else { return values }
        record(.mention, [ValuePath(.type(type))], at: written)
        return (values.isEmpty ? [ValuePath(.unknown)] : values).map { $0.then(.cast(type)) }
    }

    /// What a variable starts as; nil if that is not said.
    func initialValues(of variable: Term, named name: Term, value: Term?) -> [ValuePath]? {
        if let value { return values(of: value, storedIn: name) }
        let arguments = variable.all(.argument)
        let isZeroed =
            variable.has(.zeroed)
            && variable[.type].map(source.name).map(source.classNames.contains) == true
        guard variable.has(.inline) || isZeroed, let written = variable[.type],
            let type = source.type(of: written),
            type.names == [source.name(of: written)] || type.isMany && !arguments.isEmpty
        else {
            return arguments.isEmpty || variable[.type] == nil
                ? nil : arguments.flatMap(self.values)
        }
        return create(type, arguments: arguments, at: written)
    }

    /// An object literal that is looked into by a key is a collection of its values.
    private func values(of value: Term, storedIn holder: Term?) -> [ValuePath] {
        let literal = value.bare
        guard literal.construct == .new, literal[.type] == nil, source.rules.dialect.isDuckTyped,
            let holder, source.indexedNames.contains(source.name(of: holder))
        else { return values(of: value) }
        return collect(
            literal.children.flatMap { entry in
                switch entry.construct {
                case .function: [closure(entry, results: results(of: entry, given: []))]
                case .variable: labelledValues(of: entry)
                default: values(of: entry)
                }
            })
    }

    private func declare(_ term: Term) -> [ValuePath] {
        if term.has(.static) {
            let type = Declaration(name: owner, kind: .class, span: source.span(of: term))
            term.notes.marks.append(.private)
            let fields = MemberReader(declarations: declarations, owner: type).members(of: term)
            for field in fields {
                locals[field.name] = [ValuePath(.name("Self")).then(.member(field.name))]
            }
            statics += fields
            return []
        }
        if term.children.isEmpty { return labelledValues(of: term) }
        var last: [ValuePath] = []
        for (name, value) in source.declarators(of: term) {
            if let value, value.bare.isObjectLiteral {
                declaredName = (source.name(of: name), value.bare)
            }
            if let value, name.construct == .group, value.construct == .group,
                name.children.count > 1,
                name.children.count == value.children.count, name.all(.field).isEmpty
            {
                for (part, value) in zip(name.children, value.children) {
                    bind(part, to: values(of: value))
                }
                continue
            }
            let values = initialValues(of: term, named: name, value: value) ?? []
            // A variable that is set later is known by those values, rather than by its type alone.
            last = cast(values.filter { $0 != .null }, to: term[.type])
            bind(name, to: last)
        }
        for other in term.children where other.roles.isEmpty { walk(other) }
        return last
    }

    private func assign(_ term: Term) -> [ValuePath] {
        let (targets, given) = (term[.target]?.bare, term[.value]?.bare)
        for operand in term.all(.operand) { walk(operand) }
        if term.has(.compound), let targets { walk(targets) }
        // `a ??= b` tests `a` before it works out `b`.
        if let tested = term[.target], tested.roles.contains(.condition) { walk(tested) }
        if let targets, let given, targets.isList, given.isList,
            targets.children.count == given.children.count
        {
            for (target, value) in zip(targets.children, given.children) {
                assign(values(of: value), to: target, in: term)
            }
            return []
        }
        let values = cast(
            given.map { self.values(of: $0, storedIn: targets) } ?? [], to: term[.type])
        for target in targets.map({ $0.isList ? $0.children : [$0] }) ?? [] {
            assign(values, to: target, in: term)
        }
        if term.has(.sole), setting.contains(.afterTest) { keepsSoleInstance = true }
        // `a ??= b` is `a` if that was there already.
        guard let target = term[.target], target.roles.contains(.condition) else { return values }
        return paths(of: target)
    }

    private func assign(_ values: [ValuePath], to written: Term, in assignment: Term) {
        let target = written.bare
        if target.construct == .field {
            let parts = values.map { $0.then(.member(source.name(of: target))) }
            return assign(
                parts, to: target[.value] ?? Term(.identifier, range: target.range), in: assignment)
        }
        let name = target.construct == .identifier ? source.name(of: target) : nil
        let isLocal =
            name.map { name in locals[name] != nil && !statics.contains { $0.name == name } }
            ?? false
        func declares(_ name: String) -> Bool {
            source.rules.assignmentDeclares && locals[name] == nil && !globals.contains(name)
        }
        guard let name, isLocal || declares(name) else {
            return record(.assign, paths(of: target), values: values, at: target)
        }
        guard !assignment.has(.compound) else { return }
        let earlier = (locals[name] ?? []).filter { $0.root != .unknown }
        let all = (earlier + values.filter { $0 != .null }).prefix(Self.mostAlternatives)
        locals[name] = all.isEmpty ? locals[name] ?? [ValuePath(.unknown)] : Array(all)
    }

    /// A comprehension has a `value`, and gives a collection of those.
    private func perform(loop: Term) -> [ValuePath] {
        var elements: [ValuePath] = []
        var names: [Term] = []
        for part in loop.children {
            if part.roles.contains(.name) { names.append(part) }
            if part.roles.contains(.subject) { elements = values(of: part).map(\.element) }
            guard !elements.isEmpty, !names.isEmpty else { continue }
            for name in names { bind(name, to: cast(elements, to: loop[.type])) }
            (names, elements) = ([], [])
        }
        for name in names { bind(name, to: cast([], to: loop[.type])) }
        return within(.loop) {
            for part in loop.children where part.roles.isEmpty || part.roles.contains(.condition) {
                walk(part)
            }
            return loop[.value].map { collect(values(of: $0)) } ?? []
        }
    }

    private func perform(switch term: Term) -> [ValuePath] {
        let subject = term[.subject].map(self.values) ?? []
        record(
            .switch, subject.isEmpty ? [ValuePath(.unknown)] : subject, at: term[.subject] ?? term)
        setting.insert(.afterTest)
        if let name = term[.name] { bind(name, to: subject) }
        // Here a `break` leaves the switch, and not the loop around it.
        let start = actions.count
        defer {
            actions[start...].removeAll { $0.kind == .return && $0.path == ValuePath(.unknown) }
        }
        return term.children.flatMap { part -> [ValuePath] in
            // Without a subject, each case has a condition.
            if part.roles.contains(.pattern) {
                term[.subject] == nil ? walk(part) : bind(part, to: subject)
            }
            return part.roles.isEmpty || part.roles == [.condition] || part.roles == [.operand]
                ? values(of: part) : []
        }
    }

    private func giveBack(_ values: [ValuePath], at term: Term) {
        if closureResults != nil {
            closureResults? += values.filter { $0 != ValuePath(.unknown) }
        } else if !isInitializer {
            record(.return, values, at: term)
        }
    }
}

extension Term {
    /// It has a value, although no path may lead to that.
    fileprivate var computesValue: Bool { [.value, .boolean, .call, .switch].contains(construct) }

    /// Several values or targets, as in `a, b = b, a`.
    fileprivate var isList: Bool { construct == .group || construct == .collection }
}

extension ValuePath {
    /// Something that was computed.
    static let anyValue = ValuePath(.literal("Any"))

    var element: ValuePath { then(.element) }

    var isLiteral: Bool {
        if case .literal = root { true } else { false }
    }

    /// Whether it is a collection that has just been written out, with something in it.
    var isListed: Bool {
        root != .unknown && steps.last { if case .cast = $0 { false } else { true } } == .collected
    }
}
