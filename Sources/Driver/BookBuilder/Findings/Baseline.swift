import BookModel
import ByteText
import Foundation
import Host

/// The findings that a book already had, so that only new ones fail it.
///
/// A finding is known by its rule, its file and the text at its place: not by its line, which
/// moves, nor by its message, which a later release may improve.
package struct Baseline: Codable, Sendable {
    private struct Entry: Hashable, Comparable, Codable {
        var file: String
        var rule: String
        var text: String

        static func < (left: Entry, right: Entry) -> Bool {
            (left.file, left.rule, left.text) < (right.file, right.rule, right.text)
        }
    }

    package static let defaultName = "patternbook-baseline.json"
    private static let currentVersion = 1

    private var version = currentVersion
    /// One for each finding, so a second mistake that looks the same is new.
    private var findings: [Entry]

    package init(of report: Report, in location: BookLocation) {
        var sources = SourceCache(in: location)
        findings = report.findings.map { Self.entry(for: $0, sources: &sources) }
            .sorted()
    }

    package init(contentsOf path: String, named name: String) throws {
        let data: Data
        do throws(FileError) {
            data = Data(try Disk.read(path))
        } catch {
            guard error.isAbsence else { throw error }
            throw BookError("there is no baseline '\(name)'; add --write-baseline to make it")
        }
        guard let baseline = try? JSONDecoder().decode(Baseline.self, from: data),
            baseline.version == Self.currentVersion
        else {
            throw BookError("'\(name)' is not a baseline that this version of patternbook can read")
        }
        self = baseline
    }

    /// Whether a file is a baseline, whatever its name.
    static func isStored(at path: String) -> Bool {
        guard let start = try? Disk.read(path, limit: 256),
            start.find("\"findings\"", from: 0) != nil
        else {
            return false
        }
        return (try? Baseline(contentsOf: path, named: path)) != nil
    }

    /// Takes over the entries of `earlier` that this command did not judge: those for other rules,
    /// so that `check` and `test` can share a file, and those for the files and rules that
    /// `report` leaves out.
    package mutating func keep(from earlier: Baseline, isTesting: Bool, report: Report) {
        let ofTesting = [Rule.sampleCompile, .sampleRun, .sampleOutput, .sampleSkipped].map(
            \.rawValue)
        let ofBoth = [Rule.sampleNotFailing, .limit].map(\.rawValue)
        var recorded = Dictionary(findings.map { ($0, 1) }, uniquingKeysWith: +)
        for entry in earlier.findings {
            let isOtherRule =
                ofTesting.contains(entry.rule) != isTesting || ofBoth.contains(entry.rule)
            let isLeftOut =
                report.judgedFiles?.contains(entry.file) == false
                || Rule(rawValue: entry.rule).map(report.covers) == false
            guard isOtherRule || isLeftOut else { continue }
            recorded[entry, default: 0] -= 1
            if recorded[entry, default: 0] < 0 { findings.append(entry) }
        }
        findings.sort()
    }

    package func write(to path: String) throws {
        try Disk.write(Array(try JSONEncoder.stable.encode(self)) + "\n".utf8, to: path)
    }

    package func known(in report: Report, at location: BookLocation) -> [Finding] {
        var sources = SourceCache(in: location)
        var remaining = Dictionary(findings.map { ($0, 1) }, uniquingKeysWith: +)
        return report.findings.filter { finding in
            let entry = Self.entry(for: finding, sources: &sources)
            remaining[entry, default: 0] -= 1
            return remaining[entry, default: 0] >= 0
        }
    }

    private static func entry(for finding: Finding, sources: inout SourceCache) -> Entry {
        let span = finding.diagnostic.span
        let lines = sources.lines(of: span.file)
        func words(on line: Int) -> String {
            String(decoding: lines[line]?.prefix(200) ?? [], as: UTF8.self).split(
                whereSeparator: \.isWhitespace
            )
            .joined(separator: " ")
        }
        let isAboutWholeFile = span == SourceSpan(file: span.file)
        var text = isAboutWholeFile ? "" : words(on: span.start.line)
        // Every fence looks alike, so its first line tells them apart.
        if text.contains("```") || text.contains("~~~") {
            text += " " + words(on: span.start.line + 1)
        }
        return Entry(file: span.file, rule: finding.diagnostic.rule.rawValue, text: text)
    }
}
