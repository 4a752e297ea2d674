import Foundation

/// One browser's server-sent events. Only its connection's thread uses it.
final class EventStream {
    private let builds: LatestBuild
    /// A connection that the browser has closed is noticed only by writing to it.
    private let heartbeat: TimeInterval
    private var sent: LatestBuild.State?
    private var unsent: ArraySlice<UInt8> = []

    init(of builds: LatestBuild, heartbeat: TimeInterval = 5) {
        self.builds = builds
        self.heartbeat = heartbeat
    }

    /// Waits until there is something to send. Nil at the end of the stream.
    func read(_ capacity: Int) -> ArraySlice<UInt8>? {
        if unsent.isEmpty {
            guard let latest = builds.state(after: sent, until: .now + heartbeat),
                let json = try? JSONEncoder().encode(latest)
            else { return nil }
            unsent =
                latest == sent
                ? ArraySlice(":\n\n".utf8) : ArraySlice("data: ".utf8) + json + "\n\n".utf8
            sent = latest
        }
        defer { unsent = unsent.dropFirst(capacity) }
        return unsent.prefix(capacity)
    }
}
