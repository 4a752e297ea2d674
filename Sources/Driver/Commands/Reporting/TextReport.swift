import BookModel

/// Findings in the compiler's form, each with its source line and a caret.
struct TextReport {
    /// A paragraph is often one line; only this much of it is shown on each side of the caret.
    private static let contextWidth = 60

    var usesColour = false

    func text(for finding: ShownFinding) -> String {
        let severity = styled(
            "\(finding.severity.rawValue):", finding.severity == .error ? .error : .warning)
        let rule = styled("[\(finding.rule.rawValue)]", .faint)
        let place = styled(finding.place.description.printable + ":", .bold)
        return "\(place) \(severity) \(finding.message.printable) \(rule)\n" + detail(of: finding)
    }

    /// What follows a finding's first line.
    func detail(of finding: ShownFinding) -> String {
        var text = excerpt(at: finding.place)
        for note in finding.notes {
            let message = note.message.printableLines.joined(separator: "\n    ")
            let place = note.place.map { $0.description.printable + ": " } ?? "  "
            text += "\(place)\(styled("note:", .bold)) \(message)\n"
        }
        if let fix = finding.fix { text += "  \(styled("fix:", .fix)) \(fix.message.printable)\n" }
        return text
    }

    private func excerpt(at place: ShownFinding.Place) -> String {
        let line = place.sourceLine
        guard !line.isEmpty else { return "" }
        let caret = min(place.start.column - 1, line.count)
        let first = line.count <= 2 * Self.contextWidth ? 0 : max(0, caret - Self.contextWidth)
        let shown = first..<min(line.count, first + 2 * Self.contextWidth)
        let (before, after) = (
            shown.lowerBound > 0 ? "…" : "", shown.upperBound < line.count ? "…" : ""
        )
        let end =
            place.end.line == place.start.line
            ? min(max(caret, place.end.column - 1), shown.upperBound) : caret
        let indent = line[first..<caret].reduce(into: "") { indent, scalar in
            for _ in 0..<Self.width(of: scalar) { indent += scalar == "\t" ? "\t" : " " }
        }
        let width = line[caret..<end].map(Self.width).reduce(0, +)
        let marks = styled("^" + String(repeating: "~", count: max(0, width - 1)), .fix)
        let source = String(String.UnicodeScalarView(line[shown])).printable
        let number = String(place.start.line)
        func row(_ margin: String, _ text: String) -> String {
            "  \(styled(margin + " |", .faint)) \(text)\n"
        }
        return row(number, before + source + after)
            + row(
                String(repeating: " ", count: number.count),
                (before.isEmpty ? "" : " ") + indent + marks)
    }

    /// The cells that a terminal gives a character.
    private static func width(of scalar: Unicode.Scalar) -> Int {
        switch scalar.value {
        case ..<0x80: 1
        case 0x1100...0x115F, 0x2E80...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60, 0x20000...0x3FFFD:
            2
        default:
            scalar.properties.isEmojiPresentation ? 2 : scalar.properties.isGraphemeExtend ? 0 : 1
        }
    }

    private func styled(_ text: String, _ style: TerminalStyle) -> String {
        style.applied(to: text, if: usesColour)
    }
}
