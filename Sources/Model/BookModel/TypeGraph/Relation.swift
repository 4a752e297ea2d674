/// One way in which a member relates its type to another.
package struct Relation: Sendable {
    package enum Kind: Sendable {
        case holds, takes, returns, creates, calls, reads, mentions
    }

    package let kind: Kind
    package let value: Value
    package let span: SourceSpan
}

extension ResolvedMember {
    /// In the order written.
    package var relations: [Relation] {
        let (own, parameter): (Relation.Kind, Relation.Kind) =
            switch written.kind {
            case .storedProperty: (.holds, .takes)
            case .enumCase: (.returns, .holds)
            default: (.returns, .takes)
            }
        let signature =
            parameterValues.map { Relation(kind: parameter, value: $0, span: written.span) }
            + [Relation(kind: own, value: value, span: written.span)]
        return (signature + uses.flatMap(\.relations)).filter {
            $0.value.isKnown || !$0.value.mentions.isEmpty
        }
    }
}

extension Use {
    fileprivate var relations: [Relation] {
        var relations = ([receiver, value] + inputs).filter { $0.created != nil }.map {
            Relation(
                kind: .creates, value: Value(types: [$0.created].compactMap { $0 }), span: span)
        }
        if kind == .mention || value.isType {
            relations.append(Relation(kind: .mentions, value: value, span: span))
        }
        if receiver.origin != .`self`, receiver.origin != .super, !receiver.isMany {
            relations.append(
                Relation(kind: kind == .call ? .calls : .reads, value: receiver, span: span))
        }
        return relations
    }
}
