import BookModel
import Foundation
import TOML
import TestSupport
import Testing
import YAML

/// The samples of Tests/Fixtures/Breaks: sound code and its harmless edits get no pattern finding,
/// and each break gets one. A version with a `limit` is one that the check is known to get wrong.
struct BreakTests {
    private struct Version {
        let name: String
        let markdown: String
        let expectsFinding: Bool
    }

    private static func versions(of sample: YAMLNode, named name: String) throws -> [Version] {
        let code = try #require(sample["code"]?.scalar)
        func version(_ table: YAMLNode, _ code: String, isBroken: Bool) -> Version {
            let info =
                "\(sample["language"]?.scalar ?? "") pattern=\(sample["pattern"]?.scalar ?? "")"
            return Version(
                name: "\(name): \(table["what"]?.scalar ?? "as written")",
                markdown: "````\(info)\n\(code)\n````\n",
                expectsFinding: isBroken != (table["limit"] != nil))
        }
        var versions = [version(sample, code, isBroken: false)]
        for key in ["breaks", "harmless"] where sample["limit"] == nil {
            for edit in sample[key]?.sequence ?? [] {
                let old = try #require(edit["old"]?.scalar)
                #expect(code.ranges(of: old).count == 1)
                let edited = code.replacing(old, with: edit["new"]?.scalar ?? "")
                versions.append(version(edit, edited, isBroken: key == "breaks"))
            }
        }
        return versions
    }

    @Test(arguments: [
        "cpp", "csharp", "go", "java", "javascript", "kotlin", "php", "python", "ruby", "rust",
        "swift", "typescript",
    ])
    func soundCodeIsToldFromBrokenCode(language: String) throws {
        let file = Repository.root.appending(path: "Tests/Fixtures/Breaks/\(language).toml")
        let text = MappedText(try String(contentsOf: file, encoding: .utf8), file: language)
        let samples = try #require(try YAMLNode(parsingTOML: text, rule: .settings).mapping)
        let versions = try samples.flatMap { try Self.versions(of: $0.node, named: $0.key.value) }
        let book = try ScratchFolder()
        for (number, version) in versions.enumerated() {
            try book.write("\(number).md", version.markdown)
        }
        let claims = try #require(
            try book.run("check --format json --no-cache").json()["claims"] as? [[String: Any]])
        for (number, version) in versions.enumerated() {
            let verdict = try #require(
                claims.first { $0["file"] as? String == "\(number).md" }?["verdict"] as? String)
            #expect(
                (verdict != "holds") == version.expectsFinding, "\(version.name) is '\(verdict)'")
        }
    }
}
