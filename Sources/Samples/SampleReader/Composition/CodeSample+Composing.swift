import BookModel

extension CodeSample {
    /// This sample with other code, which was put together from that of `sources`. A line that is
    /// hidden there is hidden here.
    func replacingCode(with code: MappedText, from sources: [CodeSample], frontEnd: any FrontEnd)
        -> CodeSample
    {
        let hidden = Set(
            sources.filter { !$0.hiddenLines.isEmpty }.flatMap { source in
                source.code.lineOrigins.enumerated().filter {
                    source.hiddenLines.contains($0.offset)
                }
                .map(\.element)
            })
        var sample = self
        // Even a sample with no code left has a place.
        sample.code = code.text.isEmpty ? self.code[0..<0] : code
        sample.elisions = frontEnd.elisions(in: code.text)
        let origins = hidden.isEmpty ? [] : code.lineOrigins
        sample.hiddenLines = Set(origins.indices.filter { hidden.contains(origins[$0]) })
        return sample
    }
}

extension [CodeSample] {
    /// The samples with all of `code` in the last, and none in the others.
    func replacingCode(with code: MappedText, from sources: [CodeSample], frontEnd: any FrontEnd)
        -> [CodeSample]
    {
        indices.map { index in
            self[index].replacingCode(
                with: index == count - 1 ? code : MappedText(), from: sources, frontEnd: frontEnd)
        }
    }
}

extension MappedText {
    /// The file and the line that each line ends in.
    fileprivate var lineOrigins: [SourceSpan] {
        lineRanges.map { line in
            let end = span(at: line.upperBound - 1)
            return SourceSpan(file: end.file, line: end.start.line)
        }
    }
}
