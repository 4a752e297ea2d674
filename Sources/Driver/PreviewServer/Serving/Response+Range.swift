extension Response {
    /// The part that a `Range` header asks for. Safari plays no video without it.
    ///
    /// RFC 9110 lets a server answer with the whole, which is done for several ranges and for a
    /// header that is not valid.
    func part(askedBy header: String?) -> Response {
        guard status == 200, case .bytes(let bytes) = body else { return self }
        var response = self
        response.headers["Accept-Ranges"] = "bytes"
        guard let range = header.flatMap({ Self.range($0, ofLength: bytes.count) }) else {
            return response
        }
        guard !range.isEmpty else {
            return Response(
                status: 416, reason: "The file is not that long.",
                headers: ["Content-Range": "bytes */\(bytes.count)"])
        }
        response.status = 206
        response.headers["Content-Range"] =
            "bytes \(range.lowerBound)-\(range.upperBound - 1)/\(bytes.count)"
        response.body = .bytes(Array(bytes[range]))
        return response
    }

    /// Empty if it lies past the end.
    private static func range(_ header: String, ofLength length: Int) -> Range<Int>? {
        guard let match = header.lowercased().wholeMatch(of: /bytes= *([0-9]*)-([0-9]*) */) else {
            return nil
        }
        func number(_ digits: Substring) -> Int? { digits.isEmpty ? nil : Int(digits) ?? .max }
        let last = number(match.2)
        guard let first = number(match.1) else {
            return last.map { length - min($0, length)..<length }
        }
        guard first <= last ?? first else { return nil }
        return first < length ? first..<min(last ?? .max, length - 1) + 1 : length..<length
    }
}
