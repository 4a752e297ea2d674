import BookModel

/// Finds each declaration and statement of a sample in its sources, and how it differs from them.
struct Excerpt {
    /// A declaration in a source file.
    struct Match {
        var source: SourceCode
        var item: CodeItem
        /// The names of the types around it, outermost first.
        var scope: [String]
    }

    /// One declaration or statement that is not as the sources have it.
    struct Drift {
        var item: CodeItem
        /// The names of the types around it in the excerpt.
        var scope: [String] = []
        /// Nil if the sources have nothing of its name.
        var difference: CodeComparison.Difference?
        /// What it was compared with or, if it is missing, the type that lacks it.
        var match: Match?
        /// Nothing else in the sources can be meant.
        var isOnlyMatch = false
    }

    let code: DividedCode
    private let tree: SourceTree
    private var comparisons: [String: CodeComparison] = [:]
    /// Each top-level declaration with the one in the sources that it is an excerpt of.
    private(set) var matches: [(item: CodeItem, match: Match)] = []
    private(set) var drifts: [Drift] = []

    /// Whether a comparison was stopped, so that its result means nothing.
    var isTooCostly: Bool { comparisons.values.contains(where: \.isExhausted) }

    /// Unless it `isDeclared` to be an excerpt, it is nil if the sources have none of its types and
    /// functions.
    init?(_ code: DividedCode, of tree: SourceTree, isDeclared: Bool) {
        (self.code, self.tree) = (code, tree)
        let items = code.items.outsideNamespaces.filter(isCompared)
        let declarations = items.filter { $0.isContainer || $0.kind == .function }
        guard isDeclared || declarations.contains(where: { !namesakes(of: $0).isEmpty }) else {
            return nil
        }
        for item in items {
            guard item.isContainer || item.kind == .function else {
                let drift = drift(ofLoose: item)
                if let drift { drifts.append(drift) }
                continue
            }
            let (found, match) = compare(item, in: [], with: namesakes(of: item))
            drifts += found.isEmpty && match == nil ? [Drift(item: item)] : found
            if let match { matches.append((item, match)) }
        }
    }

    /// Imports differ for good reasons, as when several files are shown in one fence.
    private func isCompared(_ item: CodeItem) -> Bool {
        item.kind != .import && item.kind != .label && !code.code.isFiller(item.lexemes)
            && code.code[item.lexemes.lowerBound].kind != .close
    }

    /// A method may be shown without its type, and a nested type without the outer one.
    private func namesakes(of item: CodeItem) -> [Match] {
        guard let name = item.name else { return [] }
        return tree.sources(mentioning: name).flatMap { source in
            (source.declarations[name] ?? []).filter { found, scope in
                found.kind == item.kind && (item.owner == nil || scope.last == item.owner)
            }.map { Match(source: source, item: $0.item, scope: $0.scope) }
        }
    }

    /// The drift from the candidate that it is closest to.
    private mutating func compare(_ item: CodeItem, in scope: [String], with candidates: [Match])
        -> (drifts: [Drift], match: Match?)
    {
        var best: (drifts: [Drift], match: Match, score: Double)?
        for candidate in candidates {
            let found = drifts(of: item, in: scope, from: candidate)
            if found.isEmpty { return ([], candidate) }
            let score =
                comparison(candidate.source).similarity(
                    of: item.lexemes, to: candidate.item.lexemes)
                + (hasSameSignature(item, candidate) ? 1 : 0) - Double(found.count)
            if score > best?.score ?? -.infinity { best = (found, candidate, score) }
        }
        guard var best else { return ([], nil) }
        if candidates.count > 1, candidates.count(where: { hasSameSignature(item, $0) }) != 1 {
            for index in best.drifts.indices { best.drifts[index].isOnlyMatch = false }
        }
        return (best.drifts, best.match)
    }

    /// The parameters tell overloads apart, and the header tells the extensions of one type apart.
    private func hasSameSignature(_ item: CodeItem, _ match: Match) -> Bool {
        item.kind == .extension
            ? code.normalised(item.header) == match.source.code.normalised(match.item.header)
            : code.signature(of: item) == match.source.code.signature(of: match.item)
    }

