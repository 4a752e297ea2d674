import BookModel

/// Compares what `output` fences say with what was printed, and works out what `--update` would
/// write.
struct FenceComparison {
    private let fences: [CodeBlock]
    private let expected: [String]
    private let printed: [String]
    /// What a program that fails on purpose wrote to standard error. The fence may end with some of
    /// it.
    private let errorOutput: [String]

    init(_ fences: [CodeBlock], printed: [String], errorOutput: [String]) {
        self.fences = fences
        expected = fences.map(\.code.text).joined().printedLines
        self.printed = printed
        self.errorOutput = errorOutput
    }

    /// Nil if they agree. `sample` is where the code that printed it is.
    func finding(for sample: SourceSpan, readSource: (String) -> String?) -> Diagnostic? {
        let quoted = expected.reversed().prefix(while: isInErrorOutput)
        if (0...quoted.count).contains(where: {
            OutputPattern(expected.dropLast($0)).matches(printed)
        }) {
            return nil
        }

        let errorMessage = expected.suffix(quoted.prefix { !printed.contains($0) }.count)
        let updated =
            OutputPattern(expected.dropLast(errorMessage.count)).updated(to: printed) + errorMessage
        let holder = fences[0].sourceFile == nil ? "fence" : "file"
        return Diagnostic(
            .sampleOutput,
            "the sample does not print what this \(holder) says",
            at: fences[0].span,
            notes: [
                LineDiff.note(expected: expected, printed: updated),
                Diagnostic.Note("the sample", at: sample),
            ],
            fix: fix(writing: updated, readSource: readSource))
    }

    /// A very short text occurs in most messages by chance, so it must match a whole line, or all
    /// that follows a colon.
    private func isInErrorOutput(_ line: String) -> Bool {
        let pattern = LinePattern(line)
        guard (1...3).contains(line.count), !pattern.isGap else {
            return errorOutput.contains(where: pattern.occurs)
        }
        return errorOutput.contains { $0 == line || $0.hasSuffix(": " + line) }
    }

    private func fix(writing lines: [String], readSource: (String) -> String?) -> Fix {
        guard fences.count == 1 else {
            return .byHand("cannot tell which of several fences a line belongs to")
        }
        guard !lines.isEmpty else {
            return .byHand("never empties a fence, and the sample printed nothing")
        }
        guard !losesErrorMessage(lines) else {
            return .byHand(
                "keeps the error message at the end, and the sample now fails with another")
        }
        guard
            let edit = readSource(fences[0].span.file).flatMap({
                fences[0].edit(replacingCodeWith: lines, in: $0)
            })
        else { return .byHand("rewrites no fence that has an include or is not closed") }
        return Fix("if the sample is right, run 'patternbook test --update'", edits: [edit])
    }

    /// The last line is taken for an error message if nothing that was printed replaces it, or if
    /// it has a word such as "error".
    private func losesErrorMessage(_ lines: [String]) -> Bool {
        guard !errorOutput.isEmpty, let last = expected.last, !lines.contains(last) else {
            return false
        }
        return expected.count > lines.count
            || last.contains(/(?i)error|exception|panic|fatal|fail|assert/)
    }
}

extension Fix {
    fileprivate static func byHand(_ reason: String) -> Fix {
        Fix("if the sample is right, fix this by hand: '--update' " + reason)
    }
}

extension [Diagnostic] {
    /// A fence that holds for several tabs is rewritten once, and only if all of them print the
    /// same.
    mutating func keepOnlyAgreedUpdates(ofShared fences: [(key: SourceSpan, value: Int)]) {
        for (fence, tabs) in fences {
            let updates = indices.filter {
                self[$0].span == fence && self[$0].fix?.edits.isEmpty == false
            }
            let isAgreed =
                Set(updates.map { self[$0].fix }).count == 1
                && Set(updates.map { self[$0].notes }).count >= tabs
            for index in updates.dropFirst(isAgreed ? 1 : 0) {
                if isAgreed {
                    self[index].fix?.edits = []
                } else {
                    self[index].fix = .byHand(
                        "rewrites the output of several tabs only if all of them print the same")
                }
            }
        }
    }
}
