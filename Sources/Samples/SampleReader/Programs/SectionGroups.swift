import BookModel

/// Under `groups: sections`, the samples of each section of a chapter.
package struct SectionGroups {
    private static let usualLevel = 2

    /// Indices into the chapter's samples, in every language.
    private(set) var sections: [[Int]] = [[]]

    /// A section starts at each heading of the second level or above. A heading that `claims` a
    /// pattern starts one at any level, and no deeper heading divides that. If `titleClaims`, the
    /// chapter is one section, apart from those headings.
    package init(of chapter: Chapter, titleClaims: Bool, claims: (Heading) -> Bool) {
        var claimLevel: Int?
        // Samples that follow a claimed subsection belong to the section around it again.
        var (outer, current) = (0, 0)
        for block in chapter.blocks {
            guard case .heading(let heading) = block.kind else {
                for case .code(let sample) in block.withDescendants.map(\.kind) {
                    sections[current].append(sample)
                }
                continue
            }
            if let level = claimLevel, heading.level > level { continue }
            claimLevel = claims(heading) ? heading.level : nil
            if heading.level <= Self.usualLevel, !titleClaims {
                outer = sections.count
                sections.append([])
            }
            current = outer
            if claimLevel != nil {
                current = sections.count
                sections.append([])
            }
        }
    }

    /// The samples of each section in each language. One that says where it belongs, or that is
    /// not to be taken as good code, stays apart.
    func groups(of samples: [CodeSample]) -> [[Int]] {
        sections.flatMap { section in
            let members = section.filter { index in
                let attributes = samples[index].attributes
                return samples[index].isCode && attributes.group == nil && attributes.after == nil
                    && attributes.smells.isEmpty && attributes.depth != .syntax
                    && !attributes.isIgnored
            }
            return Array(Dictionary(grouping: members) { samples[$0].languageName }.values)
        }
    }
}
