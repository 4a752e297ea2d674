/// The local variables of a body that is being read, and the flow of values through them.
///
/// Flow is followed by whole statements. Whatever a statement reads may go into each of its
/// actions, into each local variable that it names, and into the statements inside it. That is more
/// than really flows, so it is safe to report a value that does not arrive.
package struct LocalScope {
    /// The state around a statement, to go back to when it ends.
    package struct Statement {
        fileprivate let firstAction: Int
        fileprivate let sources: [Action.Source]
        fileprivate let variables: [String]
    }

    /// Keeps the work linear in the size of the code. A longer list is replaced by `.unknown`.
    private static let mostSources = 48

    private var values: [String: [ValuePath]] = [:]
    private var sourcesOfVariables: [String: [Action.Source]] = [:]
    /// What the current statement has read so far, with the conditions around it.
    private var sources: [Action.Source] = []
    /// What the statements inside the current one have read.
    private var innerSources: [[Action.Source]] = []
    private var namedVariables: [String] = []
    /// The actions of the inner statements that have ended, which have all their sources.
    private var finishedActions: [Range<Int>] = []
    /// What the last statement of the body read. Some languages return its value.
    private var lastSources: [Action.Source] = []

    package init(parameters: [Member.Parameter] = []) {
        for parameter in parameters {
            values[parameter.name] = [ValuePath(.parameter(parameter.name))]
        }
    }

    /// The values that a variable may have. To look one up is to use it in the current statement.
    package subscript(name: String) -> [ValuePath]? {
        mutating get {
            guard let found = values[name] else { return nil }
            namedVariables.append(name)
            Self.add(sourcesOfVariables[name] ?? [], to: &sources)
            return found
        }
        set {
            values[name] = newValue
            namedVariables.append(name)
        }
    }

    /// Notes what a new action reads, and gives it the sources that are known so far.
    package mutating func follow(_ action: inout Action) {
        if action.kind == .read || action.kind == .call {
            Self.add(action.path.sources, to: &sources)
        }
        guard action.takesValues else { return }
        Self.add(
            (action.values + (action.kind == .return ? [action.path] : [])).flatMap(\.sources),
            to: &sources)
        action.sources = sources
        if innerSources.isEmpty { Self.add(lastSources, to: &action.sources) }
    }

    package mutating func beginStatement(after actions: [Action]) -> Statement {
        defer { namedVariables = [] }
        innerSources.append([])
        return Statement(firstAction: actions.count, sources: sources, variables: namedVariables)
    }

    /// A call's closures are read after the call, so the statement's actions get their sources now.
    package mutating func endStatement(_ statement: Statement, actions: inout [Action]) {
        var all = sources
        Self.add(innerSources.removeLast(), to: &all)
        var index = actions.count
        while index > statement.firstAction {
            if let inner = finishedActions.last, inner.upperBound >= index {
                index = min(index, inner.lowerBound)
                finishedActions.removeLast()
            } else {
                index -= 1
                if actions[index].takesValues { actions[index].sources = all }
            }
        }
        if actions.count > statement.firstAction {
            finishedActions.append(statement.firstAction..<actions.count)
        }
        for name in namedVariables { Self.add(all, to: &sourcesOfVariables[name, default: []]) }
        (sources, namedVariables) = (statement.sources, statement.variables)
        if innerSources.isEmpty {
            lastSources = all
        } else {
            Self.add(all, to: &innerSources[innerSources.count - 1])
        }
    }

    private static func add(_ new: [Action.Source], to list: inout [Action.Source]) {
        guard list != [.unknown] else { return }
        for source in new where !list.contains(source) { list.append(source) }
        if list.count > mostSources || new == [.unknown] { list = [.unknown] }
    }
}

extension Action {
    fileprivate var takesValues: Bool { kind == .call || kind == .assign || kind == .return }
}

extension ValuePath {
    /// The names at the start of the path.
    fileprivate var sources: [Action.Source] {
        var member: [Action.Source] = []
        if case .member(let name)? = steps.first { member = [.name(name)] }
        switch root {
        case .parameter(let name): return [.parameter(name)]
        case .name(let name): return [.name(name)] + (name.first?.isUppercase == true ? member : [])
        case .`self`, .super: return member.isEmpty ? [.`self`] : member
        case .type: return member
        case .implied, .literal, .unknown: return []
        }
    }
}
