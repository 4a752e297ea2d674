import BookModel

/// A line of the contents whose chapter has been found, whichever kind of list it came from.
struct ListedChapter: Sendable {
    var kind: ContentsEntry.Kind
    /// An index into the analysed chapters.
    var chapter: Int?
    var label = ""
    /// Where a label leads out of the book.
    var url: String?
    var isNumbered = false
    var children: [ListedChapter] = []
}

extension [ListedChapter] {
    /// In reading order.
    var chapters: [Int] {
        flatMap { ($0.chapter.map { [$0] } ?? []) + $0.children.chapters }
    }

    /// Without the labels of these chapters, so that their own titles are shown.
    func unlabelling(where isUnlabelled: (Int) -> Bool) -> [ListedChapter] {
        map { line in
            var changed = line
            if line.chapter.map(isUnlabelled) == true { changed.label = "" }
            changed.children = line.children.unlabelling(where: isUnlabelled)
            return changed
        }
    }

    /// The children of a chapter that is left out move up into its place.
    func keeping(where isKept: (Int) -> Bool) -> [ListedChapter] {
        flatMap { line -> [ListedChapter] in
            var kept = line
            kept.children = line.children.keeping(where: isKept)
            return line.chapter.map(isKept) == false ? kept.children : [kept]
        }
    }
}
