import Host
import TestSupport
import Testing

@testable import Commands

/// What `test` does with a whole chapter and its cache. Python is the quickest language to run.
@Suite(.enabled(if: !Subprocess.find("python3").isEmpty)) struct TestCommandTests {
    private func fence(_ info: String, _ code: String) -> String { "```\(info)\n\(code)\n```\n\n" }

    private func tabs(printing first: Int, _ second: Int) -> String {
        fence("python tab=A run", "print(\(first))")
            + fence("python tab=B run", "print(\(second) + 0)")
    }

    @Test func anOutputOutsideTabsHoldsForEachOfThem() throws {
        let book = try ScratchFolder([
            "a.md": tabs(printing: 1, 2) + "Both print:\n\n" + fence("output", "2"),
            "b.md": tabs(printing: 3, 4) + fence("output", "4"),
            "c.md": tabs(printing: 5, 6) + fence("sh", "python3 a.py") + fence("output", "6"),
        ])
        #expect(book.run("test --format json").output.ranges(of: "sample-output").count == 2)
        #expect(book.run("test --filter b.md").status == .success)
    }

    @Test func theOutputOfSeveralTabsIsUpdatedOnlyIfTheyAgree() throws {
        let end = "Both print:\n\n" + fence("output", "2")
        let book = try ScratchFolder([
            "a.md": tabs(printing: 1, 2) + end, "b.md": tabs(printing: 7, 7) + end,
        ])
        #expect(book.run("test --update").status == .findings)
        #expect(
            try book.read("a.md").hasSuffix(end)
                && book.read("b.md").hasSuffix(fence("output", "7")))
    }

    @Test func aPassThatReadsAnotherFileIsNotRemembered() throws {
        let library = try ScratchFolder(["shop.py": "total = 7"])
        let code = "import sys\nsys.path.append('\(library.path)')\n"
        let book = try ScratchFolder([
            "a.md": fence("python run", code + "import shop\nassert shop.total == 7")
                + fence("python run", code + "assert __import__('shop').total == 7")
                + fence("python run", "import json")
        ])
        #expect(book.run("test").status == .success)
        try library.write("shop.py", "total = 800")
        #expect(book.run("test").errors.contains("1 passed (1 from the cache), 2 failed"))
    }

    @Test func aFailuresTextIsNotCheckedWithoutACompiler() throws {
        let book = try ScratchFolder(["a.md": fence("swift fails=\"expected\"", "let = )")])
        #expect(book.run("check --format json").output.contains("sample-unchecked"))
    }
}
