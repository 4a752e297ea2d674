import BookModel
import ByteText
import TreeSitter

/// The terms that a query finds in a parse.
struct TermTree {
    /// All that the query says of one node.
    private struct Labels {
        var construct: Term.Construct?
        /// Which pattern gave `construct`: of two, the later one is right.
        var pattern = -1
        var roles: [(role: Term.Role, pattern: Int)] = []
        var notes = Term.Notes()
        var setting: Action.Setting = []
        var mayFail = false

        /// `@group` also undoes the roles that earlier patterns gave.
        var standingRoles: [Term.Role] {
            roles.compactMap { construct != .group || $0.pattern >= pattern ? $0.role : nil }
        }
    }

    let root: Term
    let bytes: [UInt8]
    /// Where code is left out in a comment, does not parse, or cannot be followed.
    private(set) var gaps: [Int] = []
    private(set) var erasures: [Range<Int>] = []
    private var labels: [Node.ID: Labels] = [:]

    /// `vocabulary` has one label for each of the query's captures.
    init(of tree: Tree, query: Query, vocabulary: [FactLabel]) {
        bytes = tree.source
        root = Term(.group, range: 0..<tree.source.count)
        for match in query.matches(in: tree.root) { note(match, vocabulary: vocabulary) }
        grow(from: tree)
    }

    private mutating func note(_ match: Query.Match, vocabulary: [FactLabel]) {
        let marked = match.captures.first { vocabulary[$0.index] == .marked }?.node.id
        for capture in match.captures {
            let (node, holder) = (capture.node, marked ?? capture.node.id)
            switch vocabulary[capture.index] {
            case .construct(let construct) where match.pattern >= labels[node.id]?.pattern ?? 0:
                labels[node.id, default: Labels()].construct = construct
                labels[node.id]?.pattern = match.pattern
            case .role(let role) where holder != node.id:
                labels[holder, default: Labels()].notes.parts.append((role, node.range))
            case .role(let role):
                labels[node.id, default: Labels()].roles.append((role, match.pattern))
            case .mark(let mark): labels[holder, default: Labels()].notes.marks.append(mark)
            case .setting(let setting): labels[node.id, default: Labels()].setting.insert(setting)
            case .fails: labels[node.id, default: Labels()].mayFail = true
            case .idiom(let name): labels[holder, default: Labels()].notes.idioms.append(name)
            case .attribute:
                labels[holder, default: Labels()].notes.attributes.append(node.text.attributeName)
            case .keyword: labels[holder, default: Labels()].notes.keyword = node.text
            case .erase: erasures.append(node.range)
            default: break
            }
        }
    }

    private mutating func grow(from tree: Tree) {
        var open = [(term: root, depth: -1)]
        var gaps: [Int] = []
        let (labels, hasErrors) = (labels, tree.root.hasError)
        tree.root.walk { node, depth in
            if hasErrors, node.isError || node.isMissing {
                gaps.append(
                    node.isError ? node.range.lowerBound : max(0, node.range.lowerBound - 1))
            } else if node.isExtra, labels[node.id]?.construct != .string {
                // The text of a here document stands outside the grammar, as a comment does.
                if tree.source.isElision(comment: node.range) { gaps.append(node.range.lowerBound) }
                return false
            }
            guard let found = labels[node.id] else { return true }
            while open[open.count - 1].depth >= depth
                || !open[open.count - 1].term.range.holds(node.range)
            {
                open.removeLast()
            }
            let isTooDeep = open.count > Limits.nesting
            if found.construct == .unreadable || isTooDeep { gaps.append(node.range.lowerBound) }
            let construct = found.construct.flatMap { $0 == .unreadable ? nil : $0 } ?? .group
            let roles = found.standingRoles
            let saysSomething =
                construct != .group || !roles.isEmpty || !found.setting.isEmpty || found.mayFail
            if construct != .ignore, saysSomething, !isTooDeep {
                let term = Term(construct, range: node.range, roles: roles)
                (term.setting, term.mayFail) = (found.setting, found.mayFail)
                term.children = found.notes.parts.map {
                    Term(.identifier, range: $0.range, roles: [$0.role])
                }
                open[open.count - 1].term.children.append(term)
                open.append((term, depth))
            }
            if !found.notes.isEmpty {
                open.last { $0.term.construct.takesMarks }?.term.notes.add(found.notes)
            }
            return construct != .ignore && !isTooDeep
        }
        self.gaps = gaps
    }
}

extension Range<Int> {
    fileprivate func holds(_ other: Self) -> Bool {
        lowerBound <= other.lowerBound && other.upperBound <= upperBound
    }
}

extension [UInt8] {
    /// Whether a comment starts with `...`, whatever the marks that open it.
    fileprivate func isElision(comment: Range<Int>) -> Bool {
        let start = skipping(from: comment.lowerBound, to: comment.upperBound) {
            $0.isOne(of: "/*#- ")
        }
        return has("...", at: start) || has("…", at: start)
    }
}

extension String {
    /// `Builder` for `@lombok.Builder(toBuilder = true)`.
    fileprivate var attributeName: String {
        String(
            decoding: utf8.drop { !$0.isInName }.prefix { $0.isInName || $0 == "." }, as: UTF8.self
        ).lastNamePart
    }
}
