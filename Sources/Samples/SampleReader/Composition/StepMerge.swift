import BookModel

/// Applies a step to the whole program before it.
///
/// Many languages run declarations in order. So a new one is put before the code that may use it,
/// and after the declarations that it needs.
struct StepMerge {
    private var merge: DeclarationMerge
    /// The old program's items, without namespaces.
    private let existing: [CodeItem]
    /// By name: the old item at or after which that name is declared.
    private var places: [String: CodeItem] = [:]
    private(set) var findings: [Diagnostic] = []
    private var old: DividedCode { merge.old }
    private var new: DividedCode { merge.new }

    var result: MappedText { merge.edits.result }

    init(of step: DividedCode, removing removes: [Located<String>], from base: DividedCode) {
        merge = DeclarationMerge(of: step, into: base)
        existing = base.items.outsideNamespaces
        for item in existing.reversed() where item.kind != .import && item.owner == nil {
            if let name = item.name, item.kind != .extension { places[name] = item }
        }
        for name in removes { remove(name) }

        // A variable that follows a statement may depend on it, so it stays among the statements.
        let shown = step.items.filter { $0.kind != .elision }
        let firstStatement = shown.firstIndex(where: step.isLooseStatement) ?? shown.count
        var (declarations, script) = (Array(shown[..<firstStatement]), [CodeItem]())
        for item in shown[firstStatement...] {
            if step.isLooseStatement(item) || item.kind == .variable {
                script.append(item)
            } else {
                declarations.append(item)
            }
        }
        add(declarations)
        if !script.isEmpty { replaceStatements(with: script) }
    }

    /// A type goes with its extensions, and with the methods that are written outside it.
    private mutating func remove(_ name: Located<String>) {
        let path = DividedCode.path(of: name.value)
        let all = existing.descendants().compactMap { entry in
            entry.item.name.map { (item: entry.item, path: entry.scope + [$0]) }
        }
        let found = all.filter { $0.path == path || [$0.item.owner] == path }
        for entry in found { merge.remove(entry.item) }
        guard found.isEmpty else { return }
        let known = all.map { $0.path.joined(separator: ".") }
        let member = known.first { $0.hasSuffix("." + name.value) }
        findings.append(
            Diagnostic(
                .sampleStep, "the program before this step has no '\(name.value)' to remove",
                at: name.span,
                fix: Fix(
                    member.map { "did you mean '\($0)'?" } ?? name.value.suggestion(among: known)
                        ?? "name a type, a function or a member, as in removes=\"Tax Till.old\"")))
    }

    private mutating func add(_ declarations: [CodeItem]) {
        let candidates = existing + old.items.filter { $0.kind == .namespace }
        var pending: [CodeItem] = []
        for item in declarations {
            let target = merge.counterpart(of: item, among: candidates, shown: declarations)
            removeMovedMembers(of: item, keeping: target)
            guard let target else {
                if item.kind == .import { addImport(item) } else { pending.append(item) }
                continue
            }
            if item.kind == .import { continue }
            for earlier in pending where !insertAfterDependencies(earlier, later: target) {
                merge.insert([earlier], before: target)
            }
            pending = []
            if !item.isPartial, item.kind != .namespace,
                insertAfterDependencies(item, later: target)
            {
                merge.remove(target)
            } else {
                merge.replace(target, with: item)
            }
        }
        let beforeStatements = existing.prefix { !old.isLooseStatement($0) }
        let last = beforeStatements.last { $0.kind != .variable }
        for item in pending where !insertAfterDependencies(item, later: last) {
            insert(item, after: last)
        }
    }

    private mutating func addImport(_ item: CodeItem) {
        insert(item, after: old.items.prefix { $0.kind == .import || old.isPreamble($0) }.last)
    }

