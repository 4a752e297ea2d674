import BookModel
import Foundation
import Host
import PatternChecker
import SampleReader
import SequenceAlgorithms

extension ChapterView {
    private typealias Item = Suggestions.Item

    /// `text` is the line up to the cursor, and `wholeLine` all of it.
    package func suggestions(after text: String, in wholeLine: String, atLine line: Int)
        -> Suggestions?
    {
        // A source file has no Markdown to complete, and a very long line is data such as an image.
        guard FrontEnds.installed.frontEnd(ofFile: file) == nil, text.utf8.count <= 20_000 else {
            return nil
        }
        if let include = text.firstMatch(
            of: /\{\{\s*#(?:rustdoc_)?include\s+([^}:]*)(?::([^}]*))?$/)
        {
            guard let part = include.2 else {
                return paths(startingWith: include.1) {
                    Path.join(Path.folder(of: file), $0)
                } written: {
                    $0
                }
            }
            return Suggestions(
                replacing: part, with: parts(of: String(include.1), startingWith: part))
        }
        let sample = sample(atLine: line)
        let opensSample = sample.map { loaded.samples[$0].span.start.line == line } ?? false
        if opensSample, let label = text.wholeMatch(of: /[^`~]*(?:`{3,}|~{3,})(\w*)/) {
            return Suggestions(replacing: label.1, with: languages)
        }
        if opensSample || text.contains(/(?:<!--|\{\/\*)\s*patternbook:/) {
            return attributes(after: text, in: wholeLine, of: sample)
        }
        guard sample == nil else { return nil }
        if let link = text.firstMatch(of: /(?:\]\(|^\[[^\]^]+\]:\s*)([^()\s#]*)(?:#([^()\s]*))?$/) {
            return links(path: link.1, fragment: link.2)
        }
        return frontMatter(after: text)
    }

    // MARK: Attributes

    private var languages: [Item] {
        (FrontEnds.installed.all.map(\.language.name) + ["output", "mermaid", "dot"]).map {
            Item(label: $0, kind: .value)
        }
    }

    private var patterns: [Item] {
        let library = book.patterns.library
        return library.names.map {
            Item(label: $0, kind: .value, detail: library.description(of: $0)?.intent)
        }
    }

    private func attributes(after text: String, in line: String, of sample: Int?) -> Suggestions? {
        if let roles = text.firstMatch(of: /\broles=(?:"([^"]*)|([^"\s]*))$/) {
            let pattern = line.firstMatch(of: /\bpattern="?([\w-]+)/).map { String($0.1) }
            return self.roles(after: roles.1 ?? roles.2 ?? "", of: pattern, in: sample)
        }
        if let given = text.firstMatch(of: /\b(\w+)="?([^"\s]*)$/) {
            return values(of: given.1, startingWith: given.2)
        }
        guard text.count(where: { $0 == "\"" }).isMultiple(of: 2),
            let word = text.firstMatch(of: /[\s,{](\w*)$/)
        else { return nil }
        return Suggestions(
            replacing: word.1,
            with: SampleReader.flagNames.map { Item(label: $0, kind: .key) }
                + SampleReader.valueNames.map { Item(label: $0, kind: .key, suffix: "=") })
    }

    private func values(of attribute: Substring, startingWith typed: Substring) -> Suggestions? {
        func offer(_ names: [String]) -> Suggestions {
            Suggestions(
                replacing: typed, with: names.distinct().map { Item(label: $0, kind: .value) })
        }
        let attributes = loaded.samples.map(\.attributes)
        return switch attribute {
        case "pattern": Suggestions(replacing: typed, with: patterns)
        case "smell": offer(book.patterns.library.smellNames)
        case "group": offer(attributes.compactMap(\.group).filter { $0 != typed })
        case "diff": offer(attributes.compactMap(\.name))
        case "after", "trace": offer(attributes.compactMap(\.name) + attributes.compactMap(\.group))
        case "source":
            paths(startingWith: typed) {
                $0.sourcePath(from: file)
            } written: {
                $0
            }
        default: nil
        }
    }

    /// `text` is such as `view:LoginView mod`. Without a sample, it is about the whole chapter.
    private func roles(after text: Substring, of pattern: String?, in sample: Int?) -> Suggestions {
        let program = loaded.findPrograms().programs.programs.first {
            sample.map($0.samples.contains) ?? false
        }
        let word = text.suffix { !$0.isWhitespace }
        guard word.contains(":") else {
            let name =
                pattern ?? program?.claims.first?.pattern.value
                ?? loaded.chapter.frontMatter.pattern?.value
            let roles = name.flatMap(book.patterns.library.description(of:))?.roles ?? []
            return Suggestions(
                replacing: word, with: roles.map { Item(label: $0, kind: .key, suffix: ":") })
        }
        let types = declaredTypes.filter { program?.samples.contains($0.sample) ?? true }
        return Suggestions(
            replacing: word.suffix { $0 != ":" && $0 != "," },
            with: types.map(\.name).distinct().map { Item(label: $0, kind: .type) })
    }

    private func frontMatter(after text: String) -> Suggestions? {
        if let name = text.wholeMatch(of: /pattern:\s+"?([\w-]*)/) {
            return Suggestions(replacing: name.1, with: patterns)
        }
        return text.wholeMatch(of: /roles:\s+"?([^"]*)/).map {
            roles(after: $0.1, of: nil, in: nil)
        }
    }

    // MARK: Paths

    private func links(path: Substring, fragment: Substring?) -> Suggestions? {
        guard !Destination.isExternal(String(path)) else { return nil }
        guard let fragment else {
            let allowed = CharacterSet.alphanumerics.union(CharacterSet(charactersIn: "-._~@+,"))
            return paths(startingWith: path) {
                book.arrangement.finder.path(Destination($0).path, in: file)
            } written: {
                $0.unicodeScalars.allSatisfy(allowed.contains)
                    ? $0 : $0.addingPercentEncoding(withAllowedCharacters: allowed) ?? $0
            }
        }
        let anchors = chapter(linkedAs: Destination(String(path)).path)?.summary.anchors ?? []
        return Suggestions(
            replacing: fragment,
            with: anchors.map { Item(label: $0.id, kind: .anchor, detail: $0.heading) })
    }

    /// The names in the folder that has been typed so far, each as `written` gives it. `resolve`
    /// gives that folder's path from the book's.
    private func paths(
        startingWith typed: Substring, resolve: (String) -> String, written: (String) -> String
    ) -> Suggestions {
        let name = typed.suffix { $0 != "/" }
        let folder = resolve(String(typed[..<name.startIndex]))
        let names = (try? location.confined(folder).get()).map(Disk.names) ?? []
        let items = names.filter { !$0.hasPrefix(".") }.map { name in
            location.kind(of: Path.join(folder, name)) == .folder
                ? Item(label: written(name) + "/", kind: .folder)
                : Item(label: written(name), kind: .file)
        }
        return Suggestions(replacing: name, with: items)
    }

    /// The anchors and declarations of a file that is included.
    private func parts(of path: String, startingWith typed: Substring) -> [Item] {
        let included = Path.join(Path.folder(of: file), path)
        guard let bytes = try? book.book.sources[included].bytes.get(),
            let text = try? String(source: bytes, file: included)
        else { return [] }
        let anchors = text.matches(of: /ANCHOR:\s*([\w-]+)/).map { String($0.1) }
        // A lookup that fails gives the known names that have as many parts as it has.
        let unknown = typed.contains(".") ? "?.?" : "?"
        var declarations: [String] = []
        if case .missing(let known) = loaded.inputs.declaration(named: unknown, in: included) {
            declarations = known
        }
        return anchors.distinct().map { Item(label: $0, kind: .anchor) }
            + declarations.map { Item(label: $0, kind: .type) }
    }
}

extension Substring {
    fileprivate func suffix(while isPart: (Character) -> Bool) -> Substring {
        suffix(reversed().prefix(while: isPart).count)
    }
}
