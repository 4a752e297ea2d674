/// The media types of the files that books hold.
package enum MediaType {
    package static func of(_ path: String) -> String {
        byExtension[Path.fileExtension(of: path)] ?? "application/octet-stream"
    }

    /// Whether it is an image, a video, a sound or a video's captions.
    package static func isMedia(_ path: String) -> Bool {
        ["image/", "video/", "audio/", "text/vtt"].contains(where: of(path).hasPrefix)
    }

    private static let byExtension = [
        "html": "text/html", "htm": "text/html", "xhtml": "application/xhtml+xml",
        "css": "text/css",
        "js": "text/javascript", "mjs": "text/javascript", "json": "application/json",
        "xml": "application/xml",
        "txt": "text/plain", "md": "text/plain", "swift": "text/plain", "yml": "text/plain",
        "csv": "text/csv",
        "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "gif": "image/gif",
        "svg": "image/svg+xml",
        "webp": "image/webp", "avif": "image/avif", "ico": "image/x-icon", "bmp": "image/bmp",
        "woff": "font/woff", "woff2": "font/woff2", "ttf": "font/ttf", "otf": "font/otf",
        "mp4": "video/mp4", "mov": "video/quicktime", "webm": "video/webm", "mp3": "audio/mpeg",
        "ogg": "audio/ogg",
        "wav": "audio/wav", "vtt": "text/vtt", "pdf": "application/pdf",
        "epub": "application/epub+zip",
        "zip": "application/zip", "wasm": "application/wasm",
        "webmanifest": "application/manifest+json",
        "apng": "image/apng", "jxl": "image/jxl", "m4v": "video/mp4", "ogv": "video/ogg",
        "m4a": "audio/mp4",
        "aac": "audio/aac", "flac": "audio/flac", "opus": "audio/ogg",
    ]
}
