import BookModel

/// Which `output` fence holds for which of a chapter's samples. Both are indices into its samples.
package struct OutputPairing: Sendable {
    private static let commandLabels: Set = [
        "sh", "bash", "zsh", "fish", "shell", "console", "shell-session", "shellsession",
        "sh-session", "terminal",
        "powershell", "pwsh", "ps1", "cmd", "bat", "batch",
    ]

    private var fences: [Int: Int] = [:]
    /// The samples of each tab, for each set of tabs. A set comes after those inside it.
    private var tabSets: [[[Int]]] = []
    /// The samples that no prose or heading separates from the code before them.
    private var adjoining: Set<Int>

    package init(_ samples: [CodeSample], programs: ChapterPrograms, blocks: [Block]) {
        adjoining = Set(samples.indices.filter { samples[$0].block.followsCodeDirectly })
        guard samples.contains(where: \.isOutput) else { return }
        _ = read(blocks)
        for index in samples.indices where !samples[index].isOutput {
            fences[index] = fence(after: index, in: samples)
        }

        let running = Set(programs.programs.filter { $0.depth == .run }.flatMap(\.samples))
        for tabs in tabSets {
            guard let last = tabs.joined().max(), let shared = fence(after: last, in: samples)
            else { continue }
            for sample in tabs.compactMap({ $0.last(where: running.contains) })
            where fences[sample] == nil {
                fences[sample] = shared
            }
        }
    }

    package subscript(sample: Int) -> Int? { fences[sample] }

    /// The next code block if it is an `output` fence, passing over the commands that directly
    /// follow the sample.
    private func fence(after sample: Int, in samples: [CodeSample]) -> Int? {
        let next = samples.indices.dropFirst(sample + 1).first { index in
            !adjoining.contains(index) || !Self.commandLabels.contains(samples[index].language)
        }
        return next.flatMap { samples[$0].isOutput && !samples[$0].attributes.isIgnored ? $0 : nil }
    }

    /// Notes the tabs and the adjoining samples among these siblings, and returns all of the
    /// samples in them.
    private mutating func read(_ blocks: [Block]) -> [Int] {
        var (all, followsCode) = ([Int](), false)
        for block in blocks {
            var isCode = false
            switch block.kind {
            case .code(let sample):
                if followsCode { adjoining.insert(sample) }
                all.append(sample)
                isCode = true
            case .tabs(let tabs):
                let set = tabs.map { read($0.blocks) }
                if followsCode { adjoining.formUnion(set.joined()) }
                tabSets.append(set)
                all += set.joined()
                isCode = true
            case .quote(let inside), .aside(_, _, let inside): all += read(inside)
            case .fold(let fold): all += read(fold.blocks)
            case .list(let list): all += list.items.flatMap { read($0.blocks) }
            case .definitions(let definitions): all += definitions.flatMap { read($0.blocks) }
            default: break
            }
            followsCode = isCode
        }
        return all
    }
}
