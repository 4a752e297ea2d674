import BookModel
import Foundation
import Host

/// Decides what a request gets.
final class Router: Sendable {
    /// Where the preview's own files are. No chapter is there, since dot-folders are not searched.
    private static let ownFolder = "/.patternbook/"
    private static let reloadScriptURL =
        "\(ownFolder)preview.js?\(ContentStamp.parameter)="
        + ContentHash(Array((EmbeddedFiles.all["preview.js"] ?? "").utf8)).hex

    private let folder: String
    private let builds: LatestBuild
    private let prepare: @Sendable (String) -> Void

    init(folder: String, builds: LatestBuild, prepare: @escaping @Sendable (String) -> Void) {
        (self.folder, self.builds, self.prepare) = (folder, builds, prepare)
    }

    /// `path` has had its percent signs decoded, and nothing else.
    func response(method: String, host: String, path: String, stamp: String?) -> Response {
        guard Self.isThisMachine(host) else {
            return Response(
                status: 403, reason: "The preview answers only to 127.0.0.1 and localhost.")
        }
        guard method == "GET" || method == "HEAD" else {
            return Response(
                status: 405, reason: "The preview can only be read.",
                headers: ["Allow": "GET, HEAD"])
        }
        // It is read before the page is, so a build that lands in between causes a reload rather
        // than a stale page.
        let edition = builds.edition
        prepare(path)
        if let response = path.hasPrefix(Self.ownFolder)
            ? ownFile(at: path) : siteFile(at: path, edition: edition)
        {
            return response.kept(ifStamped: stamp, named: path)
        }
        let page = Array((EmbeddedFiles.all["missing.html"] ?? "").utf8)
        return Response(
            status: 404, file: "missing.html", bytes: page + Self.reloadScript(edition: edition))
    }

    /// Any site can point a name of its own at 127.0.0.1 and so read the preview. The port may be a
    /// forwarded one.
    private static func isThisMachine(_ host: String) -> Bool {
        host.lowercased().wholeMatch(of: /(127\.0\.0\.1|\[::1\]|([a-z0-9-]+\.)*localhost)(:\d+)?/)
            != nil
    }

    private func ownFile(at path: String) -> Response? {
        let name = Path.name(of: path)
        if name == "events" {
            return Response(type: "text/event-stream", body: .events(EventStream(of: builds)))
        }
        return EmbeddedFiles.all[name].map { Response(file: name, bytes: Array($0.utf8)) }
    }

    private func siteFile(at path: String, edition: Int) -> Response? {
        let url = path.hasSuffix("/") ? path + SiteURL.home : path
        guard let file = resolved(url) else { return nil }
        if Disk.kind(of: file) == .folder {
            // A page's relative links work only below its folder's slash.
            let name =
                Path.name(of: url).addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
                ?? ""
            return Response(
                status: 302, reason: "This is a folder.", headers: ["Location": "./\(name)/"])
        }
        guard let bytes = try? Disk.read(file) else { return nil }
        guard MediaType.of(url) == "text/html" else { return Response(file: url, bytes: bytes) }
        let page = ContentStamp.stamping(bytes, at: url) {
            resolved($0).flatMap { try? Disk.read($0) }
        }
        return Response(file: url, bytes: page + Self.reloadScript(edition: edition))
    }

    /// The file at a URL, unless dots or links lead out of the site or into its repository.
    private func resolved(_ url: String) -> String? {
        guard !Path.names(in: url).contains(".."), let root = Disk.realPath(folder),
            let file = Disk.realPath(root + "/" + url), Path.isInside(file, root),
            !Path.names(in: Path.relative(file, from: root)).contains(where: {
                $0.lowercased() == ".git"
            })
        else { return nil }
        return file
    }

    /// Browsers move what follows `</html>` into the body, so the page need not be searched for a
    /// place.
    private static func reloadScript(edition: Int) -> [UInt8] {
        Array(#"<script src="\#(reloadScriptURL)" data-edition="\#(edition)"></script>"#.utf8)
    }
}
