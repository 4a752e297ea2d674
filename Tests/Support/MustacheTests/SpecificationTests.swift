import Foundation
import Mustache
import TestSupport
import Testing

@Suite(.enabled(if: SharedFolder.isAvailable))
struct SpecificationTests {
    private struct Module: Decodable {
        struct Case: Decodable {
            let name, template, expected: String
            let partials: [String: String]?
            let data: JSON
        }

        let tests: [Case]
    }

    private struct JSON: Decodable {
        let value: MustacheValue

        init(from decoder: any Decoder) throws {
            let json = try decoder.singleValueContainer()
            value =
                if json.decodeNil() {
                    .null
                } else if let flag = try? json.decode(Bool.self) {
                    .bool(flag)
                } else if let number = try? json.decode(Decimal.self) {
                    .string(number.description)
                } else if let text = try? json.decode(String.self) {
                    .string(text)
                } else if let items = try? json.decode([JSON].self) {
                    .list(items.map(\.value))
                } else {
                    .object(try json.decode([String: JSON].self).mapValues(\.value))
                }
        }
    }

    @Test(arguments: [
        ("comments", 12), ("delimiters", 14), ("inheritance", 27), ("interpolation", 42),
        ("inverted", 22),
        ("partials", 12), ("sections", 34),
    ])
    func everyCasePasses(module: String, count: Int) throws {
        let file = try Data(contentsOf: SharedFolder.url("specs/mustache/\(module).json"))
        let cases = try JSONDecoder().decode(Module.self, from: file).tests
        #expect(cases.count == count)
        for example in cases {
            var sources = example.partials ?? [:]
            sources["main"] = example.template
            let output = try MustacheLibrary(sources: sources).render(
                "main", with: example.data.value)
            #expect(String(decoding: output, as: UTF8.self) == example.expected, "\(example.name)")
        }
    }
}
