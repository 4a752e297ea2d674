import BookModel
import ByteText

extension Reference {
    private static let pictureTypes = ["png", "gif", "jpeg", "jpg", "webp", "avif"]

    /// Whether a browser could run the destination as a script. Browsers skip spaces and control characters
    /// in a scheme.
    var runsCode: Bool {
        let url = destination.utf8.filter { $0 > 0x20 }
        guard url.has(anyCase: "data:", at: 0) else {
            return url.has(anyCase: "javascript:", at: 0) || url.has(anyCase: "vbscript:", at: 0)
        }
        // An SVG's scripts run when it is opened, but not when it is shown as an image.
        let harmless = Self.pictureTypes + (kind == .image ? ["svg+xml"] : [])
        return !harmless.contains { type in
            [";", ","].contains { url.has(anyCase: "data:image/\(type)\($0)", at: 0) }
        }
    }
}
