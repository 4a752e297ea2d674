/// Why the preview cannot start.
package enum PreviewError: Error, Equatable, CustomStringConvertible {
    case portInUse(Int)
    case cannotListen(port: Int, reason: String)

    package var description: String {
        switch self {
        case .portInUse(let port): "port \(port) is already in use; choose another with --port"
        case .cannotListen(let port, let reason): "cannot listen on port \(port): \(reason)"
        }
    }
}
