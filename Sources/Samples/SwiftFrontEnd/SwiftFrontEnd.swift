import BookModel
import SwiftScanner

/// Reads Swift with the toolchain's own parser.
///
/// A sample is parsed once, with its elisions blanked. Most need no more. Any other passage is
/// tried as a sketch or a fragment, and gets findings if it is neither.
package struct SwiftFrontEnd: FrontEnd {
    package let language = Language.swift
    package let obstacle: Obstacle? = nil
    package var dialect: CodeDialect { .swift }
    package var nameRules: NameRules? { .swift }

    package init() {}

    package func quotedRanges(in code: [UInt8]) -> [Range<Int>] {
        let scan = Scan(code)
        let quoted = scan.code.filter { $0.kind == .literal } + scan.comments
        return quoted.map(\.range).sorted { $0.lowerBound < $1.lowerBound }
    }

    package func elisions(in code: String) -> [Elision] {
        ElisionFinder.elisions(in: code)
    }

    package func maskedIfUnbalanced(_ sample: CodeSample) -> [UInt8]? {
        if Scan.hasBalancedBrackets(Array(sample.code.text.utf8)) { return nil }
        let (input, parse) = ParserInput.parsing(sample, at: 0)
        let scan = Scan(input.bytes)
        return parse?.isClean == true || ForeignText(scan) != nil ? nil : scan.masked
    }

    package func parses(_ samples: [CodeSample], insideBlocks: Int) -> Bool {
        let opening = Array(String(repeating: "do {\n", count: insideBlocks).utf8)
        return Verdict(opening + samples.flatMap { ParserInput.parsing($0, at: 0).input.bytes })
            .isSound
    }

    package func read(_ passage: [Int], of samples: [CodeSample], wantsFacts: Bool) -> Reading {
        let parsed = passage.map { ParserInput.parsing(samples[$0], at: $0) }
        let bare = parsed.count == 1 ? parsed[0].parse : nil
        if let bare, bare.isClean {
            let whole = Passage([parsed[0].input])
            return Reading(
                tokens: whole.tokens(from: bare), facts: wantsFacts ? whole.facts(from: bare) : nil,
                parsesAsWritten: true)
        }
        let judgement = Judgement(parsed.map(\.input), bare: bare)
        let (whole, parse) = (judgement.passage, judgement.verdict.parse)
        return Reading(
            findings: judgement.findings, tokens: whole.tokens(from: parse),
            facts: wantsFacts ? whole.facts(from: parse) : nil, parsesAsWritten: false)
    }
}
