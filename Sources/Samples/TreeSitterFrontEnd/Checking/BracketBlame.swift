import BookModel
import ByteText

/// Says which bracket is the odd one out.
///
/// Counting blames the outermost one, which may be pages from the mistake. Indentation shows what
/// the author meant.
struct BracketBlame {
    private let outline: Outline
    private let brackets: Brackets
    private let unopened: [Int]
    /// Where the parser stopped.
    private let stop: Int
    private var bytes: [UInt8] { outline.bytes }

    init(_ sketch: Sketch, stop: Int) {
        self.stop = stop
        outline = sketch.outline
        brackets = sketch.brackets
        unopened = sketch.missingStart.isEmpty ? brackets.unopened : []
    }

    /// For code that lacks nothing but closers at its end, if they are all braces.
    var unclosedBrace: SyntaxFault? {
        guard let innermost = brackets.unclosed.last,
            brackets.unclosed.allSatisfy({ bytes[$0] == "{" })
        else {
            return nil
        }
        let opener = culprit(for: innermost)
        let missing = brackets.unclosed.count == 1 ? "'}'" : "\(brackets.unclosed.count) braces"
        return SyntaxFault(
            "this '{' is never closed, in this sample or a later one", at: opener..<opener + 1,
            rule: .sampleUnclosed,
            fix: "add the missing \(missing), or end the sample with '...'")
    }

    var oddOneOut: SyntaxFault? {
        guard let odd = (brackets.mismatched + unopened + brackets.unclosed.suffix(1)).min() else {
            return nil
        }
        if let closer = bytes[odd].closer {
            let opener = culprit(for: bytes[odd] == "{" ? odd : innermost(within: odd))
            return SyntaxFault(
                "this '\(bytes[odd].character)' is never closed", at: opener..<opener + 1,
                fix: "add the missing '\(closer.character)'")
        }
        let closer = surplus(for: odd)
        return SyntaxFault(
            "this '\(bytes[odd].character)' closes nothing", at: closer..<closer + 1,
            fix:
                "remove it, or add the '\(bytes[odd].opener?.character ?? "")' that it should close"
        )
    }

    /// The last bracket of its kind that was open where the parser stopped.
    private func innermost(within opener: Int) -> Int {
        let open = brackets.pairs.first { pair in
            (opener..<max(opener, stop)).contains(pair.opener) && pair.closer > stop
                && bytes[pair.opener] == bytes[opener]
        }
        return open?.opener ?? opener
    }

    /// The first bracket inside `opener` that took a closer meant for an outer one; else `opener`
    /// itself.
    private func culprit(for opener: Int) -> Int {
        let thief = brackets.pairs.first { pair in
            pair.opener > opener && bytes[pair.opener] == bytes[opener]
                && outline.startsLine(pair.closer)
                && outline.indentation(at: pair.closer) < outline.indentation(at: pair.opener)
                && outline.indentation(at: pair.closer) < statementIndentation(at: pair.opener)
        }
        return thief?.opener ?? opener
    }

    /// The first closer before `stray` that stands deeper than the opener that it took; else
    /// `stray` itself.
    private func surplus(for stray: Int) -> Int {
        let thief = brackets.pairs.first { pair in
            pair.closer < stray && bytes[pair.closer] == bytes[stray]
                && outline.startsLine(pair.closer)
                && outline.indentation(at: pair.closer) > outline.indentation(at: pair.opener)
        }
        return thief?.closer ?? stray
    }

    /// A brace after wrapped parameters belongs to the line on which they start.
    private func statementIndentation(at opener: Int) -> Int {
        let lineStart = bytes.line(at: opener).lowerBound
        let wrapped = brackets.pairs.last {
            $0.opener < lineStart && (lineStart..<opener).contains($0.closer)
        }
        return outline.indentation(at: wrapped?.opener ?? opener)
    }
}
