import BookModel
import Host

/// Writes pages to the output folder, and skips each one that it already has.
///
/// A page is a pure function of a few values. Their hash is the key of its record, so there is no
/// list of dependencies to keep.
struct WrittenPages: Sendable {
    struct Record: CacheRecord {
        let key: ContentHash
        /// The page comes first, and then any file that is made with it.
        let urls: [String]
        let hashes: [ContentHash]
        /// A chapter's share of the search index.
        let postings: ArraySlice<UInt8>
        /// Set if the last of the files is a Markdown copy: the start and the end of each of its
        /// `links`.
        var markdownLinks: [Int]?

        var name: String { urls[0] }
    }

    private let output: OutputFolder
    private let earlier: EarlierRecords<Record>
    /// Whether somebody else may have changed the folder, so that pages must be read back.
    private let checksFiles: Bool

    init(in output: OutputFolder, earlier: EarlierRecords<Record>, checksFiles: Bool) {
        (self.output, self.earlier, self.checksFiles) = (output, earlier, checksFiles)
    }

    /// The record of the page that was made for `key`, if its files are still as they were written.
    func record(at url: String, for key: ContentHash) -> Record? {
        guard let record = earlier[url], record.key == key else { return nil }
        let isIntact =
            !checksFiles
            || zip(record.urls, record.hashes).allSatisfy {
                output.existing($0).map { ContentHash($0) } == $1
            }
        return isIntact ? record : nil
    }

    func write(_ files: [SiteFile], for key: ContentHash, postings: ArraySlice<UInt8> = []) throws
        -> Record
    {
        for file in files { try output.write(file) }
        return Record(
            key: key, urls: files.map(\.url), hashes: files.map { ContentHash($0.bytes) },
            postings: postings)
    }
}

extension WrittenPages.Record {
    func pack(into packer: inout Packer) {
        packer.add(key)
        packer.add(urls)
        packer.add(hashes)
        packer.add(bytes: postings)
        packer.add(markdownLinks)
    }

    init(from unpacker: inout Unpacker) {
        self.init(
            key: unpacker.next(), urls: unpacker.next(), hashes: unpacker.next(),
            postings: unpacker.nextBytes(), markdownLinks: unpacker.next())
    }
}
