/// Connects the callouts in a chapter's samples to the numbered lists that explain them.
///
/// The list comes next after the sample. Only output, other fences that follow directly, and one
/// paragraph may stand between them. A list after a set of tabs serves all of the tabs.
package struct Callouts: Sendable {
    /// By sample: the callouts that have a list item, and the number of that list.
    package private(set) var bySample: [Int: (list: Int, comments: [CalloutComment])] = [:]
    /// The lists that explain callouts, numbered from 1, by their places.
    package private(set) var lists: [SourceSpan: Int] = [:]
    package private(set) var findings: [Diagnostic] = []

    private let samples: [CodeSample]
    private let comments: [[CalloutComment]]

    package init(in chapter: Chapter, samples: [CodeSample]) {
        self.samples = samples
        comments = samples.map(CalloutComment.all)
        guard comments.contains(where: { !$0.isEmpty }) else { return }
        for blocks in [chapter.blocks] + chapter.footnotes { reportNoList(for: read(blocks)) }
    }

    /// Returns the samples at the end of the blocks that have no list yet.
    private mutating func read(_ blocks: [Block]) -> [Int] {
        var (waiting, paragraphs) = ([Int](), 0)
        for block in blocks {
            var next: [Int] = []
            switch block.kind {
            case .code(let index) where samples.indices.contains(index):
                if samples[index].isOutput || samples[index].block.followsCodeDirectly {
                    waiting.append(index)
                    paragraphs = 0
                    continue
                }
                next = [index]
            case .paragraph where paragraphs == 0:
                paragraphs += 1
                continue
            case .tabs(let tabs):
                next = tabs.flatMap { read($0.blocks) }
            case .list(let list):
                if let start = list.start {
                    connect(waiting, to: start..<start + list.items.count, at: block.span)
                    waiting = []
                }
                for item in list.items { reportNoList(for: read(item.blocks)) }
            case .quote(let blocks), .aside(_, _, let blocks):
                reportNoList(for: read(blocks))
            case .fold(let fold):
                reportNoList(for: read(fold.blocks))
            case .definitions(let definitions):
                for definition in definitions { reportNoList(for: read(definition.blocks)) }
            default:
                break
            }
            reportNoList(for: waiting)
            (waiting, paragraphs) = (next, 0)
        }
        return waiting
    }

    private mutating func connect(_ waiting: [Int], to items: Range<Int>, at span: SourceSpan) {
        for sample in waiting {
            var explained: [CalloutComment] = []
            for comment in comments[sample] {
                guard let missing = comment.numbers.first(where: { !items.contains($0) }) else {
                    explained.append(comment)
                    continue
                }
                report(
                    comment, in: sample, "the list after this sample has no item \(missing)",
                    fix: "add item \(missing) to the list, or remove the callout")
            }
            guard !explained.isEmpty else { continue }
            let list = lists[span] ?? lists.count + 1
            lists[span] = list
            bySample[sample] = (list, explained)
        }
    }

    private mutating func reportNoList(for waiting: [Int]) {
        for sample in waiting {
            guard let comment = comments[sample].first(where: \.isWholeComment) else { continue }
            report(
                comment, in: sample, "no numbered list follows this sample",
                fix: "explain the callouts in a numbered list directly after the sample")
        }
    }

    /// A comment that has other words may end in `<1>` by chance, so it is not reported.
    private mutating func report(
        _ comment: CalloutComment, in sample: Int, _ cause: String, fix: String
    ) {
        guard comment.isWholeComment else { return }
        findings.append(
            Diagnostic(
                .markupShown, "this callout is shown as it is written: \(cause)",
                at: samples[sample].code.span(of: comment.range), fix: Fix(fix)))
    }
}
