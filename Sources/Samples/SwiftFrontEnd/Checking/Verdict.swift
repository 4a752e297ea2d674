import BookModel
import SwiftScanner

/// Whether some code passes, allowing for how books abbreviate, and if not, what is wrong with it.
struct Verdict {
    /// The parse that made most sense of the code.
    let parse: Parse
    /// The first. See `faults` for more.
    let fault: SyntaxFault?
    private(set) var isForeign = false
    let scan: Scan

    /// Braces that are never closed do not prevent reading the rest.
    var isSound: Bool { fault == nil || fault?.rule == .sampleUnclosed }

    /// `bare` is a parse of these bytes with no scaffold, if there has been one.
    init(_ bytes: [UInt8], bare: Parse? = nil) {
        let scan = Scan(bytes)
        self.scan = scan
        let fragments = Fragments(scan)
        let brackets = OpenBlocks(scan, skipsFirstCloser: fragments.continuesBlock)
        let isSketch = scan.code.contains { $0.kind == .placeholder }
        var fault = scan.flaws.lazy.compactMap(SyntaxFault.init).first ?? brackets.mismatch
        let unclosed =
            fragments.endsWithOpeningLine && brackets.count == 1
            ? nil : brackets.unclosedBrace
        let scaffolds = brackets.closings.flatMap {
            fragments.scaffolds(closing: $0, end: bytes.count)
        }

        // The scanner may be wrong about a fault, so the code is still parsed once. More tries
        // would not help with a real fault.
        var failed: [Parse] = []
        for scaffold in scaffolds.prefix(isSketch || fault != nil ? 1 : .max) {
            let attempt = (scaffold.insertions.isEmpty ? bare : nil) ?? Parse(bytes, in: scaffold)
            guard attempt.isClean || isSketch && fault == nil && attempt.refusal == nil else {
                failed.append(attempt)
                continue
            }
            parse = attempt
            self.fault = unclosed
            return
        }

        var best = failed.first ?? bare ?? Parse(bytes)
        if best.refusal == .tooDeep {
            fault = SyntaxFault(.tooDeep)
        } else if !isSketch, let foreign = ForeignText(scan) {
            (fault, isForeign) = (foreign.fault, true)
        } else if fault == nil {
            // The scaffold in which the parser got furthest is most likely the intended context.
            let faulted = failed.compactMap { attempt in
                Self.firstFault(of: attempt, in: scan).map { (attempt, $0) }
            }
            if let (attempt, first) = faulted.max(by: { $0.1.offset < $1.1.offset }) {
                (best, fault) = (attempt, first.fault)
            }
        }
        parse = best
        self.fault = fault
    }

    private static func firstFault(of parse: Parse, in scan: Scan) -> (
        offset: Int, fault: SyntaxFault
    )? {
        guard let refusal = parse.refusal else {
            return parse.firstComplaint.map { ($0.offset, SyntaxFault($0, in: scan)) }
        }
        let fault = SyntaxFault(refusal)
        return (fault.range.lowerBound, fault)
    }
}
