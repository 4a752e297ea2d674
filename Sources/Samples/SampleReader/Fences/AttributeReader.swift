import BookModel

/// Gives the words of one fence their meaning.
struct AttributeReader {
    private static let flags = [
        "ignore", "fails", "diagram", "linenos", "syntax", "compile", "run",
    ]
    /// The attributes that take a value, each with one to show in a message.
    private static let examples = [
        "title": "\"Login.swift\"", "ins": "{2}", "del": "{3}", "group": "login", "pattern": "mvc",
        "roles": "\"view:LoginView model:User\"", "smell": "strong-delegate", "name": "before",
        "diff": "before",
    ]
    /// What Docusaurus, Pandoc, MkDocs, VitePress and Nextra call the same things. Marked lines
    /// have no name.
    private static let synonyms = [
        "showLineNumbers": "linenos", ".numberLines": "linenos", "linenums": "linenos",
        "filename": "title",
        "startFrom": "linenos", "linenostart": "linenos", ":line-numbers": "linenos",
        "hl_lines": "", "mark_lines": "",
    ]

    /// Those that ask for a check or take one away. A slip in one of these is worth a word in any
    /// language.
    private static let checking = [
        "ignore", "fails", "diagram", "compile", "group", "pattern", "roles", "smell",
    ]
    /// Those whose values add up. Any other would lose its first.
    private static let repeatable: Set = ["ins", "del", "smell"]
    /// What MkDocs, Docusaurus and Pandoc call the number of the first line.
    private static let firstLineNames: Set = [
        "linenums", "showLineNumbers", "startFrom", "linenostart", ":line-numbers",
    ]
    /// Other tools' words for what we always or never do.
    private static let idle: Set = [
        ":no-line-numbers", ".copy", ".no-copy", ".annotate", ".select", ".no-select",
    ]

    private(set) var attributes = SampleAttributes()
    private(set) var findings: [Diagnostic] = []
    /// These two are settled once all of the chapter's samples are known.
    private(set) var name: Located<String>?
    private(set) var diff: Located<String>?
    private let sample: CodeSample
    private let visible: Int
    private var givenValues: [String: String] = [:]

    init(_ words: [FenceInfo.Word], of sample: CodeSample, isCheckedRust: Bool) {
        self.sample = sample
        visible = sample.code.lineRanges.count - sample.hiddenLines.count
        for word in words { read(word, at: sample.block.info.span(of: word.range)) }
        // In a book that has not asked us to check its Rust, these speak to another tool.
        if isCheckedRust, !attributes.isIgnored { readRustdocWords(Set(words.map(\.name))) }
        if sample.languageName == "rust", attributes.fails {
            attributes.failureTexts += words.map(\.name).filter {
                $0.wholeMatch(of: /E\d{4}/) != nil
            }
        }
    }

    private mutating func readRustdocWords(_ words: Set<String>) {
        if words.contains("no_run") || words.contains("compile_fail") {
            attributes.depth = .compile
            attributes.fails = attributes.fails || words.contains("compile_fail")
        } else if words.contains("should_panic") {
            (attributes.depth, attributes.fails, attributes.mustCrash) = (.run, true, true)
            attributes.failureTexts.append("panicked")
        }
    }

