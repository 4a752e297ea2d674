import BookModel
import SequenceAlgorithms

/// Reports each request of a chapter or a fence that no stage will act on. So if there is no
/// finding, everything that was asked for was checked.
struct RequestAudit {
    let samples: [CodeSample]
    let matter: FrontMatter
    let frontEnds: FrontEnds
    let checkedLanguages: Set<String>
    let found: ChapterPrograms

    func findings(about groups: [SampleGroup]) -> [Diagnostic] {
        groups.flatMap { unreadable($0) + overruled(in: $0) } + blockedLanguages
            + unmetChapterRequests
            + unusedTestSettings + unusedRoles + uncomparedFailureTexts
            + misspeltGroups + groups.flatMap(unusedStepAttributes)
            + samples.compactMap(undrawnMarks)
    }

    // MARK: What cannot be checked

    private func unreadable(_ group: SampleGroup) -> [Diagnostic] {
        guard group.asksForCheck, !group.shown.isEmpty else { return [] }
        let frontEnd = frontEnds[group.first.language]
        return group.members.compactMap { index in
            let asked = samples[index].attributes.requests
            // To compile or run takes no parser.
            let isTested = samples[index].attributes.depth.map { $0 != .syntax } ?? false
            let unmet = asked.filter { word in
                let needsRecipe = isTested && ["fails", "compile", "run"].contains(word)
                return needsRecipe
                    ? frontEnd?.language.isRunnable != true
                    : frontEnd == nil || frontEnd?.obstacle != nil
            }
            guard !unmet.isEmpty else { return nil }
            let obstacle = obstacle(for: samples[index])
            let words = unmet.map { "'\($0)'" }.listed("and") + (unmet.count == 1 ? " is" : " are")
            return Diagnostic(
                .sampleUnchecked, "\(words) not checked: \(obstacle.reason)",
                at: samples[index].span,
                fix: Fix(obstacle.remedy))
        }
    }

    private func obstacle(for sample: CodeSample) -> Obstacle {
        guard let frontEnd = frontEnds[sample.language] else {
            let names = frontEnds.all.map(\.language.name)
            let suggestion =
                sample.language == "text"
                ? nil : sample.language.suggestion(among: names.filter { $0.count > 4 })
            return Obstacle(
                reason: sample.language == "text"
                    ? "this fence is plain text" : "patternbook cannot read '\(sample.language)'",
                remedy: suggestion
                    ?? "take that away, or label the fence with one of: "
                    + names.joined(separator: ", "))
        }
        return frontEnd.obstacle
            ?? Obstacle(
                reason: "patternbook has no recipe for running \(frontEnd.language.title)",
                remedy: "take that away")
    }

    /// Once for each language that the settings ask for and this machine cannot parse.
    private var blockedLanguages: [Diagnostic] {
        let blocked = found.programs.filter {
            !$0.isChecked && checkedLanguages.contains($0.language)
        }
        return blocked.distinct(by: \.language).compactMap { program in
            guard let frontEnd = frontEnds[program.language], let obstacle = frontEnd.obstacle
            else { return nil }
            return Diagnostic(
                .sampleUnchecked,
                "this chapter's \(frontEnd.language.title) is not checked: \(obstacle.reason)",
                at: samples[program.samples[0]].span, fix: Fix(obstacle.remedy))
        }
    }

    private var unmetChapterRequests: [Diagnostic] {
        var asked: [String] = []
        if matter.pattern != nil,
            found.wholes.contains(where: { $0.samples.isEmpty && !$0.isChecked })
        {
            asked.append("pattern")
        }
        if !found.programs.contains(where: { checkedLanguages.contains($0.language) }) {
            if matter.checks.smells == .all { asked.append("smells") }
            if matter.checks.depth ?? .syntax != .syntax { asked.append("samples") }
        }
        guard !asked.isEmpty else { return [] }
        let others = found.programs.map { samples[$0.samples[0]] }.filter {
            $0.isCode && !checkedLanguages.contains($0.languageName)
        }
        guard let sample = others.first(where: { frontEnds[$0.language] != nil }) ?? others.first
        else { return [] }
        let remedy =
            frontEnds[sample.language] == nil
            ? "patternbook cannot read '\(sample.language)'; take that out of the front matter"
            : "add 'checked-languages: [\(sample.languageName)]' to the front matter or to book.yml"
        return asked.map { key in
            Diagnostic(
                .sampleUnchecked,
                "this chapter's '\(key)' is not checked: it has no sample in a checked language",
                at: matter.places[key] ?? sample.span, fix: Fix(remedy))
        }
    }

    /// Only a compiler or a program has a message to compare.
    private var uncomparedFailureTexts: [Diagnostic] {
        found.programs.filter { $0.depth == .syntax && !$0.isStep(among: samples) }.compactMap(
            \.failing
        ).compactMap { index in
            samples[index].attributes.failureTexts.first.map { text in
                Diagnostic(
                    .sampleUnchecked,
                    "'\(text)' is not checked: this sample is neither compiled nor run",
                    at: samples[index].span, fix: Fix("add 'compile' or 'run'"))
            }
        }
    }

