import BookModel
import Host
import Synchronization

/// Applies mechanical fixes to the author's files, and changes no other byte of them.
package final class SourceEditor: Sendable {
    private typealias Change = (range: Range<Int>, bytes: [UInt8])

    /// What one pass over the files did.
    package struct Outcome {
        package var fixed: [Finding] = []
        /// The read-only files that no earlier pass has named.
        package var readOnly: [String] = []
        /// The files that are no longer what the book read, and were therefore left alone.
        package var changed: [String] = []
    }

    private let reportedReadOnly = Mutex<Set<String>>([])

    package init() {}

    /// `findings` are about the files as `book` read them. A fix that overlaps an earlier one is
    /// left for another pass.
    ///
    /// A finding may lack its edits because its file has changed, so that file is reported too.
    package func apply(_ findings: [Finding], in book: CheckedBook) throws -> Outcome {
        let location = book.book.location
        let byFile = Dictionary(grouping: findings.map { ($0, $0.diagnostic.fix?.edits ?? []) }) {
            finding, edits in
            edits.first?.span.file ?? finding.diagnostic.span.file
        }
        var outcome = Outcome()
        var written: Set<ContentHash> = []
        for (file, candidates) in byFile.sorted(by: { $0.key < $1.key }) {
            // The real path, so that a symbolic link stays one.
            guard let path = try? location.confined(file).get() else {
                outcome.changed.append(file)
                continue
            }
            let bytes = try Disk.read(path)
            let hash = ContentHash(bytes)
            guard book.book.sources.wasRead(file, as: hash) else {
                // It may be a second name for a file that this pass has just edited.
                if !written.contains(hash) { outcome.changed.append(file) }
                continue
            }
            let findings = candidates.filter {
                !$1.isEmpty && $1.allSatisfy { $0.span.file == file }
            }.map(\.0)
            guard !findings.isEmpty else { continue }
            guard Disk.isEditable(path) else {
                if reportedReadOnly.withLock({ $0.insert(file).inserted }) {
                    outcome.readOnly.append(file)
                }
                continue
            }
            let (edited, fixed) = apply(findings, to: SourceLines(bytes))
            guard edited != bytes else { continue }
            try Disk.edit(path, to: edited)
            written.insert(ContentHash(edited))
            outcome.fixed += fixed
        }
        return outcome
    }

    private func apply(_ findings: [Finding], to lines: SourceLines) -> (
        edited: [UInt8], fixed: [Finding]
    ) {
        let fixes = findings.map {
            (finding: $0, changes: changes(for: $0.diagnostic.fix?.edits ?? [], in: lines))
        }
        var (edited, fixed, copied): ([UInt8], [Finding], Int) = ([], [], 0)
        var lastStart = -1
        for fix in fixes.sorted(by: {
            $0.changes[0].range.lowerBound < $1.changes[0].range.lowerBound
        }) {
            let start = fix.changes[0].range.lowerBound
            guard start >= copied, start > lastStart else { continue }
            lastStart = start
            for change in fix.changes where change.range.lowerBound >= copied {
                edited += lines.bytes[copied..<change.range.lowerBound] + change.bytes
                copied = change.range.upperBound
            }
            fixed.append(fix.finding)
        }
        return (edited + lines.bytes[copied...], fixed)
    }

    private func changes(for edits: [Fix.Edit], in lines: SourceLines) -> [Change] {
        edits.sorted { $0.span.start < $1.span.start }.map { edit in
            let start = lines.offset(of: edit.span.start)
            return (
                start..<max(start, lines.offset(of: edit.span.end)), lines.replacement(for: edit)
            )
        }
    }
}
