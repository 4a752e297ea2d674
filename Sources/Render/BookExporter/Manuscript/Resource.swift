import BookModel
import Foundation
import XML

/// A file that an export embeds.
struct Resource: Equatable {
    private static let signatures: [(offset: Int, start: [UInt8], fileExtension: String)] = [
        (1, Array("PNG".utf8), "png"), (0, [0xFF, 0xD8, 0xFF], "jpg"),
        (0, Array("GIF8".utf8), "gif"),
        (8, Array("WEBP".utf8), "webp"), (4, Array("ftypavif".utf8), "avif"),
        (0, Array("BM".utf8), "bmp"),
        (0, [0, 0, 1, 0], "ico"),
    ]

    let bytes: [UInt8]
    let fileExtension: String

    init(bytes: [UInt8], fileExtension: String) {
        self.bytes = bytes
        self.fileExtension = fileExtension
    }

    /// The format is detected from the content, because a browser accepts a JPEG named `.png` and
    /// an EPUB's validator does not.
    init?(image bytes: [UInt8]) {
        if let format = Self.signatures.first(where: {
            bytes.dropFirst($0.offset).starts(with: $0.start)
        }) {
            self.init(bytes: bytes, fileExtension: format.fileExtension)
        } else if MarkupNode.withXMLFile(bytes, { $0.first?.name == "svg" }) {
            self.init(bytes: bytes, fileExtension: "svg")
        } else {
            return nil
        }
    }

    var mediaType: String { MediaType.of("." + fileExtension) }
    var dataURL: String { "data:\(mediaType);base64," + Data(bytes).base64EncodedString() }
}
