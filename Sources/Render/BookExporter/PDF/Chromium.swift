import Foundation
import Host

/// An installed browser of the Chromium family.
struct Chromium {
    private static let variable = "PATTERNBOOK_BROWSER"
    private static let names = [
        "chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "microsoft-edge",
        "brave-browser",
    ]
    private static let applications = ["Chromium", "Google Chrome"].map {
        "/Applications/\($0).app/Contents/MacOS/\($0)"
    }
    private static let timeLimit = Duration.seconds(30 * 60)
    /// No name resolves, so neither the page nor the browser's own services can reach a network.
    private static let offline = [
        "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server",
        "--disable-background-networking",
        "--disable-component-update", "--disable-sync", "--disable-extensions", "--no-first-run",
    ]

    let path: String
    var home = NSHomeDirectory()

    static func find(environment: [String: String] = ProcessInfo.processInfo.environment)
        throws(ExportError)
        -> Chromium
    {
        if let chosen = environment[variable], !chosen.isEmpty {
            // A link is not followed: every snap is a link to one program, which checks the name
            // that it was started by.
            let file = Disk.kind(of: chosen) == .file ? URL(fileURLWithPath: chosen).path : nil
            guard let path = Subprocess.find(chosen).first ?? file else {
                throw ExportError("\(variable) names '\(chosen)', and there is no such program")
            }
            return Chromium(path: path)
        }
        let installed =
            names.flatMap(Subprocess.find) + applications.filter { Disk.kind(of: $0) == .file }
        guard let path = installed.first else {
            throw ExportError(
                "a PDF is printed by Chromium or Chrome, and neither was found; install one "
                    + "(on Debian: apt install chromium), or set \(variable) to its path")
        }
        return Chromium(path: path)
    }

    /// The snap that this is, or that it starts, as Ubuntu's `chromium-browser` script does.
    private var snapName: String? {
        if Disk.realPath(path)?.hasSuffix("/bin/snap") == true {
            return path.split(separator: "/").last?.split(separator: ".").first.map(String.init)
        }
        guard let start = try? Disk.read(path, limit: 16 << 10), start.starts(with: "#!".utf8)
        else { return nil }
        return String(decoding: start, as: UTF8.self).firstMatch(
            of: #/exec\s+\S*/snap/bin/([\w-]+)/#
        )
        .map { String($0.1) }
    }

    /// A snap has a /tmp of its own. The one folder that it is sure to share with us is its own, in
    /// the home folder.
    private func sharedFolder() throws(FileError) -> String {
        guard let snapName else { return NSTemporaryDirectory() }
        let folder = "\(home)/snap/\(snapName)/common"
        try Disk.makeFolder(folder)
        return folder
    }

    /// A draft has no bookmarks and tags, which take time and do not change the layout.
    func print(_ html: [UInt8], isDraft: Bool) throws -> PrintedPDF {
        try Disk.withTemporaryFolder(in: sharedFolder()) { folder in
            let (page, pdf) = (folder + "/book.html", folder + "/book.pdf")
            try Disk.write(html, to: page)
            var browser = Subprocess(
                path,
                arguments: Self.offline + [
                    "--headless", "--disable-gpu", "--disable-dev-shm-usage",
                    "--user-data-dir=\(folder)/profile",
                    isDraft ? "--disable-pdf-tagging" : "--generate-pdf-document-outline",
                    "--no-pdf-header-footer",
                    "--font-render-hinting=none",
                    "--print-to-pdf=\(pdf)", URL(fileURLWithPath: page).absoluteString,
                ])
            browser.timeLimit = Self.timeLimit
            var outcome = try browser.run()
            // The sandbox cannot start as root or in most containers, which is where CI runs. The
            // page has no script.
            if Disk.kind(of: pdf) == nil, outcome.errors.firstRange(of: "sandbox".utf8) != nil {
                browser.arguments.insert("--no-sandbox", at: 0)
                outcome = try browser.run()
            }
            guard outcome.ending == .exited(0), let bytes = try? Disk.read(pdf),
                bytes.starts(with: "%PDF".utf8)
            else {
                let lastLines = String(decoding: outcome.errors, as: UTF8.self).split(
                    separator: "\n"
                ).suffix(3)
                throw ExportError(
                    (["\(path) did not print the book; \(Self.variable) can name another browser"]
                        + lastLines)
                        .joined(separator: "\n"))
            }
            return PrintedPDF(bytes)
        }
    }
}
