import BookModel

/// Gives the words of one fence their meaning.
struct AttributeReader {
    fileprivate static let flags = [
        "ignore", "fails", "diagram", "linenos", "syntax", "compile", "run",
    ]
    /// The attributes that take a value, each with one to show in a message.
    fileprivate static let examples = [
        "title": "\"Login.swift\"", "ins": "{2}", "del": "{3}", "group": "login", "pattern": "mvc",
        "roles": "\"view:LoginView model:User\"", "smell": "strong-delegate", "name": "before",
        "diff": "before", "trace": "login", "after": "before", "removes": "\"Tax Till.old\"",
        "source": "src/Till.java",
    ]
    /// What Docusaurus, Pandoc, MkDocs, VitePress and Nextra call the same things. Marked lines
    /// have no name.
    private static let synonyms = [
        "showLineNumbers": "linenos", ".numberLines": "linenos", "linenums": "linenos",
        "filename": "title",
        "startFrom": "linenos", "linenostart": "linenos", ":line-numbers": "linenos",
        "hl_lines": "", "mark_lines": "",
    ]

    /// The attributes that ask for a check or turn one off. A typo in one of these is reported in
    /// every language.
    private static let checking = [
        "ignore", "fails", "diagram", "compile", "group", "pattern", "roles", "smell", "trace",
        "after", "removes",
    ]
    /// The attributes that may be given several times.
    private static let repeatable: Set = ["ins", "del", "smell", "removes"]
    /// What MkDocs, Docusaurus and Pandoc call the number of the first line.
    private static let firstLineNames: Set = [
        "linenums", "showLineNumbers", "startFrom", "linenostart", ":line-numbers",
    ]
    /// Other tools' attributes that change nothing here, and are accepted silently.
    private static let idle: Set = [
        ":no-line-numbers", ".copy", ".no-copy", ".annotate", ".select", ".no-select",
    ]

    private(set) var attributes = SampleAttributes()
    private(set) var findings: [Diagnostic] = []
    /// These two are resolved once all of the chapter's samples are known.
    private(set) var name: Located<String>?
    private(set) var diff: Located<String>?
    private let sample: CodeSample
    /// Whether every attribute that cannot be read is reported.
    private let isStrict: Bool
    private let visible: Int
    private var givenValues: [String: String] = [:]

    /// `language` is the sample's, if it has a front end. `isChecked` says that the book checks it.
    init(
        _ words: [FenceInfo.Word], of sample: CodeSample, language: Language?, isChecked: Bool,
        isStrict: Bool
    ) {
        self.sample = sample
        self.isStrict = isStrict
        visible = sample.code.lineRanges.count - sample.hiddenLines.count
        for word in words { read(word, at: sample.block.info.span(of: word.range)) }
        // In a book that does not check the language, these are meant for the other tool.
        if isChecked, !attributes.isIgnored {
            apply(words.compactMap { language?.attributes[$0.name] })
        }
        if attributes.fails, let prefix = language?.errorCodePrefix {
            attributes.failureTexts += words.map(\.name).filter {
                $0.hasPrefix(prefix) && $0.dropFirst(prefix.count).wholeMatch(of: /\d{4}/) != nil
            }
        }
    }

    /// An attribute that only compiles overrides one that runs.
    private mutating func apply(_ given: [Language.Attribute]) {
        let compiling = given.filter { $0.depth == .compile }
        for attribute in compiling.isEmpty ? given : compiling {
            attributes.depth = attribute.depth ?? attributes.depth
            attributes.fails = attributes.fails || attribute.fails
            guard let text = attribute.crashText else { continue }
            attributes.mustCrash = true
            attributes.failureTexts.append(text)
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

    /// MkDocs allows more numbers after the first, which say how often a number is shown.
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
        case "trace": attributes.trace = given
        case "pattern": attributes.pattern = given
        case "after": attributes.after = given
        case "removes":
            attributes.removes += items(of: given.value).map { Located(String($0), at: given.span) }
        case "source": attributes.source = given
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

    /// Unless it is strict, an attribute that cannot be read is taken for another tool's. It is
    /// still reported if a check may depend on it.
    private mutating func reject(
        _ key: String, _ message: String, at span: SourceSpan, fix: String? = nil
    ) {
        // A word that stands before the fence is in one of our comments.
        let isInComment = span.file != sample.span.file || span.start < sample.span.start
        guard
            isInComment || isStrict || Self.checking.contains(key)
        else { return }
        findings.append(Diagnostic(.fenceAttribute, message, at: span, fix: fix.map { Fix($0) }))
    }
}

extension SampleReader {
    /// The names of the attributes that take no value. The loader reads `tab`.
    package static var flagNames: [String] { AttributeReader.flags + ["tab"] }
    /// The names of those that take one.
    package static var valueNames: [String] { AttributeReader.examples.keys.sorted() }
}
