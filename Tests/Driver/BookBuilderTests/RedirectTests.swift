import BookBuilder
import TestSupport
import Testing

struct RedirectTests {
    private func book(_ redirects: [String]) throws -> ScratchFolder {
        let settings =
            "base-url: https://example.org/b\nredirects:\n" + redirects.map { "  \($0)\n" }.joined()
        return try ScratchFolder(["book.yml": settings, "state.md": "## Intent\n", "costs.md": "x"])
    }

    @Test(arguments: [
        "javascript:x", "JavaScript:x", "data:text/html,x", "vbscript:x", #"java\tscript:x"#,
    ])
    func aScriptIsNoTarget(target: String) throws {
        let book = try book(["x.html: \"\(target)\""])
        #expect(try book.build().places == ["book.yml:3 link-broken"])
        #expect(!book.has("site/x.html"))
    }

    @Test(arguments: [
        ["x.html: x.html"], ["x.html: y.html", "y.html: x.html"],
        ["x.html: y/", "y: z.html", "z.html: y/"],
        ["x.html: https://example.org/b/x.html"], ["x.html#a: y.html#b", "y.html#b: x.html#a"],
    ])
    func aLoopIsReportedAndNotWritten(redirects: [String]) throws {
        let book = try book(redirects)
        #expect(
            try book.build().places == redirects.indices.map { "book.yml:\($0 + 3) link-broken" })
        #expect(!book.has("site/x.html"))
    }

    @Test func aChainThatEndsIsNoLoop() throws {
        let book = try book(["x.html: y.html", "y.html: state.md", "y.html#a: x.html#b"])
        #expect(try book.build().places == [])
    }

    @Test func aSectionMayLeaveAChapterThatStays() throws {
        let book = try book(["state.html#costs: costs.md", "state.md#aim: '#intent'"])
        #expect(try book.build().places == [])
        let page = try book.read("site/state.html")
        #expect(
            page.contains(#"id="costs"><a href="costs.html">"#)
                && page.contains(##"id="aim"><a href="#intent">"##))
        try book.remove("book.yml")
        try book.build { $0.baseURL = "https://example.org/b" }
        #expect(try !book.read("site/state.html").contains("pb-moved"))
    }

    @Test(arguments: ["state.html#intent: costs.md", "https://old.example.org/a: costs.md"])
    func oneThatCouldNeverBeFollowedIsAWarning(redirect: String) throws {
        #expect(try book([redirect]).build().places == ["book.yml:3 setting-ignored"])
    }
}
