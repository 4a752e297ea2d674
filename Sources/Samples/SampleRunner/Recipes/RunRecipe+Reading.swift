import BookModel
import Host
import YAML

extension RunRecipe {
    /// The recipe that is built in. `methods` finds where a trace's probes go.
    package static func swift(readBy frontEnd: any FrontEnd, methods: @escaping TreeSearch)
        throws(Diagnostic) -> RunRecipe
    {
        var recipe = try RunRecipe(
            reading: EmbeddedFiles.all["swift.yml", default: ""], for: frontEnd)
        recipe.trace = try TraceRecipe(
            of: frontEnd.language, file: { EmbeddedFiles.all[$0] },
            search: { _ in .success(methods) })
        return recipe
    }

    /// The `run.yml` of a language's folder, if it has one.
    package init?(of frontEnd: any RunnableFrontEnd) throws(Diagnostic) {
        guard let text = frontEnd.file(named: "run.yml") else { return nil }
        try self.init(reading: text, for: frontEnd)
        trace = try TraceRecipe(of: language, file: frontEnd.file) { frontEnd.search(for: $0) }
    }

    private init(reading text: String, for frontEnd: any FrontEnd) throws(Diagnostic) {
        self.init(frontEnd: frontEnd, source: text)
        let root = try YAMLNode(
            parsing: MappedText(text, file: language.name + "/run.yml"), rule: .settings)
        for entry in root.mapping ?? [] { try read(entry.key, entry.node) }
        for node in root["layouts"]?.sequence ?? [] { layouts.append(try Layout(node, in: root)) }
        if layouts.last?.isConditional != false { layouts.append(try Layout(nil, in: root)) }
        fileLayout = try Layout(root["whole-files"], in: root)
        fileLayout.hasOwnEntry = true
    }

    private mutating func read(_ key: Located<String>, _ node: YAMLNode) throws(Diagnostic) {
        switch key.value {
        case "tools": tools = node.scalars
        case "install": install = node.text
        case "version": version = node.text
        case "locate": locate = node.text
        case "prepare": prepare = node.text
        case "warm-up": warmUp = node.text
        case "compile-together": compileTogether = node.text
        case "standard": standard = node.text
        case "files":
            for name in node.scalars {
                files.append((Path.name(of: name), try helperFile(name, at: node.span)))
            }
        case "depends-on": dependsOn = try node.pattern()
        case "entries":
            entrySearch = (frontEnd as? any RunnableFrontEnd).map { [query = node.text] frontEnd in
                Lazy { frontEnd.search(for: query) }
            }
        case "extensions": extensions = node.scalars
        case "libraries": libraries = try Libraries(node)
        case "file-import": fileImport = try node.pattern()
        case "file-start": fileStart = try node.pattern()
        case "tests": tests = try node.pattern()
        case "exits": exits = try node.pattern()
        case "prompt": prompt = try node.pattern()
        case "handles": handles = try node.pattern()
        case "session":
            session = Session(prefix: node["prefix"]?.text ?? "", call: node["call"]?.text ?? "")
        case "each-sample": for item in node.sequence ?? [] { rewrites.append(try Rewrite(item)) }
        case "environment":
            for entry in node.mapping ?? [] { environment[entry.key.value] = entry.node.text }
        case "reads": reads = node.scalars
        case "edition-attribute": editionAttribute = try node.pattern()
        case "print": print = node.text
        case "stand-ins":
            for entry in node.mapping ?? [] { standIns[try entry.key.choice()] = entry.node.text }
        case "blank": for item in node.sequence ?? [] { blanks.append(try item.pattern()) }
        case "blank-in-declarations": blankInDeclarations = try node.pattern()
        case "once": once = try node.pattern()
        case "prefix": prefix = try node.pattern()
        case "pieces": pieces = try node.slotPatterns()
        case "variables": variables = try node.slotPatterns()
        case "supply":
            for name in node["names"]?.scalars ?? [] { supplies.append(try Supply(name, by: node)) }
        case "errors": messages.errors = try node.pattern()
        case "missing": messages.missing = try node.pattern()
        case "failures": messages.failures = try node.pattern()
        case "crash": messages.crash = try node.pattern()
        case "frame": messages.frame = try node.pattern()
        case "uncaught": messages.uncaught = try node.pattern()
        case "file", "compile", "run", "test", "layouts", "whole-files": break
        default: throw Diagnostic(.settings, "a recipe has no key '\(key.value)'", at: key.span)
        }
    }

