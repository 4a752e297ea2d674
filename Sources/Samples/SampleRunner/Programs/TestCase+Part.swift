import BookModel
import ByteText

extension TestCase {
    /// One sample of a program, made ready to join the others.
    struct Part: Sendable {
        let sample: CodeSample
        /// With a stand-in for each elision, and the recipe's changes.
        private(set) var code: MappedText
        /// The `output` fence that holds for it.
        let output: CodeBlock?
        /// It stops in the middle of what a later part finishes.
        let isContinued: Bool
        /// It is typed at a prompt, and says itself what each line answers.
        private(set) var isSession = false
        /// The comments in `sample.code` that may claim output. Those in tests speak of the tests'
        /// own output.
        private(set) var comments: [Range<Int>] = []

        init(_ sample: CodeSample, output: CodeBlock?, isContinued: Bool, recipe: RunRecipe) {
            self.sample = sample
            self.output = output
            self.isContinued = isContinued
            code = sample.code.replacing(
                sample.elisions.map { ($0.range, recipe.standIns[$0.role] ?? " ") })
            for rewrite in recipe.rewrites {
                let matches = rewrite.find.matches(
                    in: MaskedCode(code.text, readBy: recipe.frontEnd).text)
                code = code.replacing(
                    matches.map { ($0.range(of: "text") ?? $0.range, rewrite.put) })
            }
            guard
                let prompt = recipe.prompt?.matches(
                    in: MaskedCode(code.text, readBy: recipe.frontEnd).text
                ).first
            else {
                comments = Self.comments(in: sample.code.text, by: recipe)
                return
            }
            isSession = true
            guard let session = recipe.session else { return }
            let lines = code.lineRanges.filter { $0.upperBound >= prompt.range.upperBound }
            let end = code.text.utf8.count
            code = code.replacing(
                lines.map { ($0.lowerBound..<$0.lowerBound, session.prefix) } + [
                    (end..<end, session.call + "\n")
                ])
        }

        private static func comments(in code: String, by recipe: RunRecipe) -> [Range<Int>] {
            let view = MaskedCode(code, readBy: recipe.frontEnd)
            guard recipe.test != nil, let tests = recipe.tests, tests.occurs(in: view.text) else {
                return view.comments
            }
            let pieces = view.pieces(prefix: recipe.prefix).filter {
                tests.occurs(in: view.masked.string($0))
            }
            return view.comments.filter { comment in
                !pieces.contains { view.masked.trimming($0).contains(comment.lowerBound) }
            }
        }
    }
}
