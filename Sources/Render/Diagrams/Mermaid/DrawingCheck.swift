import BookModel

/// Checks a Mermaid class or sequence diagram against the code of its group. A drawing may leave
/// anything out.
package struct DrawingCheck {
    private enum Difference {
        case certain(String, advice: String? = nil)
        /// The code may agree, in a part that is left out or has no types written.
        case possible(String)
    }

    private let code: DrawnCode
    private let group: String

    package init(group: String, graph: TypeGraph) {
        self.group = group
        code = DrawnCode(graph)
    }

    /// `fence` is where to say that this kind of diagram cannot be checked.
    package func findings(in drawing: MappedText, fence: SourceSpan) -> [Diagnostic] {
        guard let statements = StatementReader.statements(in: drawing.text) else {
            let message =
                "only a class diagram or a sequence diagram can be checked against "
                + "the code of group '\(group)'"
            return [
                Diagnostic(
                    .sampleUnchecked, message, at: fence, fix: Fix("remove 'group' from this fence")
                )
            ]
        }
        let lines = drawing.lineRanges
        let bytes = Array(drawing.text.utf8)
        var seen: Set<Statement> = []
        return statements.compactMap { statement, line in
            guard seen.insert(statement).inserted, let difference = difference(from: statement)
            else { return nil }
            let start =
                lines.indices.contains(line)
                ? lines[line].first { bytes[$0] > UInt8(ascii: " ") } : nil
            let span = start.map { drawing.span(at: $0) } ?? fence
            switch difference {
            case .certain(let message, let advice):
                return Diagnostic(.diagramMismatch, message, at: span, fix: advice.map { Fix($0) })
            case .possible(let claim):
                let message =
                    "the code of group '\(group)' shows too little to tell whether \(claim)"
                return Diagnostic(.patternUnverified, message, at: span)
            }
        }
    }

    /// A type that the code lacks is reported once, and not again for what is said of it.
    private func difference(from statement: Statement) -> Difference? {
        switch statement {
        case .type(let name):
            guard code.type(named: name) == nil, !code.refers(to: name) else { return nil }
            return .certain(
                "the drawing has a type '\(name)', and the code of group '\(group)' has none",
                advice: name.suggestion(among: code.typeNames))
        case .member(let owner, let words):
            guard let type = code.type(named: owner),
                !words.contains(where: { code.has($0, in: type) }),
                let name = words.last, !code.isConstructor(name, of: type)
            else { return nil }
            return missing(name, in: type)
        case .relation(let relation, let from, let to):
            return difference(relation, from: from, to: to)
        case .call(let from, let to, let method, let hasBrackets):
            guard let sender = from.lazy.compactMap(code.declaredType).first,
                let receiver = to.lazy.compactMap(code.declaredType).first,
                hasBrackets || code.has(method, in: receiver)
            else { return nil }
            return difference(sender, calling: method, on: receiver)
        }
    }

    private func difference(_ relation: Statement.Relation, from: String, to: String) -> Difference?
    {
        guard let source = code.type(named: from),
            code.type(named: to) != nil || code.refers(to: to),
            !code.has(relation, from: from, to: to)
        else { return nil }
        let (does, doesNot) =
            switch relation {
            case .inherits: ("is a kind of", "it is not")
            case .holds: ("holds", "it has no such property")
            case .uses: ("uses", "it does not")
            case .touches: ("is related to", "neither uses the other")
            }
        let claim = "'\(from)' \(does) '\(to)'"
        if code.has(relation, from: to, to: from) {
            return .certain(
                "the drawing says that \(claim), but in the code it is the other way round",
                advice: "turn the arrow round")
        }
        let isOpen =
            relation == .inherits
            ? source.kind == .extension : code.isPartlyShown(source) || code.isUntyped(source)
        return isOpen
            ? .possible(claim)
            : .certain("the drawing says that \(claim), but in the code \(doesNot)")
    }

    private func difference(
        _ sender: ResolvedType, calling method: String, on receiver: ResolvedType
    ) -> Difference? {
        if code.has(sender, calling: method, on: receiver) { return nil }
        let creates = code.isConstructor(method, of: receiver)
        if creates, code.has(sender, creating: receiver) { return nil }
        if !creates, !code.has(method, in: receiver) { return missing(method, in: receiver) }
        let claim =
            "'\(sender.name)' "
            + (creates ? "creates '\(receiver.name)'" : "calls '\(method)' on '\(receiver.name)'")
        return code.isPartlyShown(sender) || !code.showsBodies(of: sender)
            ? .possible(claim)
            : .certain("the drawing says that \(claim), but in the code it does not")
    }

    private func missing(_ member: String, in type: ResolvedType) -> Difference {
        if type.declaration.isElided || type.kind == .extension {
            return .possible("'\(type.name)' has a member '\(member)'")
        }
        return .certain(
            "the drawing gives '\(type.name)' a member '\(member)', and in the code it has none",
            advice: member.suggestion(among: type.members.map(\.written.name)))
    }
}