    private func helperFile(_ name: String, at span: SourceSpan) throws(Diagnostic) -> String {
        guard let text = (frontEnd as? any RunnableFrontEnd)?.file(named: name) else {
            throw Diagnostic(.settings, "the language's folder has no file '\(name)'", at: span)
        }
        return text
    }
}

extension RunRecipe.Libraries {
    fileprivate init(_ node: YAMLNode) throws(Diagnostic) {
        self.init(
            build: node["build"]?.text, caches: node["caches"]?.text,
            renamesFile: node["rename-file"]?.text == "true", manifest: node["manifest"]?.text,
            dependency: try node["dependency"]?.pattern(),
            hasWorkspaces: node["workspaces"]?.text == "true",
            sources: node["sources"]?.scalars ?? [],
            sourceFolder: node["source-folder"]?.text, archive: node["archive"]?.text,
            installed: node["installed"]?.text)
    }
}

extension RunRecipe.Rewrite {
    fileprivate init(_ node: YAMLNode) throws(Diagnostic) {
        guard let find = node["find"], let put = node["put"] else {
            throw Diagnostic(.settings, "this needs both 'find' and 'put'", at: node.span)
        }
        self.init(find: try find.pattern(), put: put.text)
    }
}

extension RunRecipe.Layout {
    private static let keys: Set = [
        "when", "for", "own-entry", "text", "file", "compile", "run", "test",
    ]

    /// A key that the layout lacks is taken from its recipe.
    fileprivate init(_ node: YAMLNode?, in recipe: YAMLNode) throws(Diagnostic) {
        func inherited(_ key: String) -> String { (node?[key] ?? recipe[key])?.text ?? "" }
        self.init(file: inherited("file"), compile: inherited("compile"), run: inherited("run"))
        if let key = node?.mapping?.map(\.key).first(where: { !Self.keys.contains($0.value) }) {
            throw Diagnostic(.settings, "a layout has no key '\(key.value)'", at: key.span)
        }
        test = (node?["test"] ?? recipe["test"])?.text
        when = try node?["when"]?.pattern()
        if let kinds = node?["for"] {
            for kind in kinds.scalars {
                entryKinds.append(try Located(kind, at: kinds.span).choice())
            }
        }
        hasOwnEntry = node?["own-entry"]?.text == "true" || !entryKinds.isEmpty
        text = node?["text"]?.text ?? text
    }
}

extension RunRecipe.Supply {
    fileprivate init(_ name: String, by node: YAMLNode) throws(Diagnostic) {
        func filled(_ key: String) -> YAMLNode {
            var filled = node
            filled.value = .scalar((node[key]?.text ?? "").replacing("NAME", with: name))
            return filled
        }
        self.init(
            used: try filled("used").pattern(), unless: try filled("unless").pattern(),
            line: filled("import").text)
    }
}

extension YAMLNode {
    /// A list is joined, so that a long pattern can be written on several lines.
    var text: String { scalars.joined() }

    fileprivate func pattern() throws(Diagnostic) -> TextPattern {
        guard let pattern = try? TextPattern(text) else {
            throw Diagnostic(.settings, "this is not a regular expression", at: span)
        }
        return pattern
    }

    fileprivate func slotPatterns() throws(Diagnostic) -> [(
        slot: RunRecipe.Slot, pattern: TextPattern
    )] {
        var patterns: [(slot: RunRecipe.Slot, pattern: TextPattern)] = []
        for entry in (sequence ?? [self]).flatMap({ $0.mapping ?? [] }) {
            patterns.append((try entry.key.choice(), try entry.node.pattern()))
        }
        return patterns
    }
}

extension Located<String> {
    fileprivate func choice<Choice: RawRepresentable<String>>() throws(Diagnostic) -> Choice {
        guard let choice = Choice(rawValue: value) else {
            throw Diagnostic(.settings, "a recipe has no '\(value)' here", at: span)
        }
        return choice
    }
}
