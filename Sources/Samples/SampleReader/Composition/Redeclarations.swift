import BookModel

/// Makes one program of passages in which a later one declares a type or a function again.
struct Redeclarations {
    private var passages: [DividedCode]
    private let divide: (MappedText) -> DividedCode?
    /// By name: the passages so far that declare it.
    private var declaring: [String: [Int]] = [:]
    private var changed: Set<Int> = []

    /// The new text of each passage that changes, by its position. `divide` reads such a text.
    static func resolve(in passages: [DividedCode], divide: @escaping (MappedText) -> DividedCode?)
        -> [Int: MappedText]
    {
        var state = Redeclarations(passages: passages, divide: divide)
        for position in passages.indices { state.add(position) }
        return Dictionary(uniqueKeysWithValues: state.changed.map { ($0, state.passages[$0].text) })
    }

    private mutating func add(_ later: Int) {
        let new = passages[later]
        var edits: [Int: CodeEdits] = [:]
        var replaced: Set<[Int]> = []
        for item in new.items where item.name != nil {
            guard let (earlier, target) = declaration(repeatedBy: item, in: new),
                replaced.insert([earlier, target.lexemes.lowerBound]).inserted
            else { continue }
            let old = passages[earlier]
            var merge = DeclarationMerge(of: new, into: old)
            if addsTo(target, in: old, item, in: new) {
                merge.mergeMembers(of: item, into: target)
            } else {
                merge.replace(target, with: item)
            }
            let text = merge.edits.result(in: old.trimmedExtent(of: target))
            // The declaration stays as late as it can, where all that it needs is declared.
            let keepsBoth = new.code.rules.allowsRedeclaration
            if !keepsBoth, isUsed(item, after: target, in: earlier, before: later) {
                edits[earlier, default: CodeEdits(of: old)].replace(target, with: text)
                edits[later, default: CodeEdits(of: new)].remove(item)
            } else {
                if !keepsBoth { edits[earlier, default: CodeEdits(of: old)].remove(target) }
                edits[later, default: CodeEdits(of: new)].replace(item, with: text)
            }
        }
        for (position, edit) in edits {
            guard let divided = divide(edit.result) else { continue }
            passages[position] = divided
            changed.insert(position)
        }
        for name in Set(passages[later].items.compactMap(\.name)) {
            declaring[name, default: []].append(later)
        }
    }

    private func declaration(repeatedBy item: CodeItem, in new: DividedCode) -> (Int, CodeItem)? {
        // Where the language lets a later declaration take over, only dots need any help.
        guard item.isPartial || !new.code.rules.allowsRedeclaration, !new.isConditional(item) else {
            return nil
        }
        for earlier in (declaring[item.name ?? ""] ?? []).reversed() {
            let old = passages[earlier]
            let target = old.items.last {
                $0.hasName(of: item) && $0.kind == item.kind && !old.isConditional($0)
                    && conflicts($0, in: old, item, in: new)
            }
            if let target { return (earlier, target) }
        }
        return nil
    }

    /// False for what a language lets stand side by side, such as overloads and partial classes.
    private func conflicts(
        _ target: CodeItem, in old: DividedCode, _ item: CodeItem, in new: DividedCode
    )
        -> Bool
    {
        let rules = new.code.rules
        let hasSameHeader = old.normalised(target.header) == new.normalised(item.header)
        switch item.kind {
        case .function:
            // A Go program may have several functions named `init`.
            return hasSameHeader && item.name != "init"
        case .extension:
            let headers = Set(
                item.members.filter { $0.name != nil }.map { new.normalised($0.header) })
            return hasSameHeader
                && target.members.contains { headers.contains(old.normalised($0.header)) }
        case .type:
            if item.header.contains(where: { new.code.word(at: $0, is: "partial") }) {
                return false
            }
            if rules.hasTextMacros, item.body == nil || target.body == nil { return false }
            return rules.typePosition != .before || old.isGeneric(target) == new.isGeneric(item)
        default: return false
        }
    }

    /// Whether a type is shown again only for what is new in it, or as a short stand-in.
    private func addsTo(
        _ target: CodeItem, in old: DividedCode, _ item: CodeItem, in new: DividedCode
    )
        -> Bool
    {
        guard item.isContainer, !target.members.isEmpty else { return false }
        let headers = Set(target.members.map { old.normalised($0.header) })
        let isStandIn =
            new.names(in: item.header).isStrictSubset(of: old.names(in: target.header))
            && item.members.allSatisfy { headers.contains(new.normalised($0.header)) }
        return item.kind == .extension || item.isPartial || isStandIn
            || !item.sharesMember(with: target)
    }

    private func isUsed(
        _ item: CodeItem, after target: CodeItem, in earlier: Int, before later: Int
    )
        -> Bool
    {
        (earlier...later).contains { position in
            let code = passages[position].code
            let start = position == earlier ? target.lexemes.upperBound : 0
            let end = position == later ? item.lexemes.lowerBound : code.lexemes.count
            return (start..<end).contains { code.word(at: $0, is: item.name ?? "") }
        }
    }
}

extension DividedCode {
    /// Whether it may be compiled only under a condition, as after `#if` or `#[cfg(…)]`.
    fileprivate func isConditional(_ item: CodeItem) -> Bool {
        let annotations = item.lexemes.lowerBound..<item.header.lowerBound
        return annotations.contains { code.spelling(at: $0).elementsEqual("cfg".utf8) }
            || items.contains { code.spelling(at: $0.lexemes.lowerBound).starts(with: "#if".utf8) }
    }

    fileprivate func isGeneric(_ type: CodeItem) -> Bool {
        type.header.contains { code[$0].colour == .typeDeclaration && code[$0 + 1].kind == .less }
    }
}
