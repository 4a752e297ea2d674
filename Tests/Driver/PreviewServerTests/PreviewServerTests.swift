import Foundation
import TestSupport
import Testing

@testable import PreviewServer

/// A site with a secret beside it, and a server for it.
private struct Preview {
    let folder: ScratchFolder
    let server: PreviewServer

    init() throws {
        folder = try ScratchFolder([
            "site/index.html": "<p>home", "site/a b/index.html": "<p>folder",
            "site/é.html": "<p>accent",
            "site/pb/book.css": "p {}", "site/.gitbook/a.svg": "<svg/>",
            "site/.git/config": "secret",
            "secret.txt": "secret", "site-drafts/a.txt": "secret",
        ])
        for (link, target) in [
            "out": "..", "leak.txt": "../secret.txt", "alias.html": "index.html",
        ] {
            try FileManager.default.createSymbolicLink(
                atPath: "\(folder.path)/site/\(link)", withDestinationPath: target)
        }
        server = try PreviewServer(folder: folder.path + "/site", port: 0)
    }

    /// By hand, because a client library would tidy the path and the host.
    func connection(asking line: String, host: String = "127.0.0.1") throws -> FileHandle {
        #if os(Linux)
            let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #else
            let descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        var url = sockaddr_in()
        url.sin_family = sa_family_t(AF_INET)
        url.sin_port = UInt16(server.port).bigEndian
        url.sin_addr.s_addr = inet_addr("127.0.0.1")
        let status = withUnsafeBytes(of: url) {
            connect(
                descriptor, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self),
                socklen_t($0.count))
        }
        try #require(status == 0)
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        try handle.write(
            contentsOf: Data("\(line) HTTP/1.1\r\nHost: \(host)\r\nConnection: close\r\n\r\n".utf8))
        return handle
    }

    func answer(to line: String, host: String = "127.0.0.1") throws -> String {
        try connection(asking: line, host: host).text(until: "\0")
    }
}

extension FileHandle {
    fileprivate func text(until ending: String) -> String {
        var text = ""
        while !text.contains(ending), case let data = availableData, !data.isEmpty {
            text += String(decoding: data, as: UTF8.self)
        }
        return text
    }
}

@Suite struct PreviewServerTests {
    @Test(arguments: [
        ("GET /", 200, "<p>home<script src=\"/.patternbook/preview.js?"),
        ("GET /index.html?q=1", 200, "Cache-Control: no-store"),
        ("GET /%C3%A9.html", 200, "<p>accent"),
        ("GET /alias.html", 200, "<p>home"),
        ("GET /a%20b", 302, "Location: ./a%20b/"),
        ("GET /a%20b/", 200, "<p>folder"),
        ("GET /pb/book.css", 200, "text/css; charset=utf-8"),
        ("GET /.gitbook/a.svg", 200, "image/svg+xml"),
        ("GET /.patternbook/preview.js", 200, "text/javascript"),
        ("GET /later.html", 404, "preview.js"),
        ("HEAD /pb/book.css", 200, "Content-Length: 4"),
        ("POST /", 405, "Allow: GET, HEAD"),
    ])
    func answers(request: String, status: Int, holding text: String) throws {
        let answer = try Preview().answer(to: request)
        #expect(answer.hasPrefix("HTTP/1.1 \(status)") && answer.contains(text), "\(answer)")
    }

    @Test(arguments: [
        "/../secret.txt", "/%2e%2e/secret.txt", "/..%2Fsecret.txt", "/%252e%252e/secret.txt",
        "/pb/../../secret.txt",
        "/../site-drafts/a.txt", "/out/secret.txt", "/leak.txt", "/.git/config",
        "/.patternbook/../../secret.txt",
    ])
    func servesNothingOutsideTheSite(path: String) throws {
        let answer = try Preview().answer(to: "GET " + path)
        #expect(answer.hasPrefix("HTTP/1.1 404") && !answer.contains("secret"))
    }

