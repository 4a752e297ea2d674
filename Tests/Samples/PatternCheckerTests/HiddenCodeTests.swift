import BookModel
import Testing

/// A class diagram is also shown in exports, where hidden lines are not.
struct HiddenCodeTests {
    /// All that a diagram could draw.
    private func drawn(_ code: String, _ attributes: String = "") throws -> String {
        let diagram = try #require(
            CheckedStructure(fence("diagram " + attributes, code)).report.diagrams.first)
        let types = diagram.graph.types.filter { $0.kind != .topLevel }.map { type in
            let members = type.members.map { member in
                [member.written.signature, member.written.type?.spelling ?? ""]
                    + member.relations.flatMap(\.value.types).map { "uses " + $0 }
            }
            return ([type.name] + type.ancestors.map { "is " + $0 } + members.joined()).joined(
                separator: " ")
        }
        return (types + (diagram.pattern?.roles.flatMap(\.types) ?? [])).joined(separator: " ")
    }

    @Test(arguments: [
        ("struct A {\n# var secret = 1\nvar n = 1\n}", "secret"),
        ("enum A {\n# case secret\ncase n\n}", "secret"),
        ("struct A {\n// snippet.hide\nfunc secret() {}\n// snippet.show\n}", "secret"),
        ("struct A {\n# struct Secret {}\n}", "Secret"),
        ("struct A {}\n# extension A { func secret() {} }", "secret"),
        ("protocol P {}\nstruct A {}\n# extension A: P {}", "is P"),
        ("struct B {}\nstruct A { func f() {\n# _ = B()\n} }", "uses B"),
        ("struct A { func f(\n# secret: Int,\nn: Int) {} }", "secret"),
    ])
    func whatIsHiddenIsNotDrawn(code: String, part: String) throws {
        #expect(try !drawn(code).contains(part))
        #expect(
            try drawn(code.replacing("# ", with: "").replacing("snippet.", with: "")).contains(part)
        )
    }

    @Test func aHiddenTypeInARoleIsAtMostAName() throws {
        let code = """
            # protocol Ear: AnyObject { func heard(); func secret() }
            final class Bell { weak var ear: Ear?; func ring() { ear?.heard() } }
            final class Verger: Ear { func heard() {} }
            # final class Secret: Ear { func heard() {} }
            """
        let parts = try drawn(code, "pattern=delegate")
        #expect(parts.hasSuffix("Bell Ear Verger") && !parts.lowercased().contains("secret"))
    }
}
