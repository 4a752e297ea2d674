import BookModel

/// Puts later declarations in the place of earlier ones.
///
/// A declaration replaces the one of its name, and is added if there is none. A type with `...`
/// among its members does the same with each member that it shows.
struct DeclarationMerge {
    let old: DividedCode
    let new: DividedCode
    var edits: CodeEdits
    /// The first lexemes of the old items that have been replaced or removed.
    private(set) var changed: Set<Int> = []

    init(of new: DividedCode, into old: DividedCode) {
        (self.old, self.new) = (old, new)
        edits = CodeEdits(of: old)
    }

    mutating func remove(_ item: CodeItem) {
        if changed.insert(item.lexemes.lowerBound).inserted { edits.remove(item) }
    }

    /// The text of a new item, indented for the place of an old one.
    func text(of item: CodeItem, beside neighbour: CodeItem) -> MappedText {
        let range = item.isListEntry ? new.entryBytes(of: item) : new.trimmedExtent(of: item)
        return new.text(range, indentedBy: old.indentation(of: neighbour))
    }

    /// The old item that a new one replaces. `shown` are the new item and its siblings.
    ///
    /// Among overloads, the parameters decide. A function that has no overload is replaced whatever
    /// its parameters are, unless it is also shown as it was.
    func counterpart(of item: CodeItem, among existing: [CodeItem], shown: [CodeItem]) -> CodeItem?
    {
        let header = new.normalised(item.header)
        guard item.name != nil, item.kind != .import else {
            let whole = new.normalised(item.lexemes)
            return existing.first {
                $0.kind == item.kind && !isChanged($0)
                    && (item.kind == .import
                        ? old.normalised($0.lexemes) == whole : old.normalised($0.header) == header)
            }
        }
        var named = existing.filter { $0.hasName(of: item) && !isChanged($0) }
        // C++ may declare a name before it defines it.
        let alike = named.filter { $0.kind == item.kind && ($0.body == nil) == (item.body == nil) }
        if !alike.isEmpty { named = alike }
        if item.kind == .extension {
            return named.first {
                old.normalised($0.header) == header
                    && (item.isPartial || item.sharesMember(with: $0))
            }
        }
        guard item.kind == .function else { return named.first }
        if let same = named.first(where: { old.normalised($0.header) == header })
            ?? named.first(where: { old.signature(of: $0) == new.signature(of: item) })
        {
            return same
        }
        guard existing.count(where: { $0.hasName(of: item) && $0.kind == .function }) <= 1,
            let only = named.first
        else { return nil }
        let isRestated = shown.contains {
            $0.hasName(of: item) && new.signature(of: $0) == old.signature(of: only)
        }
        return isRestated ? nil : only
    }

    mutating func replace(_ target: CodeItem, with item: CodeItem) {
        if item.isPartial && !target.members.isEmpty
            || item.kind == .namespace && !target.members.isEmpty
        {
            return mergeMembers(of: item, into: target)
        }
        // A function whose body is only dots stands for the earlier one.
        if item.kind == .import || item.kind == .function && new.hasOnlyDots(in: item.body) {
            return
        }
        changed.insert(target.lexemes.lowerBound)
        if target.isListEntry {
            edits.replace(old.entryBytes(of: target), with: text(of: item, beside: target))
        } else {
            edits.replace(target, with: text(of: item, beside: target))
        }
    }

    /// A new member goes before the next one that is replaced. Otherwise it goes to the side of
    /// the dots on which it is shown.
    mutating func mergeMembers(of type: CodeItem, into target: CodeItem) {
        mergeHeader(of: type, into: target)
        mergeListEntries(of: type, into: target)
        let existing = target.members.filter { !$0.isListEntry }
        let hasLabels = (existing + type.members).contains { $0.kind == .label }
        var (pending, label, previous) = ([CodeItem](), CodeItem?.none, CodeItem?.none)
        var followsDots = false
        for member in type.members where !member.isListEntry {
            if member.kind == .label {
                label = member
            } else if member.kind == .elision {
                if let previous {
                    insert(pending, after: previous)
                    pending = []
                } else if !followsDots, let first = existing.first {
                    insert(pending, before: first)
                    pending = []
                }
                (followsDots, previous) = (true, nil)
            } else if let replaced = counterpart(of: member, among: existing, shown: type.members) {
                insert(pending, before: replaced)
                replace(replaced, with: member)
                (pending, previous) = ([], replaced)
            } else if hasLabels {
                insert(member, under: label, in: target)
            } else {
                pending.append(member)
            }
        }
        guard !pending.isEmpty, let last = target.members.last else { return }
        if last.isListEntry, old.code[last.lexemes.upperBound - 1].kind != .semicolon {
            let end = old.bytes(of: last.lexemes).upperBound
            edits.replace(end..<end, with: old.text[end..<end].wrapped(after: ";"))
        }
        insert(pending, after: last)
    }