    /// With no neighbour, it goes to the start.
    private mutating func insert(_ item: CodeItem, after neighbour: CodeItem?) {
        if let neighbour {
            merge.insert([item], after: neighbour)
        } else if let first = old.items.first {
            merge.insert([item], before: first)
        } else {
            merge.edits.append(new.text[new.trimmedExtent(of: item)])
        }
    }

    /// Does nothing, and returns false, unless it needs a declaration that is later than `place`.
    private mutating func insertAfterDependencies(_ item: CodeItem, later place: CodeItem?) -> Bool
    {
        guard item.kind != .function else { return false }
        let needed = new.names(in: item.kind == .variable ? item.lexemes : item.header)
            .subtracting(item.kind == .extension ? [] : [item.name ?? ""])
        let last = needed.compactMap { places[$0] }.max {
            $0.lexemes.lowerBound < $1.lexemes.lowerBound
        }
        guard let last, last.lexemes.lowerBound > place?.lexemes.lowerBound ?? 0 else {
            return false
        }
        merge.insert([item], after: last)
        if let name = item.name, item.kind != .extension { places[name] = last }
        return true
    }

    /// A method that the step shows in a type may have been in an extension, and the other way
    /// round. Methods that implement a trait, or hold under a condition, can share a name.
    private mutating func removeMovedMembers(of type: CodeItem, keeping target: CodeItem?) {
        func isPlain(_ part: CodeItem, in code: DividedCode) -> Bool {
            !part.header.contains {
                code.code.word(at: $0, is: "for") || code.code.word(at: $0, is: "where")
            }
        }
        guard type.kind == .type || type.kind == .extension, isPlain(type, in: new) else { return }
        let others = existing.filter {
            $0.isContainer && $0.name == type.name && $0.lexemes != target?.lexemes
                && isPlain($0, in: old)
        }
        for member in others.flatMap(\.members) where member.body != nil {
            let header = old.normalised(member.header)
            if type.members.contains(where: {
                $0.body != nil && new.normalised($0.header) == header
            }) {
                merge.remove(member)
            }
        }
    }

    /// The variables that only the earlier statements used go with them.
    private mutating func replaceStatements(with script: [CodeItem]) {
        let redeclared = Set(script.compactMap(\.name))
        var (stillUsed, wasUsed) = (new.names(in: new.code.lexemes.indices), Set<String>())
        for item in existing where item.kind != .variable {
            if old.isLooseStatement(item) {
                wasUsed.formUnion(old.names(in: item.lexemes))
                merge.remove(item)
            } else if !merge.changed.contains(item.lexemes.lowerBound) {
                stillUsed.formUnion(old.names(in: item.lexemes))
            }
        }
        var seen: Set<String> = []
        let variables = existing.filter { $0.kind == .variable }.map {
            (item: $0, isReassignment: !seen.insert($0.name ?? "").inserted)
        }
        for (item, isReassignment) in variables.reversed() {
            let name = item.name ?? ""
            if isReassignment || redeclared.contains(name)
                || wasUsed.contains(name) && !stillUsed.contains(name)
            {
                wasUsed.formUnion(old.names(in: item.lexemes))
                merge.remove(item)
            } else {
                stillUsed.formUnion(old.names(in: item.lexemes))
            }
        }
        let margin = old.items.first.map(old.indentation) ?? ""
        for item in script {
            merge.edits.append(
                new.text(new.trimmedExtent(of: item), indentedBy: margin).wrapped(before: margin))
        }
    }
}

extension DividedCode {
    /// A statement that runs when the program does.
    fileprivate func isLooseStatement(_ item: CodeItem) -> Bool {
        item.kind == .statement && !isPreamble(item)
    }

    /// A line for the preprocessor, a module's doc string, or `"use strict"`.
    fileprivate func isPreamble(_ item: CodeItem) -> Bool {
        let first = item.lexemes.lowerBound
        return code.isDirectiveLine(first) && code[first + 1].kind != .paren
            || code.isLoneString(item.lexemes)
    }
}
