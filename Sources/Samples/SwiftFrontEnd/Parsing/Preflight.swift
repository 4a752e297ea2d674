import ByteText
import SwiftScanner
import SwiftSyntax

/// Finds out whether the parser would get through long code in good time, by giving it short pieces
/// first.
///
/// After each fault the parser may search the rest of the code for a place to go on, so many faults
/// take quadratic time, and it cannot be interrupted. In a piece no search is long, and the faults
/// show what the whole would cost.
enum Preflight {
    /// These all count lexemes. Code this short is quick enough at its worst.
    private static let harmless = 1_000
    private static let piece = 256
    /// Parsed after a piece, so that the cut does not look like a fault in it.
    private static let margin = 64
    /// How many the parser may have to read again.
    private static let budget = 250_000

    /// Nothing if the code may be parsed; otherwise the offset at which its trouble starts.
    static func obstacle(in scan: Scan) -> Int? {
        let code = scan.code
        guard code.count > harmless else { return nil }
        var leadIn = LeadIn(scan)
        var firstFault: Int?
        var cost = 0
        // Tables and other generated code repeat themselves.
        var faultless = Set<[UInt8]>()
        for start in stride(from: 0, to: code.count, by: piece) {
            let lexemes = start..<min(start + piece, code.count)
            let own = scan.extent(of: lexemes)
            let before = leadIn.bytes
            let text =
                before
                + scan.bytes[scan.extent(of: start..<min(lexemes.upperBound + margin, code.count))]
            if !faultless.contains(text) {
                let offsets = SourceFileSyntax(parsing: text).faultOffsets
                let faults = offsets.map { $0 - before.count + own.lowerBound }.filter(own.contains)
                if faults.isEmpty { faultless.insert(text) }
                firstFault = firstFault ?? faults.min()
                cost += faults.count * (code.count - start)
            }
            if cost > budget, let firstFault {
                // Something missing is missed at the end of the line before.
                return scan.bytes.skipping(from: firstFault) { $0.isBlank || $0 == .lineFeed }
            }
            for index in lexemes { leadIn.add(index) }
        }
        return nil
    }
}

extension Scan {
    /// The bytes of these lexemes, with the blanks and comments before them.
    func extent(of lexemes: Range<Int>) -> Range<Int> {
        (code[at: lexemes.lowerBound - 1]?.range.upperBound ?? 0)..<code[lexemes.upperBound - 1]
            .range.upperBound
    }
}
