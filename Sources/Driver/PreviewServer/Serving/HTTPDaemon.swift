import CMicroHTTPD
import Foundation
import Synchronization

/// All that touches libmicrohttpd. Each connection has a thread, so an event stream simply waits
/// for its next event.
final class HTTPDaemon: Sendable {
    private struct Handle: @unchecked Sendable {
        let daemon: OpaquePointer
    }

    private let handle: Mutex<Handle?>
    /// The daemon's threads use it without owning it.
    private let router: Router

    init(on socket: LoopbackSocket, router: Router) throws(PreviewError) {
        let flags =
            MHD_USE_THREAD_PER_CONNECTION.rawValue | MHD_USE_AUTO_INTERNAL_THREAD.rawValue
            | MHD_USE_ITC.rawValue
        let options: [any CVarArg] = [
            MHD_OPTION.LISTEN_SOCKET.rawValue, socket.descriptor, MHD_OPTION.END.rawValue,
        ]
        let context = Unmanaged.passUnretained(router).toOpaque()
        let daemon = withVaList(options) {
            MHD_start_daemon_va(flags, 0, nil, nil, Self.answer, context, $0)
        }
        guard let daemon else {
            throw .cannotListen(port: socket.port, reason: "the web server did not start")
        }
        self.router = router
        handle = Mutex(Handle(daemon: daemon))
    }

    func stop() {
        handle.withLock { handle in
            if let handle { MHD_stop_daemon(handle.daemon) }
            handle = nil
        }
    }

    private static let answer: MHD_AccessHandlerCallback = {
        context, connection, path, method, _, _, bodySize, state in
        guard let context, let path, let method else { return .NO }
        // Answering before the whole request is read would close the connection, and each file
        // would need a new one.
        guard state?.pointee != nil, bodySize?.pointee == 0 else {
            state?.pointee = context
            bodySize?.pointee = 0
            return .YES
        }
        let header = { (name: String) in
            MHD_lookup_connection_value(connection, .HEADER_KIND, name).map { String(cString: $0) }
        }
        let stamp = MHD_lookup_connection_value(
            connection, .GET_ARGUMENT_KIND, ContentStamp.parameter
        )
        .map { String(cString: $0) }
        let response = Unmanaged<Router>.fromOpaque(context).takeUnretainedValue()
            .response(
                method: String(cString: method), host: header("Host") ?? "",
                path: String(cString: path), stamp: stamp
            )
            // No file has a validator, so no If-Range holds.
            .part(askedBy: header("If-Range") == nil ? header("Range") : nil)
        guard let native = nativeResponse(with: response.body) else { return .NO }
        defer { MHD_destroy_response(native) }
        for (name, value) in response.headers { MHD_add_response_header(native, name, value) }
        return MHD_queue_response(connection, UInt32(response.status), native)
    }

    private static func nativeResponse(with body: Response.Body) -> OpaquePointer? {
        switch body {
        case .bytes(var bytes):
            return MHD_create_response_from_buffer(bytes.count, &bytes, .RESPMEM_MUST_COPY)
        case .events(let stream):
            let (unknownSize, blockSize) = (UInt64.max, 16 << 10)
            let context = Unmanaged.passRetained(stream).toOpaque()
            return MHD_create_response_from_callback(unknownSize, blockSize, readEvents, context) {
                context in
                if let context { Unmanaged<EventStream>.fromOpaque(context).release() }
            }
        }
    }

    private static let readEvents: MHD_ContentReaderCallback = { context, _, buffer, capacity in
        let endOfStream = -1
        guard let context,
            let bytes = Unmanaged<EventStream>.fromOpaque(context).takeUnretainedValue().read(
                capacity)
        else { return endOfStream }
        UnsafeMutableRawBufferPointer(start: buffer, count: capacity).copyBytes(from: bytes)
        return bytes.count
    }
}
