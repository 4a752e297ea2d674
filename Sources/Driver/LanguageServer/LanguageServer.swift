import BookBuilder
import BookModel
import Foundation
import Host

/// `patternbook lsp`.
///
/// One thread reads the client's messages into an `Inbox`, and another handles them. It takes all
/// that are waiting before it checks anything, so a run of edits costs one check.
package struct LanguageServer {
    private enum Phase {
        case starting, running, shutDown
    }

    private let inbox: Inbox
    private let client: Client
    private let version: String
    private var books: OpenBooks
    private var phase = Phase.starting
    private var shownFailures: Set<String> = []

    /// Serves until the client leaves, and returns whether it asked for a shutdown first. `read`
    /// waits for bytes, and gives none at the end of the input.
    package static func run(
        version: String, options: BuildOptions, read: @escaping @Sendable () -> [UInt8],
        write: @escaping @Sendable (String) -> Void
    ) -> Bool {
        let inbox = Inbox()
        Thread.detachNewThread { receive(from: read, into: inbox) }
        // On a worker, because the parsers need its large stack.
        return options.workers.map([version]) { version in
            var server = LanguageServer(
                version: version, options: options, inbox: inbox, client: Client(write: write))
            return server.serve()
        }[0]
    }

    private init(version: String, options: BuildOptions, inbox: Inbox, client: Client) {
        var options = options
        (options.tools, options.writesCache) = (.forFindings, false)
        options.isCancelled = { inbox.hasInterruption }
        (self.version, self.inbox, self.client) = (version, inbox, client)
        books = OpenBooks(options: options, inbox: inbox)
    }

    private static func receive(from read: () -> [UInt8], into inbox: Inbox) {
        var framing = Framing()
        while case let bytes = read(), !bytes.isEmpty {
            for body in framing.messages(after: bytes) {
                do throws(ResponseError) {
                    let message = try Message(json: body.get())
                    inbox.add(.message(message), interrupts: interrupts(message))
                } catch {
                    inbox.add(.malformed(error))
                }
            }
        }
        inbox.add(.closed)
    }

    /// A change to the settings or to a pattern has every chapter analysed again.
    private static func interrupts(_ message: Message) -> Bool {
        guard message.method == "textDocument/didChange" else { return false }
        let uri = (try? message.parameters(LSP.DocumentParams.self))?.textDocument.uri ?? ""
        return Path.name(of: uri) == Book.settingsFile
            || (uri.hasSuffix(".yml") && uri.contains("/patterns/"))
    }

    private mutating func serve() -> Bool {
        while true {
            let events = inbox.takeAll()
            let cancelled = Self.cancelledRequests(among: events)
            for event in events {
                switch event {
                case .closed:
                    if phase == .running { publish() }
                    return phase == .shutDown
                case .malformed(let error): client.respond(to: nil, with: .failure(error))
                case .filesChanged(let paths): books.noteChangesOnDisk(at: paths)
                case .message(let message):
                    if message.method == "exit" { return phase == .shutDown }
                    handle(message, isCancelled: message.id.map(cancelled.contains) ?? false)
                }
            }
            if phase == .running { publish() }
        }
    }

    private static func cancelledRequests(among events: [Inbox.Event]) -> [RequestID] {
        events.compactMap { event in
            guard case .message(let message) = event, message.method == "$/cancelRequest" else {
                return nil
            }
            return try? message.parameters(LSP.CancelParams.self).id
        }
    }

    private mutating func handle(_ message: Message, isCancelled: Bool) {
        do throws(ResponseError) {
            if isCancelled { throw ResponseError(.requestCancelled, "the request was cancelled") }
            guard message.method != nil else {
                let error = ResponseError(.invalidRequest, "the message has no method")
                return client.respond(to: message.id, with: .failure(error))
            }
            if let id = message.id {
                client.respond(to: id, with: .success(try answer(message)))
            } else if phase == .running {
                try follow(message)
            }
        } catch {
            guard let id = message.id else { return client.log(error: error.message) }
            client.respond(to: id, with: .failure(error))
        }
    }

    private mutating func answer(_ request: Message) throws(ResponseError) -> (any Encodable)? {
        switch (phase, request.method) {
        case (.starting, "initialize"):
            return initialise(try request.parameters(LSP.InitializeParams.self))
        case (.starting, _):
            throw ResponseError(.serverNotInitialized, "'initialize' must come first")
        case (.running, "initialize"), (.shutDown, _):
            throw ResponseError(.invalidRequest, "the request comes too late")
        case (.running, "shutdown"):
            publish()
            phase = .shutDown
            return nil
        default:
            books.update()
        }
        switch request.method {
        case "textDocument/codeAction":
            return books.codeActions(for: try request.parameters(LSP.CodeActionParams.self))
        case "textDocument/completion":
            return books.completions(at: try request.parameters(LSP.PositionParams.self))
        case "textDocument/definition":
            return books.definition(at: try request.parameters(LSP.PositionParams.self))
        case "textDocument/hover":
            return books.hover(at: try request.parameters(LSP.PositionParams.self))
        default:
            throw ResponseError(.methodNotFound, "'\(request.method ?? "")' is not supported")
        }
    }

    private mutating func initialise(_ request: LSP.InitializeParams) -> LSP.InitializeResult {
        let offered = request.capabilities?.general?.positionEncodings ?? []
        let encoding = offered.compactMap(ColumnEncoding.init).first ?? .utf16
        books.use(encoding)
        phase = .running
        return LSP.InitializeResult(
            capabilities: LSP.InitializeResult.Capabilities(positionEncoding: encoding.rawValue),
            serverInfo: ["name": "patternbook", "version": version])
    }

    private mutating func follow(_ notification: Message) throws(ResponseError) {
        let method = notification.method ?? ""
        if method == "workspace/didChangeWatchedFiles" {
            let changes = try notification.parameters(LSP.WatchedFilesParams.self).changes
            return books.noteChangesOnDisk(at: changes.compactMap { Documents.path(of: $0.uri) })
        }
        guard method.hasPrefix("textDocument/did") else { return }
        let parameters = try notification.parameters(LSP.DocumentParams.self)
        let given = parameters.textDocument
        guard let path = books.documents.realPath(of: given.uri) else { return }
        func document(with text: [UInt8]?) throws(ResponseError) -> Documents.Document {
            guard let text else { throw ResponseError(.invalidParams, "\(given.uri) is not open") }
            return Documents.Document(uri: given.uri, version: given.version, text: text)
        }
        switch method {
        case "textDocument/didOpen":
            books.set(try document(with: given.text.map { Array($0.utf8) }), at: path)
        case "textDocument/didChange":
            let text = books.documents.applying(parameters.contentChanges ?? [], at: path)
            books.set(try document(with: text), at: path)
        case "textDocument/didSave":
            books.noteSave(at: path)
        case "textDocument/didClose":
            books.set(nil, at: path)
        default:
            break
        }
    }

    private mutating func publish() {
        books.update()
        // These findings are about text that the editor no longer has.
        guard !inbox.hasEdit, !inbox.hasInterruption else { return }
        for path in books.takeUnpublished() {
            client.notify("textDocument/publishDiagnostics", books.diagnostics(at: path))
        }
        // A failure needs no message if its cause is marked in an open document.
        let failures = books.all.filter { book in
            !book.findings.keys.contains { books.documents.open[$0] != nil }
        }.compactMap(\.failure)
        for failure in Set(failures).subtracting(shownFailures).sorted() {
            client.show(error: failure)
        }
        shownFailures = Set(failures)
    }
}
