import BookModel

extension Facts {
    /// Leaves out what hidden lines declare or do, because a diagram is also shown where they
    /// cannot be.
    ///
    /// A hidden type that plays a role keeps an empty box, if the visible code names it.
    func withoutHiddenCode(of samples: [CodeSample], for pattern: VerifiedPattern?) -> Facts {
        guard samples.contains(where: { !$0.hiddenLines.isEmpty }) else { return self }
        let hidden = HiddenCode(in: samples)
        let players = Set(pattern?.roles.flatMap(\.types) ?? []).filter {
            !hidden.names.occur(in: $0)
        }
        var shown = self
        shown.declarations = declarations.compactMap { declaration in
            let isKept =
                declaration.kind == .topLevel || players.contains(declaration.name)
                || !hidden.contains(declaration.span)
            return isKept ? hidden.removed(from: declaration) : nil
        }
        return shown
    }
}

private struct HiddenCode {
    let names: HiddenNames
    private let lines: Set<SourceSpan>

    init(in samples: [CodeSample]) {
        func lines(areHidden: Bool) -> [SourceSpan] {
            samples.flatMap { sample in
                sample.code.lineRanges.enumerated().filter {
                    sample.hiddenLines.contains($0.offset) == areHidden
                }
                .map { Self.line(of: sample.code.span(of: $0.element)) }
            }
        }
        names = HiddenNames(in: samples)
        // Two samples may include one file, and each show another part of it.
        self.lines = Set(lines(areHidden: true)).subtracting(lines(areHidden: false))
    }

    func contains(_ span: SourceSpan) -> Bool { lines.contains(Self.line(of: span)) }

    func removed(from declaration: Declaration) -> Declaration {
        var shown = declaration
        shown.supertypes.removeAll { contains($0.span) || names.occur(in: $0.value) }
        shown.members.removeAll { $0.kind != .statements && contains($0.span) }
        for index in shown.members.indices { removeHiddenParts(of: &shown.members[index]) }
        return shown
    }

    /// A signature may have several lines, and its parts have no positions of their own.
    private func removeHiddenParts(of member: inout Member) {
        member.actions.removeAll { contains($0.span) }
        member.parameters.removeAll {
            names.occur(in: $0.name) || names.occur(in: $0.type.spelling)
        }
        if names.occur(in: member.type?.spelling ?? "") { member.type = nil }
    }

    private static func line(of span: SourceSpan) -> SourceSpan {
        SourceSpan(file: span.file, line: span.start.line)
    }
}