    // MARK: What has no effect

    private func overruled(in group: SampleGroup) -> [Diagnostic] {
        guard group.asksForCheck else { return [] }
        let shown = group.shown
        let sound = shown.filter { !samples[$0].attributes.fails }
        let depth = group.askedDepth(among: group.members.filter { !samples[$0].attributes.fails })
        return group.members.compactMap { index in
            let (sample, attributes) = (samples[index], samples[index].attributes)
            if attributes.isIgnored, !sample.isOverLimit, sound.isEmpty {
                // `fails` still tells the reader so, and a depth holds for members that fail.
                let idle = attributes.requests.filter { $0 != "fails" && $0 != "syntax" }
                    .filter { shown.isEmpty || $0 != attributes.depth?.rawValue }
                return idle.first.map {
                    noEffect(
                        $0, "on a sample that is ignored", of: sample, fix: "remove it or 'ignore'")
                }
            }
            guard attributes.depth == .syntax, !attributes.fails, let depth, depth != .syntax else {
                return nil
            }
            return noEffect(
                "syntax", "in a group that is marked '\(depth)'", of: sample,
                fix: "take the sample out of the group, or mark it 'ignore'")
        }
    }

    private var unusedTestSettings: [Diagnostic] {
        let tested = found.programs.filter { $0.depth != .syntax || $0.isStep(among: samples) }.map(
            \.language)
        let isIdle = [
            "timeout": tested.isEmpty, "editions": tested.isEmpty,
            "swift-version": !tested.contains(frontEnds.primary.name),
        ]
        return isIdle.filter(\.value).keys.compactMap { key in
            matter.places[key].map {
                .ignored(key, because: "no sample that it is for is compiled or run", at: $0)
            }
        }
    }

    /// A program follows one other, and only a step has anything to remove.
    private func unusedStepAttributes(in group: SampleGroup) -> [Diagnostic] {
        let members = group.shown.map { samples[$0] }
        let base = members.lazy.compactMap(\.attributes.after).first?.value
        return members.compactMap { sample in
            if let other = sample.attributes.after?.value, let base, other != base {
                return noEffect(
                    "after=\(other)", "in a group that follows '\(base)'", of: sample,
                    fix: "take the sample out of the group")
            }
            return base != nil || sample.attributes.removes.isEmpty
                ? nil : noEffect("removes", "without 'after'", of: sample, fix: "add after=NAME")
        }
    }

    private var unusedRoles: [Diagnostic] {
        let given = samples.compactMap(\.attributes.roles) + [matter.roles].compactMap(\.self)
        guard !given.isEmpty else { return [] }
        let claims = (found.programs + found.wholes).flatMap(\.claims)
        let used = Set(claims.compactMap(\.roles?.value))
        return given.filter { !used.contains($0.value) }.map { roles in
            Diagnostic(
                roles == matter.roles ? .settingIgnored : .fenceAttribute,
                "these roles have no effect: no claim of a pattern takes them", at: roles.span,
                fix: Fix("put all of a claim's roles beside its 'pattern'"))
        }
    }

    /// A group of one is harmless, unless it was meant to join another.
    private var misspeltGroups: [Diagnostic] {
        let groups = Dictionary(grouping: samples.filter { $0.attributes.group != nil }) {
            $0.attributes.group ?? ""
        }
        let shared = groups.filter { $0.value.count > 1 }.keys.sorted().prefix(100)
        return groups.filter { $0.value.count == 1 }.compactMap { name, members in
            // `step1` and `step2` differ on purpose.
            guard name.count > 4, name.last?.isLetter == true,
                let meant = shared.first(where: {
                    $0.last == name.last && $0.editDistance(to: name) == 1
                })
            else { return nil }
            return noEffect(
                "group=\(name)", "as no other sample is in that group", of: members[0],
                fix: "did you mean '\(meant)'?")
        }
    }

    private func undrawnMarks(on sample: CodeSample) -> Diagnostic? {
        guard sample.isDiagram else { return nil }
        let attributes = sample.attributes
        let marks = attributes.markedLines + attributes.insertedLines + attributes.deletedLines
        guard attributes.showsLineNumbers || !marks.isEmpty || attributes.diffBase != nil else {
            return nil
        }
        return Diagnostic(
            .fenceAttribute,
            "line numbers, marks and 'diff' have no effect on a fence that is drawn",
            at: sample.infoSpan, fix: Fix("remove them, or add 'ignore' to show the source instead")
        )
    }

    private func noEffect(_ attribute: String, _ cause: String, of sample: CodeSample, fix: String)
        -> Diagnostic
    {
        Diagnostic(
            .fenceAttribute, "'\(attribute)' has no effect \(cause)", at: sample.infoSpan,
            fix: Fix(fix))
    }
}

extension CodeSample {
    fileprivate var infoSpan: SourceSpan { block.info.span(of: 0..<block.info.text.utf8.count) }
}
