import BookModel
import ByteText

/// Finds chapters by the short names that DocC, Hugo and Jekyll know them by, in any case.
struct ChapterSlugs: Sendable {
    private var bySlug: [String: [Int]] = [:]
    /// By a folder and a slug, joined as a path.
    private var bySlugInFolder: [String: [Int]] = [:]

    /// `given` is the slug in a chapter's front matter.
    init(_ chapters: [(file: String, given: String?)], in location: BookLocation) {
        for (index, (file, given)) in chapters.enumerated() {
            let stem = ChapterName.stem(of: file)
            // DocC writes a space in an article's name as a dash.
            var names = [stem, ChapterName.undated(stem), stem.replacing(" ", with: "-")]
            if let given {
                names += [Path.names(in: given).joined(separator: "/"), Self.slug(in: given)]
            }
            // Jekyll's `post_url` may name the folders around and inside `_posts`.
            if file.hasBytes("_posts/"),
                let path = location.pathInContent(Path.droppingExtension(file))
            {
                names.append(Path.names(in: path).filter { $0 != "_posts" }.joined(separator: "/"))
            }
            for slug in Set(names.map { $0.lowercased() }) {
                bySlug[slug, default: []].append(index)
                bySlugInFolder[Path.folder(of: file) + "/" + slug, default: []].append(index)
            }
        }
    }

    /// What names the post in a blog's URL: `/state/`, or `/2015/09/26/state.html`.
    static func slug(in url: String) -> String {
        let slug = Path.names(in: url).drop { Int($0) != nil }.joined(separator: "/")
        return Path.fileExtension(of: slug) == "html" ? Path.droppingExtension(slug) : slug
    }

    /// Those of that name in any folder, unless `folder` has just one.
    func chapters(named slug: String, preferring folder: String) -> [Int] {
        let beside = bySlugInFolder[folder + "/" + slug.lowercased()] ?? []
        return beside.count == 1 ? beside : bySlug[slug.lowercased()] ?? []
    }
}
