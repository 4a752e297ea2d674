import BookModel
import Host
import YAML

/// How one language's programs are made to report their calls: a `trace.yml`. docs/recipes.md
/// describes its keys.
struct TraceRecipe: Sendable {
    /// The code to add at a node that the search captures under the name `capture`.
    struct Probe {
        var capture: String
        var before: String?
        var instead: String?
        /// It goes after the node's first byte, which is a brace.
        var inside: String?
        var after: String?
    }

    /// The recipe as it was written, for the key of a pass.
    let source: String
    let search: Lazy<Result<TreeSearch, Obstacle>>
    /// If several matches are about one method, the one with the earliest of these is used.
    let probes: [Probe]
    /// What `SELF` stands for in an instance method, and in a static one.
    let receiver: (instance: String, static: String)
    /// The name that a drawing gives to a constructor.
    let constructor: String
    /// The methods that are constructors, in a language that tells them by name.
    let constructorNames: [String]
    /// The helper file that writes the trace. The recipe's commands find it in the shared folder,
    /// unless it is added to the end of the program.
    let helper: (name: String, text: String, isAppended: Bool)

    /// `file` reads a file of the language's folder, and `search` compiles a query.
    init?(
        of language: Language, file: (String) -> String?,
        search: @escaping @Sendable (String) -> Result<TreeSearch, Obstacle>
    ) throws(Diagnostic) {
        guard let text = file("trace.yml") else { return nil }
        let root = try YAMLNode(
            parsing: MappedText(text, file: language.name + "/trace.yml"), rule: .settings)
        let (appended, query) = (root["append"]?.text, root["query"]?.text ?? "")
        guard let name = appended ?? root["helper"]?.text, let code = file(name) else {
            throw Diagnostic(.settings, "this recipe's helper file is missing", at: root.span)
        }
        source = text + code
        helper = (Path.name(of: name), code, appended != nil)
        self.search = Lazy { search(query) }
        receiver = (root["self"]?.text ?? "", root["no-self"]?.text ?? "")
        constructor = root["constructor"]?.text ?? "new"
        constructorNames = root["constructor-names"]?.scalars ?? []
        let call = root["call"]?.text ?? ""
        probes = (root["probes"]?.mapping ?? []).map { entry in
            func code(_ key: String) -> String? {
                entry.node[key]?.text.replacing("CALL", with: call)
            }
            return Probe(
                capture: entry.key.value, before: code("before"), instead: code("instead"),
                inside: code("inside"), after: code("after"))
        }
    }
}
