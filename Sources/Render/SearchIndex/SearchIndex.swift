import BookModel
import Host
import SequenceAlgorithms

/// The files that `templates/assets/search.js` answers queries from. They are scripts, because a
/// page on disk may load nothing else.
///
///     index.js    which shard holds which words, and which text file is which chapter's
///     w-*.js      a shard: a range of the sorted words, each with the sections that hold it
///     l-*.js      a range of the words alone, for correcting a typo
///     t-*.js      a chapter's title, URL and text, for showing a result
///
/// A book may have its own copy of an earlier search.js, so a file's values only ever gain more at
/// their end.
package enum SearchIndex {
    /// One chapter's part of the index. It depends neither on other chapters nor on its place among
    /// them, so it can be cached.
    package static func entry(for content: ChapterContent, title: String, url: String)
        -> (postings: ArraySlice<UInt8>, excerpts: SiteFile)
    {
        let sections = Section.all(in: content)
        var script = Script(name: textName(for: url))
        script.string(title)
        script.string(url)
        script.list(sections) { script, section in
            script.list(section.fields) { $0.string($1, collapsingSpace: true) }
        }
        let matter = content.chapter.frontMatter
        let names = ([title] + matter.keywords + content.patterns.map(\.title)).distinct()
        let description = matter.description ?? ""
        script.list(names) { $0.string($1) }
        script.string(description, collapsingSpace: true)
        let excerpts = script.file
        let postings = ChapterPostings.encode(
            sections, names: names, description: description, textKilobytes: excerpts.kilobytes)
        return (postings[...], excerpts)
    }

    /// The shards and their index. Equal scores are ranked in the order of `chapters`.
    package static func files(
        for chapters: [(url: String, postings: ArraySlice<UInt8>)], language tag: String,
        workers: Workers
    ) -> [SiteFile] {
        let words = BookPostings.merging(chapters.map(\.postings), workers: workers)
        let language = tag.prefix { $0 != "-" }.lowercased()
        let sorted = words.sorted()
        let families = WordFamily.all(of: sorted, language: language)
        let pendingShards = workers.start { Shard.ofPostings(sorted, families: families) }
        let (lexicon, endings) = (
            Shard.ofLexicon(sorted, families: families), Ending.lines(of: families, among: sorted)
        )
        let shards = pendingShards.value

        var index = Script(name: "index")
        list(shards, in: &index)
        index.list(chapters) { $0.string(textName(for: $1.url)) }
        index.list(words.textKilobytes) { $0.number($1) }
        list(lexicon, in: &index)
        index.string(language)
        index.list(endings) { $0.string(plain: $1) }
        return [index.file] + (shards + lexicon).map(\.file)
    }

    /// Where `entry` puts the text of the chapter at `url`.
    package static func excerptsURL(for url: String) -> String {
        Script.url(of: textName(for: url))
    }

    private static func list(_ shards: [Shard], in index: inout Script) {
        index.list(shards) { $0.string(plain: $1.firstWord) }
        index.list(shards) { $0.string($1.name) }
        index.list(shards) { $0.number($1.file.kilobytes) }
    }

    private static func textName(for url: String) -> String {
        "t-" + Fingerprint.name(for: Array(url.utf8))
    }
}

extension SiteFile {
    fileprivate var kilobytes: Int { (bytes.count + 999) / 1_000 }
}
