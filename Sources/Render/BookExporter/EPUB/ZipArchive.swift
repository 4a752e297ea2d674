import BookModel
import CZip
import Foundation
import Host

/// Writes the ZIP file that an EPUB is, through libzip.
enum ZipArchive {
    /// 1 January 1980 in MS-DOS's form, which unlike a Unix time does not depend on the time zone.
    private static let fixedDate: UInt16 = 1 << 5 | 1

    /// The first file is stored as it is, so that the format can be told from the archive's first
    /// bytes.
    static func bytes(of files: [SiteFile]) throws -> [UInt8] {
        try Disk.withTemporaryFolder { folder in
            let path = folder + "/book.epub"
            guard let archive = zip_open(path, ZIP_CREATE, nil) else { throw FileError(path) }
            guard files.enumerated().allSatisfy({ add($1, to: archive, isStored: $0 == 0) }),
                zip_close(archive) == 0
            else {
                defer { zip_discard(archive) }
                throw ExportError(
                    "the EPUB could not be packed: " + String(cString: zip_strerror(archive)))
            }
            return try Disk.read(path)
        }
    }

    private static func add(_ file: SiteFile, to archive: OpaquePointer, isStored: Bool) -> Bool {
        // libzip reads the bytes only when the archive is closed, so it gets a copy to own and
        // free.
        guard let copy = malloc(max(1, file.bytes.count)) else { return false }
        copy.copyMemory(from: file.bytes, byteCount: file.bytes.count)
        guard let source = zip_source_buffer(archive, copy, zip_uint64_t(file.bytes.count), 1)
        else {
            free(copy)
            return false
        }
        guard let index = zip_uint64_t(exactly: zip_file_add(archive, file.url, source, 0)) else {
            zip_source_free(source)
            return false
        }
        return zip_set_file_compression(archive, index, isStored ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0)
            == 0
            && zip_file_set_dostime(archive, index, 0, fixedDate, 0) == 0
    }
}
