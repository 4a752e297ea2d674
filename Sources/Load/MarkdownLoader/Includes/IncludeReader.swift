import BookModel

/// Looks a name up in a source file. Nil if the file is in no language that is parsed.
package typealias DeclarationFinder =
    @Sendable (_ name: String, _ file: String) -> DeclarationLookup?

/// Fetches what includes ask for, within the limits, and keeps the record of them.
struct IncludeReader {
    private struct Request: Equatable {
        var file: String
        var part: IncludeDirective.Part
    }

    private(set) var inclusions: [Inclusion] = []
    private(set) var findings: [Diagnostic] = []
    var snippetFolders: [String] = []
    var findDeclaration: DeclarationFinder?
    private let read: (String) -> Result<[UInt8], AccessFailure>
    private let cache: IncludeCache
    /// With those that are not UTF-8, so that none is read twice.
    private var files: [String: Result<IncludedFile, Diagnostic>] = [:]
    /// The chapter, and the includes that are being expanded.
    private var chain: [Request]
    private var size: Int

    init(
        chapter: SourceFile, cache: IncludeCache,
        read: @escaping (String) -> Result<[UInt8], AccessFailure>
    ) {
        self.read = read
        self.cache = cache
        chain = [Request(file: chapter.name, part: .whole)]
        size = chapter.bytes.count
    }

    /// The directive's text, or nothing if a fault was reported. Call `leave` after expanding the
    /// includes in it.
    mutating func enter(_ directive: IncludeDirective, at span: SourceSpan, asCode: Bool)
        throws(Diagnostic) -> Excerpt?
    {
        do {
            return try excerpt(for: directive, at: span, asCode: asCode)
        } catch {
            guard error.rule != .limit else { throw error }
            findings.append(error)
            return nil
        }
    }

    mutating func leave() {
        chain.removeLast()
    }

    /// Counts bytes that an include adds towards the chapter's limit.
    mutating func charge(_ added: Int, at span: SourceSpan) throws(Diagnostic) {
        size += added
        guard size <= Limits.chapterBytes else {
            throw Diagnostic(
                .limit,
                "with its includes, this chapter is larger than \(Limits.chapterBytes >> 20) MiB",
                at: span,
                fix: Fix("include less, or split the chapter"))
        }
    }

    private mutating func excerpt(
        for directive: IncludeDirective, at span: SourceSpan, asCode: Bool
    )
        throws(Diagnostic) -> Excerpt
    {
        guard !directive.path.isEmpty else {
            throw Diagnostic(.include, "this include names no file", at: span)
        }
        guard !directive.path.contains("://") else {
            throw Diagnostic(
                .include, "'\(directive.path)' is not included, because a build uses no network",
                at: span,
                fix: Fix("copy the file into the repository"), isGuess: true)
        }
        let request = Request(file: find(directive, from: span.file), part: directive.part)
        if let first = chain.firstIndex(of: request) {
            let way = chain[first...].dropFirst().map { "'\($0.file)'" }.joined(separator: " and ")
            throw Diagnostic(
                .include,
                "'\(request.file)' includes itself" + (way.isEmpty ? "" : ", through \(way)"),
                at: span)
        }
        guard chain.count <= Limits.includeNesting else {
            throw Diagnostic(
                .limit, "includes are nested more than \(Limits.includeNesting) deep", at: span)
        }
        let file = try open(request.file, at: span)
        // As in mdBook, an include takes the first stretch of an anchor, and one that hides the
        // rest shows them all.
        let declared = try declaration(directive.part, in: file, includedAt: span)
        let stretches =
            if let declared { declared } else {
                try file.stretches(of: directive.part, includedAt: span)
            }
        let hidesRest = directive.hidesRest && asCode
        let last = declared?.last ?? stretches[0]
        let taken = hidesRest ? file.allLines : stretches[0].lowerBound..<last.upperBound
        if hidesRest || stretches.count == 1,
            let warning = file.missingEnd(of: directive.part, includedAt: span)
        {
            findings.append(warning)
        }
        try charge(
            file.source.lines.start(of: taken.upperBound)
                - file.source.lines.start(of: taken.lowerBound), at: span)
        if !taken.isEmpty {
            inclusions.append(
                Inclusion(file: request.file, lines: ClosedRange(taken), directive: span))
        }
        chain.append(request)
        guard asCode else { return file.prose(taken, of: directive.part) }
        if let declared, !hidesRest { return file.code(ofOverloads: declared) }
        return file.code(
            taken, showing: hidesRest ? Set(stretches.joined()) : Set(taken), of: directive.part)
    }

    /// The lines of each declaration that a part names, unless an anchor has that name.
    private func declaration(
        _ part: IncludeDirective.Part, in file: IncludedFile, includedAt span: SourceSpan
    )
        throws(Diagnostic) -> [Range<Int>]?
    {
        let path = file.source.name
        guard case .named(let name) = part, !file.partNames.contains(name),
            let lookup = findDeclaration?(name, path)
        else { return nil }
        switch lookup {
        case .found(let lines): return lines
        case .ambiguous(let names):
            throw Diagnostic(
                .include, "'\(path)' has several declarations named '\(name)'", at: span,
                fix: Fix("write " + names.prefix(5).map { "'\($0)'" }.listed("or")))
        case .missing(let known):
            let advice = name.suggestion(among: (known + file.partNames.sorted()).prefix(1_000))
            throw Diagnostic(
                .include, "'\(path)' has no anchor or declaration named '\(name)'", at: span,
                fix: Fix(
                    advice
                        ?? "name a declaration, or put the lines between 'ANCHOR: \(name)' "
                        + "and 'ANCHOR_END: \(name)' comments"))
        case .unreadable(let obstacle):
            throw Diagnostic(
                .include,
                "'\(path)' has no anchor named '\(name)', and its declarations cannot be read: "
                    + obstacle.reason, at: span, fix: Fix(obstacle.remedy))
        }
    }

    private func find(_ directive: IncludeDirective, from file: String) -> String {
        let folders = directive.startsAtAnyFolderAbove ? snippetFolders : []
        let candidates =
            folders.map { Path.join($0, directive.path) } + directive.candidates(from: file)
        let found = candidates.dropLast().first { files[$0] != nil || (try? read($0).get()) != nil }
        return found ?? candidates[candidates.count - 1]
    }

    private mutating func open(_ path: String, at span: SourceSpan) throws(Diagnostic)
        -> IncludedFile
    {
        if let file = files[path] { return try file.get() }
        switch read(path) {
        case .success(let bytes):
            // Too large a file is the fault of the include, not of the file.
            if bytes.count > Limits.chapterBytes { try charge(bytes.count, at: span) }
            let file = cache.file(at: path, holding: bytes)
            files[path] = file
            return try file.get()
        case .failure(.missing):
            throw Diagnostic(
                .include, "there is no file '\(path)' to include", at: span,
                fix: Fix("give the path from the folder of this file"))
        case .failure(.outOfBounds):
            throw Diagnostic(
                .include, "'\(path)' is outside the book's repository, so it is not included",
                at: span,
                fix: Fix("move the file into the repository"))
        case .failure(.unreadable(let reason)):
            throw Diagnostic(.include, "'\(path)' cannot be included: \(reason)", at: span)
        }
    }
}
