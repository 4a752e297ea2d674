import BookModel

/// What a request gets, apart from how it is sent.
struct Response {
    enum Body {
        case bytes([UInt8])
        case events(EventStream)
    }

    var status: Int
    var headers: [String: String]
    var body: Body

    init(status: Int = 200, type: String, body: Body, headers: [String: String] = [:]) {
        self.status = status
        self.body = body
        let common = [
            "Content-Type": type, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff",
        ]
        self.headers = common.merging(headers) { $1 }
    }

    init(status: Int = 200, file name: String, bytes: [UInt8]) {
        let type = MediaType.of(name)
        self.init(
            status: status, type: type.hasPrefix("text/") ? type + "; charset=utf-8" : type,
            body: .bytes(bytes))
    }

    init(status: Int, reason: String, headers: [String: String] = [:]) {
        self.init(
            status: status, type: "text/plain", body: .bytes(Array("\(reason)\n".utf8)),
            headers: headers)
    }

    /// Lets the browser keep a file that it asked for by the stamp of this very content. Nothing
    /// else is ever kept.
    func kept(ifStamped stamp: String?, named name: String) -> Response {
        guard let stamp, case .bytes(let bytes) = body, stamp == ContentStamp.of(bytes, named: name)
        else {
            return self
        }
        var kept = self
        kept.headers["Cache-Control"] = "max-age=86400, immutable"
        return kept
    }
}
