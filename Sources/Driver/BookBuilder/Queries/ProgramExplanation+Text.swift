import BookModel
import PatternChecker

extension ProgramExplanation {
    /// `shown` gives a file's name as the reader should see it.
    package func text(shown: (String) -> String) -> String {
        func place(_ span: SourceSpan?) -> String {
            span.map { " (\(shown($0.file)):\($0.start.line))" } ?? ""
        }
        var blocks = claims.flatMap { Self.blocks(of: $0, place: place) }
        if blocks.isEmpty { blocks = ["This code claims no pattern."] }
        let others = otherPatterns.map { verdict in
            let roles = verdict.roles.map {
                "\($0.name): \($0.players.map(\.name).joined(separator: ", "))"
            }
            return "\(verdict.pattern.value) (\(roles.joined(separator: "; ")))"
        }
        blocks.append(
            Self.block(
                "It \(claims.isEmpty ? "" : "also ")has the structure of", others))
        return blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private static func blocks(of claim: ProgramExplanation.Claim, place: (SourceSpan?) -> String)
        -> [String]
    {
        let verdict = claim.verdict
        let outcomes: [ClaimVerdict.Kind: String] = [
            .holds: "holds", .flawed: "has the right structure, but has a flaw",
            .mismatch: "does not hold",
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
