import Foundation

/// Sends messages to the editor.
struct Client: Sendable {
    /// A response or a notification. A response has `id` and `result` even when they are null.
    private struct Outgoing: Encodable {
        private enum Key: CodingKey {
            case jsonrpc, id, result, error, method, params
        }

        var id: RequestID?
        var outcome: Result<(any Encodable)?, ResponseError>?
        var notification: (method: String, parameters: any Encodable)?

        func encode(to encoder: any Encoder) throws {
            var fields = encoder.container(keyedBy: Key.self)
            try fields.encode("2.0", forKey: .jsonrpc)
            if let notification {
                try fields.encode(notification.method, forKey: .method)
                try fields.encode(notification.parameters, forKey: .params)
            }
            guard let outcome else { return }
            try fields.encode(id, forKey: .id)
            switch outcome {
            case .success(let result?): try fields.encode(result, forKey: .result)
            case .success(nil): try fields.encodeNil(forKey: .result)
            case .failure(let error): try fields.encode(error, forKey: .error)
            }
        }
    }

    private struct ErrorText: Encodable {
        let type = 1
        var message: String
    }

    let write: @Sendable (String) -> Void

    /// `id` is nil for a message that could not be read.
    func respond(to id: RequestID?, with outcome: Result<(any Encodable)?, ResponseError>) {
        send(Outgoing(id: id, outcome: outcome))
    }

    func notify(_ method: String, _ parameters: some Encodable) {
        send(Outgoing(notification: (method, parameters)))
    }

    func show(error: String) {
        notify("window/showMessage", ErrorText(message: "patternbook: " + error))
    }

    func log(error: String) {
        notify("window/logMessage", ErrorText(message: error))
    }

    private func send(_ message: Outgoing) {
        if let body = try? JSONEncoder().encode(message) { write(Framing.framed(body)) }
    }
}
