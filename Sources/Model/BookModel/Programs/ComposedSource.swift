/// The code of a program as the checker and the runner both take it, where that differs from its
/// samples as they are written.
package struct ComposedSource: Equatable, Sendable {
    /// What a step takes from the program that it changes.
    package struct Base: Equatable, Sendable {
        /// As `after=` gives it.
        package var name: String
        /// The whole program before the step.
        package var code: CodeSample
        /// The `output` fences that hold for it. They may be in another chapter.
        package var outputs: [CodeBlock]
        /// The samples of this chapter that the earlier steps consist of.
        package var samples: [Int]

        package init(name: String, code: CodeSample, outputs: [CodeBlock], samples: [Int]) {
            self.name = name
            self.code = code
            self.outputs = outputs
            self.samples = samples
        }
    }

    /// The hidden lines that come before all other code.
    package var prelude: CodeSample?
    /// One for each of the program's samples, without the declarations that later ones replace.
    /// In a step, the last has the whole program and the others are empty.
    package var samples: [CodeSample]
    /// Only a step has one.
    package var base: Base?

    package init(prelude: CodeSample? = nil, samples: [CodeSample], base: Base? = nil) {
        self.prelude = prelude
        self.samples = samples
        self.base = base
    }
}
