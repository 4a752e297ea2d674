import BookModel
import ByteText

/// A program's types, and the methods that have been given a probe.
struct ProgramOutline {
    struct Method {
        /// The type that declares or extends it.
        var owner: String
        /// `Call.constructor` for a constructor.
        var name: String
    }

    private typealias Match = [String: Range<Int>]

    /// A probe reports its index in this list.
    private(set) var methods: [Method] = []
    private(set) var declaredTypes: Set<String> = []
    /// The types that have a `main`, which counts as top-level code.
    private(set) var entryTypes: Set<String> = []
    private var supertypes: [String: [String]] = [:]

    /// A type with all that it inherits from or adopts.
    func family(of type: String) -> Set<String> {
        var (family, pending) = (Set<String>(), [type])
        while let next = pending.popLast() {
            if family.insert(next).inserted { pending += supertypes[next] ?? [] }
        }
        return family
    }

    /// Notes the types and methods that were `found` in a file, and returns it with its probes.
    mutating func addProbes(to code: MappedText, found: TreeMatches, by recipe: TraceRecipe)
        -> MappedText
    {
        let bytes = Array(code.text.utf8)
        func name(_ range: Range<Int>) -> String { Self.typeName(in: bytes.string(range)) }
        let scopes = found.matches.compactMap { match -> (range: Range<Int>, name: String)? in
            guard let range = match["type"] ?? match["extension"],
                let type = match["name"].map(name),
                !Self.isGenerated(type)
            else { return nil }
            if match["type"] != nil { declaredTypes.insert(type) }
            return (range, type)
        }
        func owner(of range: Range<Int>) -> String? {
            scopes.filter { $0.range.contains(range.lowerBound) }
                .min { $0.range.count < $1.range.count }?.name
        }
        for range in found.matches.compactMap({ $0["supertype"] }) {
            if let type = owner(of: range) { supertypes[type, default: []].append(name(range)) }
        }

        let statics = Set(found.matches.compactMap { $0["static"] })
        var changes: [(range: Range<Int>, text: String)] = []
        for (range, match) in Self.bestMatches(among: found.matches, by: recipe) {
            guard let owner = match["owner"].map(name) ?? owner(of: range) else { continue }
            let written = bytes.string(range)
            let isConstructor =
                match["method"] == nil || recipe.constructorNames.contains(written)
                || written == owner
            let method = isConstructor ? Call.constructor : Self.methodName(written)
            guard method.lowercased() != "main" else {
                entryTypes.insert(owner)
                continue
            }
            let receiver =
                statics.contains(range) ? recipe.receiver.static : recipe.receiver.instance
            changes += Self.changes(for: match, in: bytes, by: recipe).map {
                (
                    $0,
                    $1.replacing("SITE", with: "\(methods.count)").replacing("SELF", with: receiver)
                )
            }
            methods.append(Method(owner: owner, name: method))
        }
        return code.replacing(changes)
    }

    /// Without its module, the types around it and its generic arguments.
    static func typeName(in text: String) -> String {
        let path = text.prefix { !"<[(`".contains($0) }
        return String(path.split { !isInName($0) }.last ?? "")
    }

    /// With only the characters that mean nothing to Mermaid.
    static func methodName(_ text: some StringProtocol) -> String {
        text.split { !isInName($0) }.joined(separator: "_")
    }

    static func isInName(_ character: Character) -> Bool {
        character.isLetter || character.isNumber || character == "_"
    }

    /// The runner's own types, such as the class around Java's loose statements.
    private static func isGenerated(_ type: String) -> Bool {
        type.hasPrefix("Patternbook") || type.hasPrefix("__")
    }

    /// One match for each method, with the range of the method's name.
    private static func bestMatches(among matches: [Match], by recipe: TraceRecipe)
        -> [(Range<Int>, Match)]
    {
        var best: [Range<Int>: Match] = [:]
        for probe in recipe.probes {
            for match in matches where match[probe.capture] != nil {
                guard let name = match["method"] ?? match["constructor"] else { continue }
                best[name] = best[name] ?? match
            }
        }
        for name in matches.compactMap({ $0["skip"] }) { best[name] = nil }
        return best.sorted { $0.key.lowerBound < $1.key.lowerBound }.map { ($0.key, $0.value) }
    }

    private static func changes(for match: Match, in bytes: [UInt8], by recipe: TraceRecipe)
        -> [(Range<Int>, String)]
    {
        recipe.probes.flatMap { probe -> [(Range<Int>, String)] in
            guard let node = match[probe.capture] else { return [] }
            let (start, end) = (node.lowerBound, node.upperBound)
            let indentation = bytes.string(
                bytes.skippingBack(from: start, while: \.isBlank)..<start)
            let edits = [
                (start..<start, probe.before), (node, probe.instead),
                (start + 1..<start + 1, probe.inside), (end..<end, probe.after),
            ]
            return edits.compactMap { range, text in
                text.map { (range, $0.replacing("INDENT", with: indentation)) }
            }
        }
    }
}
