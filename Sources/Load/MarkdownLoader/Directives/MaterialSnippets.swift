import BookModel
import ByteText

extension DirectiveExpander {
    /// `--8<-- "file"` in prose, or a list of files between two lines of `--8<--`.
    mutating func expandSnippet(at start: Int, in prose: inout ProseWalker) throws(Diagnostic)
        -> Bool
    {
        guard let snippet = SnippetLine(start..<prose.line.end, in: prose.bytes) else {
            return false
        }
        switch snippet.kind {
        case .escaped:
            prose.replace(start..<start + 1, with: "&#45;")
            prose.replace(start + 1..<start + 2, with: "")
        case .marker:
            prose.replace(snippet.range, with: "")
        case .files(let files):
            prose.replace(snippet.range, with: "")
            for (index, file) in files.enumerated() {
                let end = snippet.range.upperBound
                if index > 0 { prose.rewriter.insert("\n" + prose.scanner.prefix, at: end) }
                try expandInclude(file.directive, at: end..<end, reportedAt: file.range, in: &prose)
            }
        }
        return true
    }
}
