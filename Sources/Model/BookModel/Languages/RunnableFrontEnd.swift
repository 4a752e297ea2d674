/// A front end whose language has its recipe in a folder, and can search the parse tree of a
/// program for the runner.
package protocol RunnableFrontEnd: FrontEnd {
    /// The text of a file in the language's folder, or in another's as `../NAME/FILE`. Nil if there
    /// is none.
    func file(named name: String) -> String?

    /// Compiles a tree-sitter query once, for use on many programs.
    func search(for query: String) -> Result<TreeSearch, Obstacle>
}

/// Runs a query on the parse tree of some code.
package typealias TreeSearch = @Sendable (_ code: [UInt8]) -> TreeMatches

/// What a query found in some code.
package struct TreeMatches: Sendable {
    /// For each match, the bytes of the code that each capture covers, by the capture's name.
    package var matches: [[String: Range<Int>]]
    /// False if some of the code did not parse, so that a match may have been missed.
    package var isComplete: Bool

    package init(matches: [[String: Range<Int>]], isComplete: Bool) {
        self.matches = matches
        self.isComplete = isComplete
    }
}
