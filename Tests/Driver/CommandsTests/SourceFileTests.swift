import TestSupport
import Testing

/// Chapters that depend on source files, or on other chapters.
struct SourceFileTests {
    private static let till = """
        class Till {
            int cents;

            /** Takes money. */
            @Override
            void take(int amount) {
                check(amount);

                cents += Math.max(amount, 0);
            }

            void open() {}

            void take(String note) {}
        }

        """

    private func fixed(_ chapter: String) throws -> String {
        let book = try ScratchFolder(["Till.java": Self.till, "a.md": chapter])
        book.run("check --fix")
        return try book.read("a.md")
    }

    @Test func anIncludeTakesEachOverloadWithItsComment() throws {
        let book = try ScratchFolder([
            "book.yml": "source-url: https://example.org/{path}#L{first}-L{last}",
            "my src/Till.java": Self.till,
            "a.md": "```java\n{{#include my src/Till.java:Till.take}}\n```\n",
        ])
        #expect(book.run("build --strict").errors.contains("Built"))
        let page = try book.read("site/a.html")
        let text = page.replacing(/<[^>]*>/, with: "")
        #expect(text.contains("/** Takes money. */\n@Override\nvoid take(int amount) {\n    check"))
        #expect(text.contains("}\n\nvoid take(String note) {}") && !text.contains("open()"))
        #expect(page.contains("href=\"https://example.org/my%20src/Till.java#L4-L14\""))
    }

    @Test func anAnchorWinsOverADeclaration() throws {
        let book = try ScratchFolder([
            "a.py": "def total(): pass\n# ANCHOR: total\nanchored = 1\n# ANCHOR_END: total\n",
            "a.md": "```python\n{{#include a.py:total}}\n```\n",
        ])
        book.run("build")
        #expect(try book.read("site/a.html").contains("anchored"))
    }

    @Test func aFixRewritesAMemberInsideAQuotation() throws {
        let start = "> ```java source=Till.java\n> class Till {\n>   void take(int amount) {"
        #expect(
            try fixed(start + " cents += amount; }\n> }\n> ```\n")
                == start + """

                    >       check(amount);
                    >
                    >       cents += Math.max(amount, 0);
                    >   }
                    > }
                    > ```

                    """)
    }

    @Test func aFixKeepsTheAuthorsCommentsAndDots() throws {
        let chapter = """
            ```java source=Till.java
            void take(int amount) {
                ...
                cents += amount; // Ours
            }
            ```

            """
        #expect(try fixed(chapter) == chapter.replacing("= amount", with: "= Math.max(amount, 0)"))
    }

    @Test func aFixFindsTheBlockThatHasTheSameHeader() throws {
        let chapter = "```rust source=a.rs\nimpl Shut for Gate {\n    fn act() { 1 }\n}\n```\n"
        let book = try ScratchFolder([
            "a.rs":
                "impl Open for Gate { fn act() { 2 } }\nimpl Shut for Gate { fn act() { 3 } }\n",
            "a.md": chapter,
        ])
        book.run("check --fix")
        #expect(try book.read("a.md") == chapter.replacing("1", with: "3"))
    }

    @Test func aFixLeavesAMemberThatMayBeEitherOverload() throws {
        let chapter = "```java source=Till.java\nvoid take(long cents) {}\n```\n"
        #expect(try fixed(chapter) == chapter)
    }

    @Test func aNewSourceFileIsSeenDespiteTheCache() throws {
        let book = try ScratchFolder([
            "book.yml": "sources: src", "src/A.java": "class A {}",
            "a.md": "```java\nclass Till { int pence; }\n```\n",
        ])
        #expect(!book.run("check").errors.contains("[sample-drift]"))
        try book.write("src/Till.java", Self.till)
        #expect(book.run("check").errors.contains("[sample-drift]"))
    }

    @Test func aStepIsCheckedAgainWhenTheFirstChapterChanges() throws {
        let book = try ScratchFolder([
            "a.md": "```swift name=one\n{{#include a.swift}}\n```\n", "a.swift": "struct Tax {}\n",
            "b.md": "```swift name=two after=a.md#one\nstruct Till {}\n```\n",
            "c.md": "```swift after=b.md#two removes=Tax\nstruct Fee {}\n```\n",
        ])
        #expect(!book.run("check").errors.contains("[sample-step]"))
        try book.write("a.swift", "struct Toll {}\n")
        #expect(book.run("check").errors.contains("c.md:1:25: error"))
    }

    @Test func aHeadingThatClaimsDecidesWhatASectionIs() throws {
        let fence = "```python\nseen = 'seen' in globals() and seen + 1\nprint(int(seen))\n```\n"
        let sections = [
            ("## Patterns", 0), ("### Observer", 0), ("#### Usage", 1), ("### State", 0),
        ]
        let book = try ScratchFolder([
            "book.yml":
                "checked-languages: [python]\nsamples: run\ngroups: sections\nclaims: titles",
            "a.md": "# A\n" + sections.map { "\($0)\n\(fence)```output\n\($1)\n```\n" }.joined(),
        ])
        #expect(book.run("test").errors.contains("3 passed"))
    }
}
