import BookModel
import SampleReader
import SwiftFrontEnd

extension FrontEnds {
    package static let swiftOnly = FrontEnds([SwiftFrontEnd()], guess: SwiftGuess())
}

/// A chapter's code blocks, read and checked. It knows just enough Markdown: fences, under any
/// prefix, and comments.
package struct CheckedChapter {
    package let markdown: String
    package let samples: [CodeSample]
    package let programs: ChapterPrograms
    package let findings: [Diagnostic]
    package let report: SyntaxReport

    /// The checks of `matter` are all that there are.
    package init(
        _ markdown: String, matter: FrontMatter, frontEnds: FrontEnds = .swiftOnly,
        wantsFacts: Bool = false
    ) {
        self.markdown = markdown
        let read = SampleReader.read(
            Self.blocks(in: markdown), checks: matter.checks, frontEnds: frontEnds)
        let found = ProgramFinder(
            read.samples, matter: matter, checks: matter.checks, frontEnds: frontEnds
        ).find()
        (samples, programs) = (read.samples, found.programs)
        report = SyntaxCheck(samples, programs: programs, frontEnds: frontEnds).run(
            wantsFacts: wantsFacts)
        findings = (read.findings + found.findings + report.findings).sorted {
            $0.span.start < $1.span.start
        }
    }

    package init(
        _ markdown: String, unlabelled: CheckSettings.Unlabelled = .guess, depth: CheckDepth? = nil,
        readsTypes: Bool = false
    ) {
        var matter = FrontMatter()
        (matter.checks.unlabelled, matter.checks.depth) = (unlabelled, depth)
        self.init(markdown, matter: matter, wantsFacts: readsTypes)
    }

    /// One Swift fence, whose code starts on line 2.
    package init(swift code: String) {
        self.init(Self.fence(code))
    }

    package static func fence(_ code: String, _ info: String = "swift") -> String {
        "```\(info)\n\(code)\n```\n"
    }

    /// Each finding as `line rule`.
    package var summary: [String] { findings.map { "\($0.span.start.line) \($0.rule.rawValue)" } }

    /// The Markdown with every edit applied.
    package var fixed: String {
        var bytes = Array(markdown.utf8)
        let lineStarts = [0] + bytes.indices.filter { bytes[$0] == 10 }.map { $0 + 1 }
        func offset(_ place: SourcePosition) -> Int {
            lineStarts[place.line - 1] + place.column - 1
        }
        for edit in findings.flatMap({ $0.fix?.edits ?? [] }).sorted(by: {
            $0.span.start > $1.span.start
        }) {
            bytes.replaceSubrange(
                offset(edit.span.start)..<offset(edit.span.end), with: edit.replacement.utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A sample's tokens as `kind:text`.
    package func tokens(of index: Int = 0) -> [String] {
        let bytes = Array(samples[index].code.text.utf8)
        return report.tokens[index].map {
            "\($0.kind):\(String(decoding: bytes[$0.range], as: UTF8.self))"
        }
    }

    package static func blocks(in markdown: String) -> [CodeBlock] {
        var blocks: [CodeBlock] = []
        var open: CodeBlock?
        var (isInComment, followsCode) = (false, false)
        for (index, line) in markdown.utf8.split(separator: 10, omittingEmptySubsequences: false)
            .enumerated()
        {
            let rest = line.drop { $0 == 32 || $0 == 62 }
            let fence = rest.starts(with: "```".utf8) || rest.starts(with: "~~~".utf8)
            let place = SourcePosition(line: index + 1, column: line.count - rest.count + 1)
            if let column = open?.span.start.column {
                if fence, rest.dropFirst(3).allSatisfy({ $0 == 32 || $0 == 96 }), var block = open {
                    block.span.end = SourcePosition(line: place.line, column: line.count + 1)
                    blocks.append(block)
                    (open, followsCode) = (nil, true)
                } else {
                    let prefix = min(column, place.column) - 1
                    let text = String(decoding: line.dropFirst(prefix), as: UTF8.self) + "\n"
                    open?.code.append(
                        text, file: "a.md", at: SourcePosition(line: place.line, column: prefix + 1)
                    )
                }
            } else if isInComment || rest.starts(with: "<!--".utf8) {
                (isInComment, followsCode) = (!line.reversed().starts(with: ">--".utf8), false)
            } else if fence {
                let info = String(decoding: rest.dropFirst(3), as: UTF8.self)
                open = CodeBlock(
                    info: MappedText(
                        info, file: "a.md",
                        at: SourcePosition(line: place.line, column: place.column + 3)),
                    code: MappedText(), span: SourceSpan(file: "a.md", start: place, end: place),
                    followsCodeDirectly: followsCode)
                open?.opening = String(decoding: rest.prefix(3), as: UTF8.self)
            } else if !rest.isEmpty {
                followsCode = false
            }
        }
        return blocks
    }
}