    mutating func insert(_ items: [CodeItem], before neighbour: CodeItem) {
        for item in items { edits.insert(text(of: item, beside: neighbour), before: neighbour) }
    }

    mutating func insert(_ items: [CodeItem], after neighbour: CodeItem) {
        for item in items { edits.insert(text(of: item, beside: neighbour), after: neighbour) }
    }

    private func isChanged(_ item: CodeItem) -> Bool { changed.contains(item.lexemes.lowerBound) }

    /// A header that only leaves words out changes nothing.
    private mutating func mergeHeader(of type: CodeItem, into target: CodeItem) {
        let isAnnotated = type.lexemes.lowerBound < type.header.lowerBound
        let shown = type.lexemes.lowerBound..<type.header.upperBound
        let earlier =
            (isAnnotated ? target.lexemes : target.header).lowerBound..<target.header.upperBound
        let known = Set(earlier.map(old.code.spelling))
        guard !shown.contains(where: { new.code[$0].kind == .elision }),
            shown.contains(where: {
                new.code[$0].isWord || new.code[$0].kind == .annotation
                    ? !known.contains(new.code.spelling(at: $0)) : false
            })
        else { return }
        edits.replace(
            old.bytes(of: earlier),
            with: new.text(new.bytes(of: shown), indentedBy: old.indentation(of: target)))
    }

    /// New entries go after the last one, whose comma or semicolon then ends them.
    private mutating func mergeListEntries(of type: CodeItem, into target: CodeItem) {
        let existing = target.members.filter(\.isListEntry)
        for entry in type.members where entry.isListEntry {
            if let replaced = counterpart(of: entry, among: existing, shown: []) {
                replace(replaced, with: entry)
            } else if let last = existing.last(where: { !isRemoved($0, by: type) }) {
                let end = old.entryBytes(of: last).upperBound
                let gap =
                    old.code[last.lexemes.lowerBound].startsLine
                    ? "\n" + old.indentation(of: last) : " "
                edits.replace(
                    end..<end, with: text(of: entry, beside: last).wrapped(before: "," + gap))
            } else if let first = target.members.first {
                edits.insert(text(of: entry, beside: first).wrapped(after: ","), before: first)
            }
        }
    }

    private func isRemoved(_ entry: CodeItem, by type: CodeItem) -> Bool {
        isChanged(entry) && !type.members.contains { $0.hasName(of: entry) }
    }

    /// Puts a member at the end of the section that has its label, such as `private:`.
    private mutating func insert(_ member: CodeItem, under label: CodeItem?, in target: CodeItem) {
        let members = target.members
        let wanted = label.map { new.normalised($0.lexemes) }
        let start = members.lastIndex { $0.kind == .label && old.normalised($0.lexemes) == wanted }
        if let label, start == nil {
            return insert([label, member], after: members[members.count - 1])
        }
        let section = members[(start.map { $0 + 1 } ?? 0)...].prefix { $0.kind != .label }
        if let last = section.last ?? start.map({ members[$0] }) {
            insert([member], after: last)
        } else {
            insert([member], before: members[0])
        }
    }
}

extension CodeItem {
    func sharesMember(with other: CodeItem) -> Bool {
        let names = Set(members.compactMap(\.name))
        return other.members.contains { $0.name.map(names.contains) == true }
    }
}

extension DividedCode {
    /// Without the comma or semicolon after it.
    fileprivate func entryBytes(of entry: CodeItem) -> Range<Int> {
        bytes(of: code.withoutTerminator(entry.lexemes))
    }

    fileprivate func hasOnlyDots(in body: Int?) -> Bool {
        guard let inside = body.map(code.inside) else { return false }
        return !inside.isEmpty && inside.allSatisfy { code[$0].kind == .elision }
    }
}