    private mutating func drifts(of item: CodeItem, in scope: [String], from match: Match)
        -> [Drift]
    {
        // A signature may be shown without its body.
        let showsOnlyHeader =
            item.header.upperBound == item.lexemes.upperBound && item.kind != .variable
        let comparesHeader =
            item.isContainer && item.body != nil || showsOnlyHeader && match.item.body != nil
        func compared(_ item: CodeItem) -> Range<Int> {
            comparesHeader ? item.lexemes.lowerBound..<item.header.upperBound : item.lexemes
        }
        var found: [Drift] = []
        if let difference = comparison(match.source).difference(
            of: compared(item), from: compared(match.item))
        {
            found.append(
                Drift(
                    item: item, scope: scope, difference: difference, match: match,
                    isOnlyMatch: true))
        }
        let inner = scope + [item.name ?? ""]
        for member in item.members where isCompared(member) {
            let (drifts, counterpart) = compare(
                member, in: inner, with: namesakes(of: member, in: match))
            found += drifts
            if counterpart == nil, !match.mayImply(member) {
                found.append(Drift(item: member, scope: inner, match: match))
            }
        }
        return found
    }

    /// The type's own members of that name, or else those that extensions give it.
    private func namesakes(of member: CodeItem, in type: Match) -> [Match] {
        let scope = type.scope + [type.item.name ?? ""]
        let own = type.item.members.filter {
            $0.name == member.name && ($0.name != nil || $0.kind == member.kind)
                && ($0.kind == .function) == (member.kind == .function)
        }
        guard own.isEmpty, let name = member.name, let typeName = type.item.name else {
            return own.map { Match(source: type.source, item: $0, scope: scope) }
        }
        return tree.sources(mentioning: typeName).flatMap { source in
            let declaresNamesake =
                source !== type.source
                && source.declarations[typeName]?.contains { $0.item.kind == .type } == true
            return (declaresNamesake ? [] : source.declarations[name] ?? [])
                .filter { $0.scope.last == typeName }
                .map { Match(source: source, item: $0.item, scope: $0.scope) }
        }
    }

    /// A statement or a variable may come from any block.
    private mutating func drift(ofLoose item: CodeItem) -> Drift? {
        let names = code.names(in: item.lexemes).sorted {
            ($1.utf8.count, $0) < ($0.utf8.count, $1)
        }
        var best: (drift: Drift, score: Double)?
        // The longest name may be the one that is out of date, so a second is tried too.
        let sources = (names.isEmpty ? [""] : names.prefix(2)).flatMap(tree.sources)
        var tried: Set<String> = []
        for source in sources where tried.insert(source.file).inserted {
            let (comparison, statements) = (comparison(source), source.allStatements)
            if statements.contains(where: {
                comparison.difference(of: item.lexemes, from: $0) == nil
            }) {
                return nil
            }
            guard let nearest = comparison.mostSimilar(to: item.lexemes, among: statements),
                case let score = comparison.similarity(of: item.lexemes, to: nearest),
                score > best?.score ?? 0
            else { continue }
            let counterpart = CodeItem(kind: item.kind, lexemes: nearest, header: nearest)
            best = (
                Drift(
                    item: item, difference: comparison.difference(of: item.lexemes, from: nearest),
                    match: Match(source: source, item: counterpart, scope: [])),
                score
            )
        }
        return best?.drift ?? Drift(item: item)
    }

    private mutating func comparison(_ source: SourceCode) -> CodeComparison {
        let comparison = comparisons[source.file] ?? CodeComparison(code, with: source.code)
        comparisons[source.file] = comparison
        return comparison
    }
}

extension Excerpt.Match {
    /// Whether this type may have a member that its body does not show: one in its header, as with
    /// a record, or a constructor or an accessor that an annotation writes, as Lombok's do.
    fileprivate func mayImply(_ member: CodeItem) -> Bool {
        guard let name = member.name else { return false }
        let code = source.code.code
        func hasUnknownAnnotation(_ item: CodeItem) -> Bool {
            (item.lexemes.lowerBound..<item.header.lowerBound).contains {
                code[$0].kind == .annotation && code.rules.libraryMembers[code.text(at: $0)] == nil
            }
        }
        if member.kind == .variable {
            return item.header.contains {
                code[$0].parent != code[item.header.lowerBound].parent
                    && code.word(at: $0, is: name)
            }
        }
        if name == item.name {
            return hasUnknownAnnotation(item)
                || (item.lexemes.lowerBound..<item.header.lowerBound).contains {
                    code[$0].kind == .annotation && code.text(at: $0).hasSuffix("Constructor")
                }
        }
        return item.members.contains { field in
            code.rules.getterPrefixes.contains { $0 + (field.name ?? "").capitalisingFirst == name }
                && (hasUnknownAnnotation(item) || hasUnknownAnnotation(field))
        }
    }
}
