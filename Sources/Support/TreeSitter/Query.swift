import CTreeSitter

/// Patterns in tree-sitter's query language. Compiling takes tens of milliseconds, so keep one;
/// threads may share it.
package final class Query: @unchecked Sendable {
    package struct Failure: Error, Equatable {
        package var message: String
        /// Counted from 1.
        package var line: Int
    }

    package struct Match {
        /// Which of the query's patterns, counted from 0.
        package var pattern: Int
        package var captures: [Capture]
    }

    package struct Capture {
        /// Into `captureNames`.
        package var index: Int
        package var node: Node
    }

    package let captureNames: [String]
    private let predicates: [[TextPredicate]]
    private let query: OpaquePointer

    package init(_ source: String, for grammar: Grammar) throws(Failure) {
        func failure(_ message: String, at offset: UInt32) -> Failure {
            Failure(
                message: message,
                line: source.utf8.prefix(Int(offset)).count { $0 == UInt8(ascii: "\n") } + 1)
        }
        var (offset, error) = (UInt32(0), TSQueryErrorNone)
        guard
            let query = ts_query_new(
                grammar.language, source, UInt32(source.utf8.count), &offset, &error)
        else {
            let rest = String(
                decoding: source.utf8.dropFirst(Int(offset)).prefix(40), as: UTF8.self)
            throw failure(
                "\(Self.describe(error)) at '\(rest.prefix { !$0.isNewline })'", at: offset)
        }
        var predicates: [[TextPredicate]] = []
        for pattern in 0..<ts_query_pattern_count(query) {
            var tests: [TextPredicate] = []
            for call in Self.calls(of: pattern, in: query) {
                guard let predicate = TextPredicate(call) else {
                    let start = ts_query_start_byte_for_pattern(query, pattern)
                    ts_query_delete(query)
                    throw failure(
                        "'#\(call.first?.text ?? "")' is unknown, or its arguments are wrong",
                        at: start)
                }
                tests.append(predicate)
            }
            predicates.append(tests)
        }
        captureNames = (0..<ts_query_capture_count(query)).map { index in
            var length: UInt32 = 0
            return String(cString: ts_query_capture_name_for_id(query, index, &length))
        }
        self.predicates = predicates
        self.query = query
    }

    deinit { ts_query_delete(query) }

    /// The matches within `node` whose text predicates hold, in the order in which they are
    /// completed.
    package func matches(in node: Node) -> [Match] {
        let cursor = ts_query_cursor_new()
        defer { ts_query_cursor_delete(cursor) }
        ts_query_cursor_exec(cursor, query, node.raw)
        var (found, matches) = (TSQueryMatch(), [Match]())
        while ts_query_cursor_next_match(cursor, &found) {
            let captures = UnsafeBufferPointer(
                start: found.captures, count: Int(found.capture_count)
            ).map {
                Capture(index: Int($0.index), node: Node(raw: $0.node, tree: node.tree))
            }
            let pattern = Int(found.pattern_index)
            if predicates[pattern].allSatisfy({ $0.holds(for: captures) }) {
                matches.append(Match(pattern: pattern, captures: captures))
            }
        }
        return matches
    }

    /// Each is a predicate's name, then its arguments.
    private static func calls(of pattern: UInt32, in query: OpaquePointer) -> [[TextPredicate
        .Argument]]
    {
        var count: UInt32 = 0
        let first = ts_query_predicates_for_pattern(query, pattern, &count)
        let steps = Array(UnsafeBufferPointer(start: first, count: Int(count)))
        return steps.split { $0.type == TSQueryPredicateStepTypeDone }.map { call in
            call.map { step in
                guard step.type == TSQueryPredicateStepTypeString else {
                    return .capture(Int(step.value_id))
                }
                var length: UInt32 = 0
                return .text(
                    String(cString: ts_query_string_value_for_id(query, step.value_id, &length)))
            }
        }
    }

    private static func describe(_ error: TSQueryError) -> String {
        switch error {
        case TSQueryErrorNodeType: "the grammar has no such node"
        case TSQueryErrorField: "the grammar has no such field"
        case TSQueryErrorCapture: "the pattern has no such capture"
        case TSQueryErrorStructure: "the grammar never nests nodes like this"
        default: "the query cannot be read"
        }
    }
}
