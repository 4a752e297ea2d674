import BookModel

/// Merges a fence's attributes with those of the `<!-- patternbook: ... -->` comments that apply to
/// it.
///
/// The nearest wins: the fence, then the comments above it, then those above its headings.
struct CommentAttributes {
    /// These describe a program's structure, so above a heading they make one program of the
    /// section.
    private static let structural: Set = ["pattern", "roles", "smell", "diagram", "after"]
    private static let requests = structural.union(["fails", "depth", "source", "after", "removes"])
    /// Words that set the same thing, so that one overrides the other.
    private static let sharedKeys = [
        "syntax": "depth", "compile": "depth", "run": "depth", "filename": "title",
    ]

    /// The sections' comments in order of appearance, and whether each has reached a sample.
    private var sections: [(comment: MappedText, isUsed: Bool)] = []
    private var sectionIndices: [SourceSpan: Int] = [:]

    var findings: [Diagnostic] {
        sections.filter {
            !$0.isUsed && FenceInfo.words(of: $0.comment.text).contains { !$0.isWaiver }
        }.map {
            .unusedSectionComment(
                $0.comment, because: "its section has no sample that patternbook can read")
        }
    }

    /// All of a sample's attributes except `pattern=none`, which is noted in the sample.
    ///
    /// The words that it inherits are appended to its block's `info`, where every range points.
    mutating func words(of sample: inout CodeSample, own: [FenceInfo.Word], isReadable: Bool)
        -> [FenceInfo.Word]
    {
        var words = own
        for comment in sample.block.comments {
            let added = Self.notOverridden(FenceInfo.words(of: comment.text), by: words)
            words += Self.append(added, of: comment, to: &sample.block.info)
        }
        for comment in sample.block.sectionComments {
            let added = inherited(from: comment, by: sample, nearer: words, isReadable: isReadable)
            words += Self.append(added, of: comment, to: &sample.block.info)
        }
        sample.waivesTitleClaim = words.contains(where: \.isWaiver)
        return sample.waivesTitleClaim ? words.filter { !$0.isWaiver } : words
    }

    /// Output and drawings inherit nothing, and a shell command or a JSON file inherits no check.
    private mutating func inherited(
        from comment: MappedText, by sample: CodeSample, nearer: [FenceInfo.Word], isReadable: Bool
    ) -> [FenceInfo.Word] {
        let index = index(of: comment)
        let written = FenceInfo.words(of: comment.text)
        guard sample.isCode else { return [] }
        if isReadable || !written.contains(where: Self.isRequest) { sections[index].isUsed = true }

        let keys = Set(nearer.map(Self.key))
        var words = Self.notOverridden(written, by: nearer)
        if !isReadable || keys.contains("ignore") { words.removeAll(where: Self.isRequest) }
        // A sample that is wrong on purpose, or has a claim of its own, is no part of the
        // section's.
        if !keys.isDisjoint(with: ["fails", "smell", "pattern", "after"]) {
            words.removeAll(where: Self.isStructural)
        }
        if let claim = words.first(where: Self.isStructural),
            !(nearer + words).contains(where: { $0.name == "group" })
        {
            words.append(
                FenceInfo.Word(name: "group", value: "section-\(index + 1)", range: claim.range))
        }
        return words
    }

    private mutating func index(of comment: MappedText) -> Int {
        if let index = sectionIndices[comment.wholeSpan] { return index }
        sectionIndices[comment.wholeSpan] = sections.count
        sections.append((comment, false))
        return sections.count - 1
    }

    private static func notOverridden(_ words: [FenceInfo.Word], by nearer: [FenceInfo.Word])
        -> [FenceInfo.Word]
    {
        var keys = Set(nearer.map(key))
        if nearer.contains(where: isRequest) { keys.insert("ignore") }
        return words.filter { !keys.contains(key(of: $0)) }
    }

    private static func append(
        _ words: [FenceInfo.Word], of comment: MappedText, to info: inout MappedText
    )
        -> [FenceInfo.Word]
    {
        words.map { word in
            let place = comment.span(of: word.range)
            info.append(" ", file: place.file, at: place.start)
            var moved = word
            moved.range = info.text.utf8.count..<info.text.utf8.count + word.range.count
            info.append(comment[word.range])
            return moved
        }
    }

    private static func key(of word: FenceInfo.Word) -> String {
        sharedKeys[word.name] ?? word.name
    }

    private static func isRequest(_ word: FenceInfo.Word) -> Bool {
        requests.contains(key(of: word)) && !word.isWaiver
    }

    private static func isStructural(_ word: FenceInfo.Word) -> Bool {
        structural.contains(word.name) && !word.isWaiver
    }
}

extension FenceInfo.Word {
    fileprivate var isWaiver: Bool { name == "pattern" && value == "none" }
}
