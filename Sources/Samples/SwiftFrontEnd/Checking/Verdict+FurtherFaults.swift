import BookModel
import ByteText
import SwiftScanner

extension Verdict {
    private static let mostFaults = 5
    /// Each further fault costs more parses, so a long or badly broken sample shows its faults one
    /// run at a time.
    private static let mostBytes = 16 << 10
    private static let mostParserFaults = 50

    /// The first fault, and those that are still there when the statements that have the earlier
    /// ones are taken out.
    var faults: [SyntaxFault] {
        guard let fault else { return [] }
        guard fault.rule == .sampleSyntax, !isForeign, scan.bytes.count <= Self.mostBytes,
            parse.faultCount <= Self.mostParserFaults
        else { return [fault] }
        return sequence(first: self) { $0.withoutFaultyStatement }.prefix(Self.mostFaults)
            .compactMap(\.fault)
    }

    /// Nothing unless what is left has a mistake of its own.
    private var withoutFaultyStatement: Verdict? {
        guard let fault, let statement = scan.statement(at: fault.range.lowerBound) else {
            return nil
        }
        var bytes = scan.bytes
        bytes.overwrite(statement.range)
        let rest = Verdict(bytes)
        guard !rest.isForeign, let next = rest.fault, next.rule == .sampleSyntax else { return nil }
        return next.range.lowerBound > statement.endOfSameMistake ? rest : nil
    }
}

extension Scan {
    /// The whole lines of the statement that starts on the line of `offset`, if it is plain where
    /// that ends. Trouble up to `endOfSameMistake` is more likely the same mistake than another.
    fileprivate func statement(at offset: Int) -> (range: Range<Int>, endOfSameMistake: Int)? {
        let lines = lines
        guard let first = lines.lastIndex(where: { code[$0.startIndex].lineStart <= offset }) else {
            return nil
        }
        let head = code[lines[first].startIndex]
        if let before = code[at: lines[first].startIndex - 1], !before.endsOperand,
            before.text != "{"
        {
            return nil
        }
        var depth = 0
        for line in lines[first...] {
            for lexeme in line where lexeme.isBrace {
                depth += lexeme.kind == .opener ? 1 : -1
                if depth < 0 { return nil }
            }
            guard depth == 0 else { continue }
            guard let last = line.last, last.endsOperand, let next = code[at: line.endIndex],
                next.kind == .word,
                next.indentation == head.indentation
            else { return nil }
            let startsAfresh =
                Vocabulary.declarations.contains(next.text)
                || Vocabulary.modifiers.contains(next.text)
            let end = last.range.upperBound
            return (
                head.lineStart..<end,
                startsAfresh ? end : bytes.lineEnd(from: next.range.lowerBound)
            )
        }
        return nil
    }
}
