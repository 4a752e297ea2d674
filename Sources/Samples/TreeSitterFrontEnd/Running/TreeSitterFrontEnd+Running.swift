import BookModel
import TreeSitter

extension TreeSitterFrontEnd: RunnableFrontEnd {
    package func file(named name: String) -> String? {
        let names = Path.join(folder.name, name).split(separator: "/")
        return names.count == 2 ? folder.sibling(String(names[0])).text(of: String(names[1])) : nil
    }

    package func search(for source: String) -> Result<TreeSearch, Obstacle> {
        loaded.value.flatMap { loaded -> Result<TreeSearch, Obstacle> in
            do throws(Query.Failure) {
                let query = try Query(source, for: loaded.grammar)
                return .success { code in Self.matches(of: query, in: Verdict(on: code, in: loaded))
                }
            } catch {
                return .failure(
                    Obstacle(
                        reason: "in the recipe for \(language.title), \(error.message)",
                        remedy: "fix line \(error.line) of its query"))
            }
        }
    }

    /// A match in a wrapper that the parser was given is not in the author's code, and is left out.
    private static func matches(of query: Query, in verdict: Verdict) -> TreeMatches {
        guard let (tree, draft) = verdict.parse else {
            return TreeMatches(matches: [], isComplete: false)
        }
        let written = query.matches(in: tree.root).filter { match in
            match.captures.allSatisfy { draft.isWritten(at: $0.node.range.lowerBound) }
        }
        let matches = written.map { match in
            let ranges = match.captures.map {
                (query.captureNames[$0.index], draft.writtenRange(of: $0.node.range))
            }
            return Dictionary(ranges) { first, _ in first }
        }
        return TreeMatches(matches: matches, isComplete: !tree.root.hasError)
    }
}
