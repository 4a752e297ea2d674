import BookModel
import ByteText

/// Replaces the directives in a chapter's prose by the Markdown that they stand for.
///
/// Code, code spans and comments are skipped. The includes in code are expanded later, once the
/// code is known, so that an included line can never close its fence.
///
/// It is a class because the walkers of a chapter and of the files that it includes share it.
final class DirectiveExpander {
    var includes: IncludeReader
    /// An extension may change it: a chapter that imports a component is MDX.
    var reading: ReadingMode
    var findings: [Diagnostic] = []

    init(includes: IncludeReader, reading: ReadingMode) {
        (self.includes, self.reading) = (includes, reading)
    }

    func expand(_ source: MappedBytes) throws(Diagnostic) -> MappedBytes {
        let mapped = MarkdownExtension.all.reduce(source) { $1.prepare?($0, &reading) ?? $0 }
        guard reading.isMDX || Directive.all.contains(where: { $0.mayOccur(mapped.bytes, reading) })
        else { return mapped }
        var prose = ProseWalker(mapped, expander: self)
        try prose.expandDirectives()
        return prose.rewriter.finish()
    }
}
