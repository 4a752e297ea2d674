import Foundation

/// A socket that listens on 127.0.0.1. It is opened here because libmicrohttpd does not say why it
/// could not.
struct LoopbackSocket {
    let descriptor: Int32
    let port: Int

    init(port: Int) throws(PreviewError) {
        guard let number = UInt16(exactly: port) else {
            throw .cannotListen(port: port, reason: "no such port")
        }
        #if os(Linux)
            let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #else
            let descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        // Without it, a preview that has just stopped keeps its port for a minute.
        var reuse: Int32 = 1
        setsockopt(
            descriptor, SOL_SOCKET, SO_REUSEADDR, &reuse, socklen_t(MemoryLayout<Int32>.size))

        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = number.bigEndian
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &address) { address in
            address.withMemoryRebound(to: sockaddr.self, capacity: 1) { address in
                bind(descriptor, address, length) == 0 && listen(descriptor, SOMAXCONN) == 0
                    && getsockname(descriptor, address, &length) == 0
            }
        }
        guard isListening else {
            let code = errno
            close(descriptor)
            if code == EADDRINUSE { throw .portInUse(port) }
            throw .cannotListen(port: port, reason: String(cString: strerror(code)).lowercased())
        }
        self.descriptor = descriptor
        self.port = Int(UInt16(bigEndian: address.sin_port))
    }
}
