import ByteText
import Foundation

/// Cuts a stream of bytes into messages. Each has a header with its length, and a blank line.
struct Framing {
    private static let longestMessage = 64 << 20
    private var buffer: [UInt8] = []

    static func framed(_ body: Data) -> String {
        "Content-Length: \(body.count)\r\n\r\n" + String(decoding: body, as: UTF8.self)
    }

    /// The messages that are complete once `bytes` have arrived.
    mutating func messages(after bytes: [UInt8]) -> [Result<Data, ResponseError>] {
        buffer += bytes
        var messages: [Result<Data, ResponseError>] = []
        while let headerEnd = buffer.find("\r\n\r\n", from: 0) {
            let start = headerEnd + 4
            guard let length = Self.length(in: buffer[..<headerEnd]) else {
                messages.append(.failure(ResponseError(.parseError, "no valid Content-Length")))
                buffer.removeFirst(start)
                continue
            }
            guard buffer.count >= start + length else { break }
            messages.append(.success(Data(buffer[start..<start + length])))
            buffer.removeFirst(start + length)
        }
        return messages
    }

    /// The rest of a malformed message may stand before the header, and is skipped.
    private static func length(in header: ArraySlice<UInt8>) -> Int? {
        let fields = String(decoding: header, as: UTF8.self).lowercased()
            .components(separatedBy: "content-length:")
        guard fields.count > 1, let value = fields.last?.prefix(while: { !$0.isNewline }),
            let length = Int(value.trimmingCharacters(in: .whitespaces)),
            (0...longestMessage).contains(length)
        else { return nil }
        return length
    }
}
