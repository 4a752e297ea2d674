/// A set of templates that may include and extend each other. Each is parsed once.
package struct MustacheLibrary: Sendable {
    /// The first syntax error of each template that has one, in order of name.
    package private(set) var faults: [MustacheError] = []
    /// Partial and parent tags that name no template. They render as nothing, as the specification
    /// asks.
    package private(set) var missingPartials: [MustacheError] = []
    private var templates: [String: Result<[TemplateNode], MustacheError>] = [:]

    /// - Parameter sources: The text of each template, by the name that `{{> name}}` uses.
    package init(sources: [String: String]) {
        for (name, source) in sources.sorted(by: { $0.key < $1.key }) {
            do {
                let lines = try Lexer.lines(of: source, template: name)
                templates[name] = .success(TreeBuilder.nodes(from: lines))
                missingPartials += lines.flatMap(\.tags)
                    .filter {
                        ($0.kind == .partial || $0.kind == .open(.parent))
                            && sources[$0.name] == nil
                    }
                    .map { $0.place.error("there is no template named '\($0.name)'") }
            } catch {
                templates[name] = .failure(error)
                faults.append(error)
            }
        }
    }

    /// Throws the syntax error of any template that it reaches, and stops a template that would
    /// never finish.
    package func render(_ name: String, with value: MustacheValue) throws(MustacheError) -> [UInt8]
    {
        let start = TagPlace(template: name)
        guard let template = templates[name] else {
            throw start.error("there is no template named '\(name)'")
        }
        var renderer = Renderer(templates: templates, data: value)
        try renderer.render(template.get(), arguments: [:], for: start)
        return renderer.output.bytes
    }
}
