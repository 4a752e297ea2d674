import BookModel
import ByteText

extension TestCase {
    /// One sample of a program, made ready to join the others.
    struct Part: Sendable {
        let sample: CodeSample
        /// With a stand-in for each elision, and the recipe's changes.
        private(set) var code: MappedText
        /// Set for a whole source file, which is compiled as it is and so has no `code`.
        private(set) var file: SourceFile?
        /// The `output` fences that hold for it. Only a step may have several.
        private(set) var outputs: [CodeBlock]
        /// It stops in the middle of what a later part finishes.
        let isContinued: Bool
        /// It is typed at a prompt, and says itself what each line answers.
        private(set) var isSession = false
        /// The comments in `sample.code` that may claim output. Those in tests speak of the tests'
        /// own output.
        private(set) var comments: [Range<Int>] = []

        init(_ sample: CodeSample, outputs: [CodeBlock], isContinued: Bool, recipe: RunRecipe) {
            self.sample = sample
            self.outputs = outputs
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

        /// A whole source file, at its path in the book.
        init(_ sample: CodeSample, asFile path: String, outputs: [CodeBlock], recipe: RunRecipe) {
            self.sample = sample
            self.outputs = outputs
            (code, isContinued) = (MappedText(), false)
            let names = Path.names(in: path).filter { $0 != ".." }
            file = SourceFile(name: (["src"] + names).joined(separator: "/"), code: sample.code)
            comments = Self.comments(in: sample.code.text, by: recipe)
        }

        /// A step is expected to print what its base did, unless it says what it prints itself or
        /// must fail.
        mutating func inheritOutput(from base: ComposedSource.Base) {
            let inherited = base.lines
            let own = comments.filter { !inherited.contains(sample.code.span(of: $0).firstLine) }
            if outputs.isEmpty, !sample.attributes.fails,
                !own.contains(where: { PrintsComment(sample.code[$0]) != nil }),
                OutputComment.all(among: own, in: sample.code).isEmpty
            {
                outputs = base.outputs
            } else {
                comments = own
            }
        }

        private static func comments(in code: String, by recipe: RunRecipe) -> [Range<Int>] {
            let view = MaskedCode(code, readBy: recipe.frontEnd)
            guard recipe.layouts[0].test != nil, let tests = recipe.tests,
                tests.occurs(in: view.text)
            else {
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
