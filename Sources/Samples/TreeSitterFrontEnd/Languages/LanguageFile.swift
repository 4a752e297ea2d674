import BookModel
import YAML

/// A YAML file of a language, together with the files of that name in the folders that it is
/// `based-on`.
struct LanguageFile {
    /// The language's own comes first.
    private var layers: [YAMLNode] = []

    init(_ name: String, in folder: LanguageFolder, keys: [String]) throws(Diagnostic) {
        guard let own = try folder.yaml(name) else {
            throw Diagnostic(
                .sampleUnchecked, "this file is missing",
                at: SourceSpan(file: folder.name + "/" + name))
        }
        layers = [own]
        for base in own["based-on"]?.items ?? [] {
            guard let layer = try folder.sibling(base.text()).yaml(name) else {
                throw Diagnostic(.sampleUnchecked, "that folder has no \(name)", at: base.span)
            }
            layers.append(layer)
        }
        for key in layers.flatMap({ $0.mapping ?? [] }).map(\.key)
        where !(keys + ["based-on"]).contains(key.value) {
            throw Diagnostic(
                .sampleUnchecked, "'\(key.value)' is not a key of this file", at: key.span)
        }
    }

    /// From the first layer that has it.
    subscript(key: String) -> YAMLNode? {
        layers.lazy.compactMap { $0[key] }.first
    }

    /// From every layer.
    func list<Item>(_ key: String, _ read: (YAMLNode) throws(Diagnostic) -> Item) throws(Diagnostic)
        -> [Item]
    {
        try layers.flatMap { $0[key]?.items ?? [] }.map(read)
    }
}

extension YAMLNode {
    /// A single value is a list of one.
    fileprivate var items: [YAMLNode] { sequence ?? [self] }

    func text() throws(Diagnostic) -> String {
        guard let scalar else {
            throw Diagnostic(.sampleUnchecked, "this should be text", at: span)
        }
        return scalar
    }

    func required(_ key: String) throws(Diagnostic) -> YAMLNode {
        guard let node = self[key] else {
            throw Diagnostic(.sampleUnchecked, "this has no '\(key)'", at: span)
        }
        return node
    }

    func texts() throws(Diagnostic) -> [String] {
        try items.map { item throws(Diagnostic) in try item.text() }
    }
}

extension Obstacle {
    /// For a mistake in a language's own files.
    init(_ mistake: Diagnostic, of language: Language) {
        let line = mistake.span.start.line > 0 ? ":\(mistake.span.start.line)" : ""
        self.init(
            reason:
                "the description of \(language.title) is faulty "
                + "(\(mistake.span.file)\(line): \(mistake.message))",
            remedy: "correct that file, or remove it to use the built-in one")
    }
}
