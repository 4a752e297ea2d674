import BookModel

/// The calls that one member makes, measured against steps that belong in an order.
struct CallSequence {
    private let stepCount: Int
    /// In the order of the calls.
    private let calls: [(step: Int, span: SourceSpan)]

    /// A call of one of the type's own methods stands for the calls that this method makes.
    init(of member: ResolvedMember, steps: [NamePattern], index: TypeIndex) {
        func step(of use: Use) -> Int? {
            guard use.kind == .call, use.receiver.origin != .super, let name = use.member else {
                return nil
            }
            return steps.firstIndex { $0.matches(name + "()") }
        }
        stepCount = steps.count
        calls = member.uses.filter { $0.kind == .call }.flatMap { use in
            let helper =
                use.receiver.origin == .`self` && step(of: use) == nil
                ? index.members(usedBy: use).first?.member : nil
            return (helper?.uses ?? [use]).compactMap(step).map { ($0, use.span) }
        }
    }

    /// One for each member, leaving out those that another member calls as a part of its own
    /// sequence. An inherited member counts only where it is called: every subtype has it, but few
    /// may use it.
    static func all(in type: TypeProfile, steps: [NamePattern], index: TypeIndex) -> [CallSequence]
    {
        let uses = type.members(in: index).flatMap(\.member.uses)
        let helpers = Set(
            uses.filter { $0.kind == .call && $0.receiver.origin == .`self` }.compactMap(\.member))
        return type.ownMembers.map(\.member).compactMap { member in
            let sequence = CallSequence(of: member, steps: steps, index: index)
            return sequence.calls.isEmpty || helpers.contains(member.name) && !sequence.isComplete
                ? nil : sequence
        }
    }

    var isComplete: Bool { Set(calls.map(\.step)).count == stepCount }
    var start: SourceSpan? { calls.first?.span }

    /// The first call that comes before one that it should follow, unless the steps are also made
    /// in their order.
    var earlyCall: SourceSpan? {
        var awaited = Set(calls.map(\.step)).sorted()[...]
        for call in calls where call.step == awaited.first { awaited.removeFirst() }
        return awaited.isEmpty
            ? nil : zip(calls, calls.dropFirst()).first { $0.step > $1.step }?.0.span
    }
}
