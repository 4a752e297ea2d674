import BookModel
import ByteText
import Foundation

/// The `main` functions of a program, as the recipe's query finds them in its parse tree.
struct EntryPoints: Sendable {
    /// Where `main` is declared. This decides which layout is used.
    enum Kind: String {
        /// Outside any type.
        case main
        /// Outside any type and not static, as in Java's compact files.
        case instanceMain = "instance-main"
        /// Only inside types.
        case typeMain = "type-main"
    }

    struct Start: Equatable {
        /// The types around it, joined by `$` as on the JVM. Empty outside any type.
        var owner: String
        /// In the program's code.
        var offset: Int
        var isInstance = false
        /// Set in a program of whole files.
        var file: String?
    }

    private struct TypeDeclaration {
        var range: Range<Int>
        /// Kotlin's companion object has none.
        var name: String?
    }

    /// In order, without those that the code calls itself.
    private(set) var starts: [Start] = []
    /// Why the code could not be parsed on this machine.
    private(set) var obstacle: Obstacle?
    /// Why some `main` may not be among `starts`.
    private(set) var unstartedReason: String?

    init() {}

    init(in code: MaskedCode, by recipe: RunRecipe) {
        guard let search = recipe.entrySearch, code.text.lowercased().hasBytes("main") else {
            return
        }
        switch search.value {
        case .success(let search): read(search(code.bytes), in: code)
        case .failure(let obstacle): self.obstacle = obstacle
        }
    }

    var kind: Kind? {
        guard let loose = starts.first(where: \.owner.isEmpty) else {
            return starts.isEmpty ? nil : .typeMain
        }
        return loose.isInstance ? .instanceMain : .main
    }

    /// Adds the entry points of one of a program's whole files.
    mutating func add(_ other: EntryPoints, in file: String) {
        starts += other.starts.map { Start(owner: $0.owner, offset: 0, file: file) }
        obstacle = obstacle ?? other.obstacle
        unstartedReason = unstartedReason ?? other.unstartedReason
    }

    /// Adds a file that is run from its first line.
    mutating func add(script file: String) {
        starts.append(Start(owner: "", offset: 0, file: file))
    }

    private mutating func read(_ found: TreeMatches, in code: MaskedCode) {
        func captures(_ name: String) -> [Range<Int>] { found.matches.compactMap { $0[name] } }
        let types = found.matches.compactMap { match in
            match["type"].map {
                TypeDeclaration(range: $0, name: match["name"].map(code.bytes.string))
            }
        }.sorted { $0.range.lowerBound < $1.range.lowerBound }
        let (instances, receivers) = (Set(captures("instance")), captures("receiver"))
        let (functions, methods) = (Set(captures("main")), Set(captures("type-main")))

        for name in functions.union(methods).sorted(by: { $0.lowerBound < $1.lowerBound }) {
            let (depth, around) = (
                code.depth(at: name.lowerBound), types.filter { $0.range.overlaps(name) }
            )
            var start = Start(
                owner: "", offset: name.lowerBound, isInstance: instances.contains(name))
            if depth == 0, functions.contains(name) {
                add(start)
            } else if depth > 0, methods.contains(name) {
                // An instance method is an entry point only where nothing else is, and nothing
                // calls it.
                if start.isInstance, !receivers.isEmpty || !methods.isSubset(of: instances) {
                    continue
                }
                guard depth == around.count, let type = around.last(where: { $0.name != nil })
                else {
                    unstartedReason = "it has a 'main' in a local or anonymous type"
                    continue
                }
                let callers = receivers.filter { !type.range.overlaps($0) }.map(code.bytes.string)
                if callers.contains(where: { $0.split(separator: ".").last == type.name?[...] }) {
                    continue
                }
                start.owner = around.compactMap(\.name).joined(separator: "$")
                add(start)
            }
        }
        if !found.isComplete, functions.isEmpty, methods.isEmpty,
            code.text.contains(/\b[Mm]ain\s*\(/)
        {
            unstartedReason = "patternbook cannot parse the code around its 'main'"
        }
    }

    private mutating func add(_ start: Start) {
        if starts.contains(where: { $0.owner == start.owner }) {
            unstartedReason = "only one of its 'main' functions can be started"
        } else {
            starts.append(start)
        }
    }
}
