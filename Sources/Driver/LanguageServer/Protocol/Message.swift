import Foundation

/// A JSON-RPC request or notification from the client.
struct Message: Sendable {
    private struct Header: Decodable {
        var id: RequestID?
        var method: String?
    }

    private struct Body<Parameters: Decodable>: Decodable {
        var params: Parameters
    }

    /// Nil for a notification.
    let id: RequestID?
    /// Nil for a response, or for a message that is no valid request.
    let method: String?
    private let json: Data

    init(json: Data) throws(ResponseError) {
        guard let header = try? JSONDecoder().decode(Header.self, from: json) else {
            let isJSON = (try? JSONSerialization.jsonObject(with: json)) != nil
            throw isJSON
                ? ResponseError(.invalidRequest, "the message is not a request")
                : ResponseError(.parseError, "the message is not JSON")
        }
        (id, method, self.json) = (header.id, header.method, json)
    }

    func parameters<Parameters: Decodable>(_: Parameters.Type) throws(ResponseError) -> Parameters {
        guard let body = try? JSONDecoder().decode(Body<Parameters>.self, from: json) else {
            throw ResponseError(.invalidParams, "the parameters of \(method ?? "") are not valid")
        }
        return body.params
    }
}

enum RequestID: Hashable, Codable, Sendable {
    case number(Int)
    case text(String)

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        self =
            try (try? value.decode(Int.self)).map(Self.number) ?? .text(value.decode(String.self))
    }

    func encode(to encoder: any Encoder) throws {
        switch self {
        case .number(let number): try number.encode(to: encoder)
        case .text(let text): try text.encode(to: encoder)
        }
    }
}

struct ResponseError: Error, Encodable {
    enum Code: Int, Encodable {
        case parseError = -32700
        case invalidRequest = -32600
        case methodNotFound = -32601
        case invalidParams = -32602
        case serverNotInitialized = -32002
        case requestCancelled = -32800
    }

    let code: Code
    let message: String

    init(_ code: Code, _ message: String) {
        (self.code, self.message) = (code, message)
    }
}
