import BookModel
import SwiftFrontEnd
import Testing
import TreeSitterFrontEnd
import TypeResolver

/// The facts of samples that belong together, each read by itself.
struct ReadProgram {
    let facts: Facts
    let graph: TypeGraph

    init(_ language: String, _ codes: [String]) throws {
        let frontEnd: any FrontEnd =
            language == "swift"
            ? SwiftFrontEnd() : try #require(LanguageLibrary.installed[language])
        var line = 1
        let samples = codes.map { code in
            let text = MappedText(code + "\n", file: "a.md", at: SourcePosition(line: line))
            line += code.count { $0 == "\n" } + 1
            let block = CodeBlock(
                info: MappedText(language, file: "a.md"), code: text, span: SourceSpan(file: "a.md")
            )
            return CodeSample(
                language: language, code: text, elisions: frontEnd.elisions(in: text.text),
                block: block)
        }
        facts = Facts(
            joining: try samples.indices.map {
                try #require(frontEnd.read([$0], of: samples, wantsFacts: true).facts)
            })
        graph = TypeGraph(resolving: facts)
    }

    /// One line for each type, member and use, such as `Taxi.fare call tariff:Tariff.price`. A use
    /// has further lines, such as `Taxi.fare call price tried` and `Taxi.fare return from tariff`.
    var lines: [String] {
        graph.types.flatMap { type in
            let supertypes =
                type.ancestors.isEmpty ? "" : ": " + type.ancestors.joined(separator: ", ")
            return [
                "\(type.kind) \(type.name)\(supertypes)\(type.declaration.isElided ? " …" : "")"
            ]
                + type.members.flatMap { member in
                    let name = (type.kind == .topLevel ? "" : type.name) + "." + member.name
                    let uses = member.uses.flatMap { [$0.summary] + $0.details }
                    return [name + member.summary] + uses.map { name + " " + $0 }
                }
        }
    }
}

extension ResolvedMember {
    fileprivate var summary: String {
        let parameters =
            written.isProperty
            ? "" : "(" + parameterValues.map(\.typeSummary).joined(separator: ", ") + ")"
        let notes =
            written.modifiers.intersection(["static", "private"]).sorted()
            + (written.kind == .initializer ? ["init"] : [])
            + (written.isImplemented ? [] : ["required"]) + (written.isElided ? ["…"] : [])
        return
            ([parameters + (value.isKnown || value.isMany ? ": " + value.typeSummary : "")] + notes)
            .joined(
                separator: " ")
    }
}

extension Use {
    fileprivate var details: [String] {
        let origins = sources.compactMap { source -> String? in
            switch source {
            case .name(let name), .parameter(let name): "from " + name
            case .`self`, .unknown: nil
            }
        }
        let places =
            (setting.contains(.tried) ? ["tried"] : [])
            + (setting.contains(.caught) ? ["caught"] : [])
        return (origins + places).map { "\(kind) " + (member.map { $0 + " " } ?? "") + $0 }
    }

    fileprivate var summary: String {
        let target =
            member.map { receiver.summary + "." + $0 } ?? (kind == .call ? receiver : value).summary
        let given = inputs.isEmpty ? "" : " <- " + inputs.map(\.summary).joined(separator: ", ")
        return "\(kind) \(target)\(given)"
    }
}

extension Value {
    fileprivate var typeSummary: String {
        let name = function != nil ? "closure" : types.isEmpty ? "_" : types.joined(separator: "&")
        return isMany ? "[\(name)]" : name + (isOptional ? "?" : "")
    }

    fileprivate var summary: String {
        let source =
            switch origin {
            case .`self`: "self:"
            case .super: "super:"
            case .property(let name), .parameter(let name): name + ":"
            default: ""
            }
        return (created == nil ? "" : "new ") + (isElement ? "each " : "") + source + typeSummary
    }
}
