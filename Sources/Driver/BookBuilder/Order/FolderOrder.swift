import BookModel
import MarkdownLoader
import SettingsLoader

/// The order of a book that has no list: README or index first, then `order` or `weight`, then by
/// name.
struct FolderOrder {
    private struct Member {
        var chapter: Int
        /// What is left of its path below the folder at hand.
        var names: ArraySlice<Substring>
    }

    private struct Sibling {
        var order: Double?
        var sortKey: [UInt8]
        var line: ListedChapter
    }

    let chapters: [AnalysedChapter]
    let scheme: URLScheme
    /// By path from the content folder.
    let categories: [String: FolderCategory]
    /// Whether the folders are those of a repository of source files.
    var hasSourceChapters = false

    /// `members` has each chapter's path from the content folder. The home page is not among them.
    func lines(of members: [(chapter: Int, path: String)]) -> [ListedChapter] {
        var lines = lines(
            of: members.map { Member(chapter: $0.chapter, names: Path.names(in: $0.path)[...]) },
            in: "")
        // Folders such as `src/main/java` that hold all the chapters tell a reader nothing.
        while hasSourceChapters,
            case let folders = lines.indices.filter({ !lines[$0].children.isEmpty }),
            folders.count == 1, lines[folders[0]].kind == .label,
            lines[folders[0]].children.chapters.count > lines.count
        {
            lines.replaceSubrange(folders[0]...folders[0], with: lines[folders[0]].children)
        }
        return lines
    }

    private func lines(of members: [Member], in folder: String) -> [ListedChapter] {
        let files = members.filter { $0.names.count == 1 }.map { member in
            sibling(
                for: member.chapter,
                named: ChapterName.stem(of: chapters[member.chapter].source.page))
        }
        let folders = Dictionary(grouping: members.filter { $0.names.count > 1 }) {
            $0.names.first ?? ""
        }.map {
            sibling(
                forFolder: Path.join(folder, String($0)),
                $1.map { Member(chapter: $0.chapter, names: $0.names.dropFirst()) })
        }
        return (files + folders).sorted { left, right in
            guard left.order == right.order else {
                return left.order ?? .infinity < right.order ?? .infinity
            }
            return left.sortKey.lexicographicallyPrecedes(right.sortKey)
        }.map(\.line)
    }

    private func sibling(for chapter: Int, named name: String) -> Sibling {
        Sibling(
            order: chapters[chapter].summary.order, sortKey: ChapterName.sortKey(name),
            line: ListedChapter(kind: .chapter, chapter: chapter, isNumbered: true))
    }

    private func sibling(forFolder path: String, _ members: [Member]) -> Sibling {
        let (name, category) = (Path.name(of: path), categories[path])
        // A folder with one chapter is shown as that chapter, unless it has a label of its own.
        let isOneChapter = members.count == 1 && category?.label == nil
        let own = members.first {
            $0.names.count == 1
                && (isOneChapter || scheme.isIndex(chapters[$0.chapter].source.page))
        }
        let words =
            hasSourceChapters ? SourceChapter.title(forName: name) : ChapterName.readable(name)
        let label = ListedChapter(kind: .label, label: words, isNumbered: true)
        var folder =
            own.map { sibling(for: $0.chapter, named: name) }
            ?? Sibling(sortKey: ChapterName.sortKey(name), line: label)
        folder.order = category?.order ?? folder.order
        folder.line.label = category?.label ?? folder.line.label
        folder.line.children = lines(of: members.filter { $0.chapter != own?.chapter }, in: path)
        return folder
    }
}
