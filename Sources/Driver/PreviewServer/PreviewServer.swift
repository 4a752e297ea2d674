/// Serves a built site to this machine's browsers, and tells its open pages when to reload and what
/// was found.
package final class PreviewServer: Sendable {
    package let port: Int
    private let builds = LatestBuild()
    private let daemon: HTTPDaemon

    /// Port 0 takes any that is free. The folder need not exist yet. `prepare` is called with the
    /// path of each request before the folder is read.
    package init(
        folder: String, port: Int, prepare: @escaping @Sendable (String) -> Void = { _ in }
    ) throws(PreviewError) {
        let socket = try LoopbackSocket(port: port)
        self.port = socket.port
        daemon = try HTTPDaemon(
            on: socket, router: Router(folder: folder, builds: builds, prepare: prepare))
    }

    deinit {
        stop()
    }

    /// Call it once the site is written. The findings replace the earlier ones.
    package func publish(findings: [PreviewFinding], reload: Bool) {
        builds.publish(findings: findings, reload: reload)
    }

    package func stop() {
        // The daemon waits for its connections, and an event stream ends only when it is told to.
        builds.close()
        daemon.stop()
    }
}
