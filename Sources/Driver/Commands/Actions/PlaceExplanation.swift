import BookBuilder
import BookModel
import PatternChecker

/// `patternbook explain FILE:LINE`.
struct PlaceExplanation {
    private let file: String
    private let line: Int
    private let console: Console

    /// Nil unless `subject` is a place. A column after the line, as findings have it, is ignored.
    init?(_ subject: String, console: Console) {
        guard let place = subject.wholeMatch(of: /(.+?):([0-9]+)(?::[0-9]+)?:?/),
            let line = Int(place.2)
        else {
            return nil
        }
        (file, self.line, self.console) = (String(place.1), line, console)
    }

    func text() throws -> String {
        let location = try BookLocation(path: console.absolute(file), named: file)
        guard let explanation = try Book(at: location, output: nil).explainProgram(atLine: line)
        else {
            let message =
                """
                there is no checked sample or claim at \(file):\(line); give a line inside a code \
                fence
                """
            throw UsageError(message: message, command: .explain)
        }
        func place(_ span: SourceSpan?) -> String {
            span.map { " (\(console.display(location.absolute($0.file))):\($0.start.line))" } ?? ""
        }
        var blocks = explanation.claims.flatMap { Self.blocks(of: $0, place: place) }
        if blocks.isEmpty { blocks = ["This code claims no pattern."] }
        let others = explanation.otherPatterns.map { verdict in
            let roles = verdict.roles.map {
                "\($0.name): \($0.players.map(\.name).joined(separator: ", "))"
            }
            return "\(verdict.pattern.value) (\(roles.joined(separator: "; ")))"
        }
        blocks.append(
            Self.block(
                "It \(explanation.claims.isEmpty ? "" : "also ")has the structure of", others))
        return blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private static func blocks(of claim: ProgramExplanation.Claim, place: (SourceSpan?) -> String)
        -> [String]
    {
        let verdict = claim.verdict
        let outcomes: [ClaimVerdict.Kind: String] = [
            .holds: "holds", .flawed: "has the right shape, but a flaw", .mismatch: "does not hold",
            .unverified: "cannot be verified",
        ]
        var heading =
            """
            The claim of \(claim.title)\(place(verdict.pattern.span)) \
            \(outcomes[verdict.kind] ?? "").
            """
        if let form = verdict.form {
            heading +=
                (verdict.kind.hasShape ? " It is written " : " The nearest form is the one ") + form
                + "."
        }
        let roles = verdict.roles.map { role in
            "\(role.name): "
                + role.players.map { $0.name + place($0.extent) }.joined(separator: ", ")
        }
        var failures: [String] = []
        for finding in claim.findings {
            failures.append(finding.message + place(finding.span))
            for note in finding.notes where note.span != verdict.pattern.span {
                failures.append("  " + note.message + place(note.span))
            }
            if let fix = finding.fix { failures.append("  fix: " + fix.message) }
        }
        return [
            heading, block("Roles", roles),
            block("What is met", verdict.proof.map { $0.sentence + place($0.span) }),
            block("What is wrong", failures),
        ]
    }

    private static func block(_ heading: String, _ lines: [String]) -> String {
        lines.isEmpty ? "" : ([heading + ":"] + lines.map { "  " + $0 }).joined(separator: "\n")
    }
}
