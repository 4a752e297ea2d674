import BookBuilder
import TestSupport
import Testing

/// Tests/Cases/settings has the other cases of `setting-ignored`.
struct IgnoredSettingTests {
    private static func chapter(_ matter: String) -> String { "---\n\(matter)\n---\nx\n" }

    @Test func aSettingsFileInTheContentFolderIsReported() throws {
        let book = try ScratchFolder(["content/a.md": "x", "content/book.yml": "title: A"])
        #expect(try book.build().places == ["content/book.yml:1 setting-ignored"])
    }

    @Test(arguments: ["a", "index"])
    func authorsAndTagsAreShownOnEveryChapter(name: String) throws {
        let book = try ScratchFolder([name + ".md": Self.chapter("author: Ann\ntags: [ui]")])
        try book.build()
        let page = try book.read("site/\(name).html")
        for part in [
            "<span>Ann<", #"pb-tag">ui<"#, #"author" content="Ann""#, #"tag" content="ui""#,
        ] {
            #expect(page.contains(part))
        }
    }
}
