/// The lines of code that the arrows of a `trace=` diagram stand for.
package struct TraceCalls: Hashable, Codable, Sendable {
    /// The sample that is the diagram.
    package var drawing: Int
    /// The samples of the program that it draws.
    package var samples: [Int]
    /// For each solid arrow, in order: the line that makes the call. There are several if the code
    /// does not tell which it is, and none if it is not found.
    package var lines: [[SourceLine]]

    package init(drawing: Int, samples: [Int], lines: [[SourceLine]]) {
        self.drawing = drawing
        self.samples = samples
        self.lines = lines
    }
}
