import BookModel

/// A site that is written again and again into a folder that only this process writes to.
///
/// It remembers what the folder holds, so it reads no page back and does not use the cache on disk.
package struct PreviewSite: Sendable {
    private let folder: String
    private var written: SiteBuild.Written?
    private var hasSearchIndex = false

    package init(in folder: String) {
        self.folder = folder
    }

    /// Writes all but the search index, which takes time in step with the whole book.
    package mutating func writePages(of book: CheckedBook) throws -> Report {
        try book.book.location.checkAllWasRead()
        // Taken out, because after a failure the folder is no longer what the records say.
        let earlier = written.take()
        hasSearchIndex = false
        let site = SiteBuild(of: book)
        let samePlan = earlier.flatMap {
            $0.site.book.site === book.site && $0.faults.isEmpty ? $0 : nil
        }
        var latest: SiteBuild.Written
        if let samePlan {
            latest = SiteBuild.Written(
                site: site, output: samePlan.output, refused: samePlan.refused)
        } else {
            let output = try OutputFolder(folder, for: .site)
            defer { output.close() }
            latest = try site.claimURLs(in: output)
        }
        let pages = WrittenPages(
            in: latest.output, earlier: EarlierRecords(samePlan?.others ?? earlier?.records ?? []),
            checksFiles: false)
        try site.writeChapters(to: pages, noting: &latest, after: samePlan)
        if let samePlan, book.hasSameListings(as: samePlan.site.book) {
            latest.others = samePlan.others
        } else {
            try site.writeOtherFiles(to: pages, noting: &latest, afterEdit: samePlan != nil)
        }
        written = latest
        return site.report(on: latest)
    }

    /// Brings the search index up to date with the pages, unless it already is.
    package mutating func writeSearchIndex() throws {
        guard let written, !hasSearchIndex else { return }
        let output = try OutputFolder(folder, for: .site)
        defer { output.close() }
        var claimed = try written.site.claimURLs(in: output).output
        _ = try written.site.finish(written, in: &claimed)
        hasSearchIndex = true
    }
}

extension CheckedBook {
    /// `earlier` has the same chapters in the same order.
    fileprivate func hasSameListings(as earlier: CheckedBook) -> Bool {
        zip(analysed.chapters, earlier.analysed.chapters).allSatisfy {
            $0 === $1 || $0.summary.listing == $1.summary.listing
        }
    }
}
