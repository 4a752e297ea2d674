import BookModel
import ByteText
import SequenceAlgorithms

/// Reports `sample-drift`: where a sample that is an excerpt of source files differs from them.
package struct ExcerptCheck {
    package private(set) var findings: [Diagnostic] = []
    /// The samples that are excerpts. Their types may leave members out without saying so.
    package private(set) var excerpts: Set<Int> = []

    private let file: String
    private let frontEnds: FrontEnds
    private let access: SourceAccess
    /// The files under `sources:`, and their trees by language.
    private var listed: [String] = []
    private var trees: [String: SourceTree] = [:]

    /// Checks the samples of the chapter `file`. In `syntax`, the facts of each excerpt become
    /// those of its whole declarations.
    package init(
        of samples: [CodeSample], programs: ChapterPrograms, syntax: inout SyntaxReport,
        file: String,
        checks: CheckSettings, frontEnds: FrontEnds, access: SourceAccess
    ) {
        (self.file, self.frontEnds, self.access) = (file, frontEnds, access)
        let folders = checks.sources ?? []
        guard !folders.isEmpty || samples.contains(where: { $0.attributes.source != nil }) else {
            return
        }
        listed = folders.flatMap { files(under: $0) }.distinct()
        let checked = programs.checkedSamples
        let smelling = Set(programs.programs.filter { !$0.smells.isEmpty }.flatMap(\.samples))
        let factsOfSample = Dictionary(syntax.facts.enumerated().map { ($1.samples[0], $0) }) {
            first, _ in first
        }
        for passage in programs.passages {
            let parts = passage.map { samples[$0] }
            let optsOut = parts.map(\.attributes).contains {
                $0.isIgnored || $0.fails || $0.source?.value == "none"
            }
            // A sample that does not parse has its finding already.
            guard !optsOut, !parts[0].block.isSourceCode, !smelling.contains(passage[0]),
                !(syntax.hasFaults[passage[0]] && checked.contains(passage[0])),
                let excerpt = check(parts, tokens: passage.map { syntax.tokens[$0] })
            else { continue }
            excerpts.formUnion(passage)
            if let index = factsOfSample[passage[0]] {
                syntax.facts[index].facts = excerpt.completing(syntax.facts[index].facts)
            }
        }
        findings = (findings + trees.values.flatMap(\.findings)).distinct()
    }

    private mutating func check(_ parts: [CodeSample], tokens: [[Token]]) -> Excerpt? {
        let source = parts.lazy.compactMap(\.attributes.source).first
        guard let frontEnd = frontEnds[parts[0].languageName], source != nil || !listed.isEmpty
        else {
            return nil
        }
        guard let rules = frontEnd.nameRules else {
            if let source {
                let message = "'source' is not checked: \(frontEnd.language.title) has no names.yml"
                findings.append(Diagnostic(.sampleUnchecked, message, at: source.span))
            }
            return nil
        }
        let code = DividedCode(parts, tokens: tokens, rules: rules)
        guard let tree = tree(at: source, frontEnd: frontEnd),
            let excerpt = Excerpt(code, of: tree, isDeclared: source != nil)
        else { return nil }
        guard !excerpt.isTooCostly else {
            findings.append(
                Diagnostic(
                    .sampleUnchecked, "this excerpt takes too long to compare with its source",
                    at: parts[0].span, fix: Fix("show less of it, or add source=none")))
            return excerpt
        }
        let report = DriftReport(
            excerpt: code, samples: parts, place: source.map { "'\($0.value)'" } ?? "the sources",
            textBefore: text(before:))
        findings += excerpt.drifts.compactMap(report.finding)
        return excerpt
    }

    /// That of `source=`, or else that of `sources:`.
    private mutating func tree(at source: Located<String>?, frontEnd: any FrontEnd) -> SourceTree? {
        let language = frontEnd.language
        let key = language.name + " " + (source?.value ?? "")
        if let known = trees[key] { return known }
        var files = listed
        if let source {
            let path = path(of: source)
            switch access.list(path) {
            case .success(let found): files = found
            case .failure:
                if case .failure(let failure) = access.read(path) {
                    findings.append(unreadable(source, failure))
                    return nil
                }
                files = [path]
            }
        }
        files = files.filter { frontEnds.frontEnd(ofFile: $0)?.language.name == language.name }
        if files.isEmpty, let source {
            findings.append(
                Diagnostic(
                    .include,
                    "'\(source.value)' has no \(language.title) code to compare this sample with",
                    at: source.span,
                    fix: Fix("name a \(language.title) file, or a folder that has some")))
        }
        guard !files.isEmpty else { return nil }
        trees[key] = SourceTree(files, frontEnd: frontEnd, access: access)
        return trees[key]
    }

    /// A book-wide folder that is looked for beside each chapter need not be beside all of them.
    private mutating func files(under folder: Located<String>) -> [String] {
        let isRequired = folder.span.file == file || folder.value.hasPrefix("/")
        switch access.list(path(of: folder)) {
        case .success(let files):
            if isRequired, !files.contains(where: { frontEnds.frontEnd(ofFile: $0) != nil }) {
                findings.append(
                    Diagnostic(
                        .include,
                        "'\(folder.value)' has no source file in a language that can be read",
                        at: folder.span))
            }
            return files
        case .failure(let failure):
            if (try? access.read(path(of: folder)).get()) != nil { return [path(of: folder)] }
            if isRequired || failure != .missing { findings.append(unreadable(folder, failure)) }
            return []
        }
    }

    private func path(of given: Located<String>) -> String {
        given.value.sourcePath(from: file)
    }

    private func unreadable(_ path: Located<String>, _ failure: AccessFailure) -> Diagnostic {
        Diagnostic(
            .include, "the source '\(path.value)' \(failure)", at: path.span,
            fix: Fix("give its path from this chapter's folder or, after a '/', from the book's"))
    }

    private func text(before place: SourceSpan) -> String? {
        guard place.file == file else { return nil }
        guard place.start.column > 1 else { return "" }
        guard let text = try? String(source: access.read(file).get(), file: file),
            let line = text.utf8.split(separator: .lineFeed, omittingEmptySubsequences: false)
                .dropFirst(place.start.line - 1).first
        else { return nil }
        let prefix = line.prefix(place.start.column - 1)
        return prefix.allSatisfy { $0.isOne(of: "> \t") }
            ? String(decoding: prefix, as: UTF8.self) : nil
    }
}

extension String {
    /// The path from the book's folder of one that a chapter gives: from its own folder or, after a
    /// slash, from the book's.
    package func sourcePath(from chapter: String) -> String {
        let path = replacing("\\", with: "/")
        return path.hasPrefix("/") ? Path.rooted(path) : Path.join(Path.folder(of: chapter), path)
    }
}
