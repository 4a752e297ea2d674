import BookModel
import ByteText

extension DirectiveExpander {
    /// mdBook's `{{#include}}` in prose.
    mutating func expandInclude(at start: Int, in prose: inout ProseWalker) throws(Diagnostic) {
        guard start > prose.rawEnd?.lowerBound ?? -1,
            let end = prose.end(
                ofTagAt: start, opener: IncludeDirective.opener, closer: IncludeDirective.closer),
            end <= prose.line.end
        else { return }
        guard let directive = IncludeDirective(start..<end, in: prose.bytes) else {
            let name = prose.bytes.string(IncludeDirective.name(in: start..<end, of: prose.bytes))
            return reportUnknown("{{#\(name)}}", at: start..<end, in: &prose)
        }
        try expandInclude(directive, at: start..<end, in: &prose)
    }

    /// What an include in prose takes is Markdown, and stays inside the list item, the quote or the
    /// container.
    mutating func expandInclude(
        _ directive: IncludeDirective, at range: Range<Int>, reportedAt written: Range<Int>? = nil,
        in prose: inout ProseWalker
    ) throws(Diagnostic) {
        prose.skip(to: range.upperBound)
        let span = prose.mapped.span(of: written ?? range)
        guard let excerpt = try includes.enter(directive, at: span, asCode: false) else { return }
        let text = try expand(excerpt.mapped)
        includes.leave()
        let prefix = prose.scanner.prefix
        try includes.charge(prefix.utf8.count * text.bytes.lineCount, at: span)
        prose.rewriter.replace(range, with: text, prefix: prefix)
    }

    /// An include that is a whole sample.
    mutating func replace(
        _ range: Range<Int>, withCodeOf directive: IncludeDirective, info: String,
        in prose: inout ProseWalker
    ) {
        let span = prose.mapped.span(of: range)
        let info = MappedText(info, file: span.file, at: span.start)
        let code = StandInCode(
            info: info, code: MappedBytes(), span: span, form: .fenced, include: directive)
        replace(range, with: code, in: &prose)
    }
}
