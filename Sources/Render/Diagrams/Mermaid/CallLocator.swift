import BookModel
import SequenceAlgorithms

/// Finds the line of code that makes each call of a sequence diagram.
///
/// A drawing has no line numbers, since they would be wrong after every edit. So each arrow is
/// looked up in the members of its sender.
package struct CallLocator {
    private let code: DrawnCode

    package init(graph: TypeGraph) {
        code = DrawnCode(graph)
    }

    /// For each solid arrow, the lines that may make its call.
    package func lines(ofArrowsIn drawing: String) -> [[SourceLine]] {
        struct Repeat: Hashable {
            var caller: SequenceArrow.Activation?
            var lines: [SourceLine]
        }
        let arrows = StatementReader.arrows(in: drawing)
        var lines = arrows.map(candidates)
        // If one run of a method makes a call as often as its code has it, they pair off in order.
        let repeats = Dictionary(grouping: arrows.indices) {
            Repeat(caller: arrows[$0].caller, lines: lines[$0])
        }
        for (shared, indices) in repeats where indices.count == shared.lines.count {
            for (index, line) in zip(indices, shared.lines) { lines[index] = [line] }
        }
        return lines
    }

    /// If no line of the sender has the call, this is the declaration of what is called.
    private func candidates(for arrow: SequenceArrow) -> [SourceLine] {
        guard let name = arrow.member else { return [] }
        let receivers = types(named: arrow.to)
        let calls = types(named: arrow.from).flatMap { sender in
            receivers.flatMap {
                places(in: sender, calling: name, on: $0, from: arrow.caller?.method)
            }
        }
        guard calls.isEmpty else { return calls.map(SourceLine.init).distinct() }
        let declared = receivers.flatMap(code.members).first { $0.name == name }
        return declared.map { [SourceLine($0.span)] } ?? []
    }

    private func places(
        in sender: ResolvedType, calling name: String, on receiver: ResolvedType,
        from caller: String?
    ) -> [SourceSpan] {
        func places(in members: [ResolvedMember]) -> [SourceSpan] {
            let uses = code.uses(in: members, of: sender, calling: name, on: receiver)
            guard uses.isEmpty, code.isConstructor(name, of: receiver) else {
                let calls = uses.filter { $0.kind != .read }
                return (calls.isEmpty ? uses : calls).map(\.span)
            }
            return members.flatMap(\.relations)
                .filter { $0.kind == .creates && $0.value.types.contains(receiver.name) }.map(
                    \.span)
        }
        let members = code.members(of: sender)
        let inCaller = places(in: members.filter { $0.name == caller })
        return inCaller.isEmpty ? places(in: members) : inCaller
    }

    /// An actor, or a name that no type has, stands for the top-level code and `main`.
    private func types(named names: [String]) -> [ResolvedType] {
        if let type = names.lazy.compactMap(code.type(named:)).first { return [type] }
        return code.graph.types.filter {
            $0.kind == .topLevel || ($0.member(named: "main") ?? $0.member(named: "Main")) != nil
        }
    }
}