    private mutating func read(_ word: FenceInfo.Word, at span: SourceSpan) {
        let key = Self.synonyms[word.name] ?? word.name
        if !word.isClosed {
            reject(key, "this attribute's quote or brace is never closed", at: span)
        } else if key.isEmpty {
            attributes.markedLines += lines(word.value ?? "", at: span)
        } else if key == "fails", let text = word.value {
            attributes.fails = true
            guard !text.allSatisfy(\.isWhitespace) else {
                return reject(
                    key, "'fails=' needs a text", at: span,
                    fix: "write fails=\"KeyError\", or just 'fails'")
            }
            attributes.failureTexts.append(text)
        } else if Self.flags.contains(key) {
            guard word.value == nil || key != word.name else {
                return reject(key, "'\(key)' takes no value", at: span, fix: "write just '\(key)'")
            }
            set(key, at: span)
            if Self.firstLineNames.contains(word.name), let value = word.value {
                numberLines(from: value, at: span)
            }
        } else if let example = Self.examples[key] {
            guard let value = word.value, !value.isEmpty else {
                return reject(
                    key, "'\(key)' needs a value", at: span,
                    fix: "write it like \(key)=\(example), with no spaces around the =")
            }
            if let earlier = givenValues.updateValue(value, forKey: key), earlier != value,
                !Self.repeatable.contains(key)
            {
                reject(
                    key, "'\(key)' is given twice, so '\(earlier)' has no effect", at: span,
                    fix: "keep one")
            }
            set(key, to: Located(value, at: span))
        } else if !Self.idle.contains(key) {
            // The loader has taken `tab` out.
            let known = Self.flags + ["tab"] + Self.examples.keys.sorted()
            let fix = key.suggestion(among: known)
            reject(
                Self.checking.first { key.editDistance(to: $0) == 1 } ?? key,
                "unknown attribute '\(key)'", at: span,
                fix: fix ?? "use one of: " + known.joined(separator: ", "))
        }
    }

    private mutating func set(_ flag: String, at span: SourceSpan) {
        switch flag {
        case "ignore": attributes.isIgnored = true
        case "fails": attributes.fails = true
        case "diagram": attributes.drawsDiagram = true
        case "linenos": attributes.showsLineNumbers = true
        default:
            if let earlier = attributes.depth, (earlier == .syntax) != (flag == "syntax") {
                reject(flag, "'\(flag)' contradicts '\(earlier)'", at: span, fix: "keep one")
            }
            if attributes.depth != .run { attributes.depth = CheckDepth(rawValue: flag) }
        }
    }

    /// MkDocs allows more numbers after the first, which thin out the ones that are shown.
    private mutating func numberLines(from value: String, at span: SourceSpan) {
        guard let first = items(of: value).first.flatMap({ Int32($0) }), first >= 0 else {
            return reject(
                "linenos", "'\(value)' is not the number of a line", at: span,
                fix: "write it like 742")
        }
        attributes.firstLineNumber = Int(first)
    }

    private mutating func set(_ key: String, to given: Located<String>) {
        switch key {
        case "title": attributes.title = given.value
        case "ins": attributes.insertedLines += lines(given.value, at: given.span)
        case "del": attributes.deletedLines += lines(given.value, at: given.span)
        case "group": attributes.group = given.value
        case "pattern": attributes.pattern = given
        case "roles": attributes.roles = given
        case "smell":
            attributes.smells += items(of: given.value).map { Located(String($0), at: given.span) }
        case "name": (attributes.name, name) = (given.value, given)
        default: diff = given
        }
    }

    private mutating func lines(_ list: String, at span: SourceSpan) -> [ClosedRange<Int>] {
        var ranges: [ClosedRange<Int>] = []
        for item in items(of: list.replacing(" - ", with: "-")) {
            let ends = item.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "–" }.map {
                Int($0) ?? 0
            }
            guard ends.count <= 2, let first = ends.first, let last = ends.last, first >= 1,
                first <= last
            else {
                reject(
                    "", "'\(item)' is not a line or a range of lines", at: span,
                    fix: "count from 1, as in {1,3-5}")
                break
            }
            if first <= visible { ranges.append(first...min(last, visible)) }
            if last > visible {
                let message = "there is no line \(last) to mark: the sample shows \(visible)"
                findings.append(Diagnostic(.fenceAttribute, message, at: span))
                break
            }
        }
        return ranges
    }

    private func items(of list: String) -> [Substring] {
        list.split { $0 == "," || $0 == " " }
    }

    /// Outside Swift, what we cannot read is taken for another tool's attribute, unless a check may
    /// hang on it.
    private mutating func reject(
        _ key: String, _ message: String, at span: SourceSpan, fix: String? = nil
    ) {
        // A word that stands before the fence is in one of our comments.
        let isInComment = span.file != sample.span.file || span.start < sample.span.start
        guard
            isInComment || sample.languageName == Language.swift.name || Self.checking.contains(key)
        else { return }
        findings.append(Diagnostic(.fenceAttribute, message, at: span, fix: fix.map { Fix($0) }))
    }
}