    @Test(arguments: [
        ("localhost:8000", 200), ("LOCALHOST", 200), ("[::1]:1", 200), ("book.localhost", 200),
        ("example.test", 403),
        ("127.0.0.1.example.test", 403), ("localhost.example.test:80", 403), ("notlocalhost", 403),
    ])
    func answersOnlyToThisMachinesNames(host: String, status: Int) throws {
        #expect(try Preview().answer(to: "GET /", host: host).hasPrefix("HTTP/1.1 \(status)"))
    }

    @Test func theThemesFilesAreKeptOnlyUnderTheStampOfTheirContent() throws {
        let preview = try Preview()
        try preview.folder.write("site/pb/own.css", "p { background: url(a.png) }")
        try preview.folder.write(
            "site/a b/index.html",
            #"<link href="../pb/book.css"><link href="../pb/own.css"></head> href="../pb/book.css""#
        )
        let page = try preview.answer(to: "GET /a%20b/")
        let url = try #require(page.firstMatch(of: /\/pb\/book\.css\?[^"]+/)).0
        #expect(page.contains(#"own.css"></head> href="../pb/book.css"<script"#))
        #expect(try preview.answer(to: "GET \(url)").contains("immutable"))

        try preview.folder.write("site/pb/book.css", "p { color: red }")
        #expect(try preview.answer(to: "GET \(url)").contains("no-store"))
        #expect(try !preview.answer(to: "GET /a%20b/").contains(url))
    }

    @Test func namesAPortThatItCannotHave() throws {
        let preview = try Preview()
        let port = preview.server.port
        #expect(throws: PreviewError.portInUse(port)) { try PreviewServer(folder: ".", port: port) }
        #expect(throws: PreviewError.self) { try PreviewServer(folder: ".", port: 70_000) }
        preview.server.stop()
    }

    @Test func aLateListenerHearsTheLatestBuildAndStoppingEndsItsStream() throws {
        let preview = try Preview()
        let page = try preview.answer(to: "GET /")
        let edition = try #require(
            page.firstMatch(of: /data-edition="(\d+)"/).flatMap { Int($0.1) })
        preview.server.publish(findings: [], reload: true)
        let events = try preview.connection(asking: "GET /.patternbook/events")
        #expect(events.text(until: "}\n\n").contains("\"edition\":\(edition + 1)"))

        let finding = PreviewFinding(
            severity: "error", place: "a.md:1", message: "wrong", detail: "two\n\nlines")
        preview.server.publish(findings: [finding], reload: false)
        let event = events.text(until: "}\n\n")
        #expect(event.contains("\"edition\":\(edition + 1)") && event.contains(#"two\n\nlines"#))
        preview.server.stop()
        #expect(!events.text(until: "\0").contains("data:"))
    }

    @Test func aQuietStreamSendsHeartbeats() {
        let stream = EventStream(of: LatestBuild(), heartbeat: 0)
        #expect(stream.read(5) == ArraySlice("data:".utf8))
        #expect(stream.read(1000)?.suffix(3) == ArraySlice("}\n\n".utf8))
        #expect(stream.read(1000) == ArraySlice(":\n\n".utf8))
    }

    @Test(arguments: [
        ("0-1", 206, "bytes 0-1/4", "p "), ("2-", 206, "bytes 2-3/4", "{}"),
        ("-1", 206, "bytes 3-3/4", "}"),
        ("1-99999999999999999999", 206, "bytes 1-3/4", " {}"), ("4-", 416, "bytes */4", "long.\n"),
        ("-0", 416, "bytes */4", "long.\n"), ("2-1", 200, "Accept-Ranges: bytes", "p {}"),
        ("0-0,2-3", 200, "Accept-Ranges: bytes", "p {}"),
    ])
    func answersARange(range: String, status: Int, header: String, body: String) throws {
        let preview = try Preview()
        let answer = try preview.answer(
            to: "GET /pb/book.css", host: "127.0.0.1\r\nRange: bytes=\(range)")
        #expect(
            answer.hasPrefix("HTTP/1.1 \(status)") && answer.contains(header)
                && answer.hasSuffix(body))
    }
}
