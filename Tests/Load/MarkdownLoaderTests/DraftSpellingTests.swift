import BookModel
import Testing

struct DraftSpellingTests {
    @Test(arguments: [
        "---\ndraft:true\n---\n", "---\ntitle:A\ndraft:true\n---\n",
        "---\ntags: [a]\npublished:false\n---\n",
        "---\ndraft = true\n---\n", "+++\ndraft: true\n+++\n", "---\nDraft: TRUE\n---\n",
        "---\ndraft: false\ndraft: true\n---\n", "---\ntitle: A: b\nbuild:\n  render: never\n---\n",
        "<!-- licence -->\n---\ndraft: true\n---\n",
        "<!--\nA\n-->\n\n<!-- B -->\n+++\ndraft = true\n+++\n",
        "{/* licence */}\n\n---\ndraft:true\n---\n",
        "{\n\t\"title\": \"a}\\\"\",\n\t\"draft\": true\n}\n",
        "{\"draft\":true} ", "{\n\"title\": \"A\"\n\"draft\": true,\n\"x\": 1\n}\n",
    ])
    func itIsADraftAndItsFrontMatterIsNotShown(top: String) {
        for text in [top, "\u{FEFF}" + top.replacing("\n", with: "\r\n")] {
            let loaded = Loaded(text + "Words\n")
            #expect(loaded.chapter.frontMatter.isDraft && loaded.tree == "p(Words)")
        }
    }

    @Test func frontMatterThatIsNeverClosedKeepsItsDraft() {
        let loaded = Loaded("---\nauthor: A\ndraft: true\n\nWords\n")
        #expect(loaded.chapter.frontMatter.isDraft && loaded.findings == ["a.md:1 front-matter"])
    }

    @Test(arguments: [
        "{\"size\": 3}\n", "{\"title\": \"A\"} is the reply.\n",
        "<!-- c -->\n\n---\nNote: this\n---\n",
        "---\nWords about a\ndraft:that is long\n---\n", "{ \"title\n",
        "<!-- never closed\n---\ndraft: true\n---\n",
    ])
    func textThatLooksSimilarStaysText(text: String) {
        #expect(Loaded(text).chapter.frontMatter == FrontMatter())
    }
}
