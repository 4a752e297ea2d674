import BookModel
import ByteText

/// The comments at the top of a source file, which its listing does not show.
struct FileHead {
    private static let licenceWords = [
        "copyright", "©", "spdx-license", "licensed under", "licensed to", "all rights reserved",
        "permission is hereby", "mit license", "public license", "apache license", "created by ",
    ]
    /// Comments that start with one of these are for a compiler, an editor or a linter.
    private static let toolWords = [
        "-*-", "coding:", "coding=", "encoding:", "vim:", "frozen_string_literal", "typed:", "go:",
        "+build", "swiftlint:", "rubocop:", "pylint:", "flake8:", "mypy:", "ruff:", "type:", "noqa",
        "eslint", "@ts-", "@flow", "<reference", "mark:", "todo", "fixme", "snippet.", "anchor",
    ]
    /// Lines of code that a language wants above even the file's documentation.
    private static let preambles = ["#!", "<?php", "declare(", "namespace ", "package "]

    /// How an example starts in documentation that `test` runs. Such a comment stays in the code.
    private static let exampleMarkers = ["python": ">>> ", "rust": "```"]

    private let language: String
    private(set) var documentation: SourceComment?
    /// Licences, and the headers that an IDE writes.
    private(set) var licences: [SourceComment] = []
    /// The words after each `patternbook:`, which are attributes of the listing.
    private(set) var attributes: [MappedText] = []
    /// The file without all of those.
    private(set) var code = MappedBytes()

    init(of source: MappedBytes, language: String) {
        self.language = language
        let (bytes, syntax) = (source.bytes, SourceComment.Syntax(of: language))
        func words(at start: Int) -> Int { bytes.skipping(from: start) { $0.isOne(of: "/*# \t") } }
        func isForTool(_ start: Int) -> Bool {
            let first = words(at: start)
            return first > start
                && (Self.toolWords + ["patternbook:"]).contains {
                    bytes.has(anyCase: $0, at: first)
                }
                || bytes.has("//:", at: start) || bytes.has("/*:", at: start)
        }
        var rewriter = Rewriter(source)
        var (start, followsCode) = (bytes.skipping(from: 0, while: \.isWhitespace), false)
        while start < bytes.count, !bytes.has("//:", at: start), !bytes.has("/*:", at: start) {
            var (end, isTaken) = (bytes.lineEnd(from: start), false)
            if syntax.lineMarkers.contains(where: { bytes.has($0, at: start) }),
                bytes.has(anyCase: "patternbook:", at: words(at: start))
            {
                attributes.append(
                    source.mappedText(
                        of: bytes.trimming(words(at: start) + "patternbook:".count..<end)))
                isTaken = true
            } else if Self.preambles.contains(where: { bytes.has($0, at: start) }) {
                followsCode = followsCode || bytes[start].isLetter
            } else if !isForTool(start) {
                guard
                    let comment = SourceComment(
                        at: start, in: bytes, syntax: syntax, endsRun: isForTool),
                    case let rest = bytes.skippingSpaces(from: comment.range.upperBound),
                    bytes[at: rest] == "\n"
                else { break }
                (end, isTaken) = (rest, take(comment, followsCode: followsCode, in: bytes))
            }
            let next = bytes.skipping(from: end, while: \.isWhitespace)
            if isTaken {
                rewriter.replace(
                    bytes.line(at: start)
                        .lowerBound..<bytes.skippingBack(from: next, while: \.isBlank), with: "")
            }
            start = next
        }
        code = rewriter.finish()
    }

    /// Returns whether the comment is a licence or the file's documentation.
    private mutating func take(_ comment: SourceComment, followsCode: Bool, in bytes: [UInt8])
        -> Bool
    {
        let lines = comment.lines.filter { !$0.isEmpty }.map {
            bytes.string($0).trimmed.lowercased()
        }
        // Documentation may well end with its author and licence.
        let searched = comment.isDocumentation ? lines.prefix(3) : lines[...]
        if searched.contains(where: { line in Self.licenceWords.contains { Self.has($0, in: line) }
        }) {
            licences.append(comment)
            return true
        }
        let next = bytes.skippingSpaces(from: bytes.lineEnd(from: comment.range.upperBound) + 1)
        let standsApart =
            bytes[at: next] == "\n" || next >= bytes.count || bytes.has("package ", at: next)
        let isCode = lines.contains { [";", "{", "}"].contains($0.last) }
        let isAboutFile =
            comment.isDocumentation
            ? standsApart || !followsCode : standsApart && !followsCode && !isCode
        let hasTest =
            comment.isDocumentation
            && Self.exampleMarkers[language].map { marker in lines.contains { $0.hasPrefix(marker) }
            }
                == true
        guard documentation == nil, !lines.isEmpty, isAboutFile, !hasTest else { return false }
        documentation = comment
        return true
    }

    /// In a guide to patterns, objects are often "created by" something in the middle of a line.
    private static func has(_ licenceWord: String, in line: String) -> Bool {
        licenceWord.hasPrefix("created")
            ? line.hasPrefix(licenceWord) && line.contains(where: \.isNumber)
            : line.contains(licenceWord)
    }
}
