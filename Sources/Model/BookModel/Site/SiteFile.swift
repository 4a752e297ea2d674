package struct SiteFile: Equatable, Sendable {
    /// Its path in the site, not percent-encoded.
    package var url: String
    package var bytes: [UInt8]

    package init(url: String, bytes: [UInt8]) {
        self.url = url
        self.bytes = bytes
    }

    package init(url: String, text: String) {
        self.init(url: url, bytes: Array(text.utf8))
    }
}
