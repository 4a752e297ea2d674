import BookBuilder
import BookModel
import Foundation
import Host
import TestSupport

extension ScratchFolder {
    var location: BookLocation {
        get throws { try BookLocation(path: path, named: "book") }
    }

    @discardableResult
    func build(into output: String = "site", _ configure: (inout BuildOptions) -> Void = { _ in })
        throws -> Report
    {
        let folder = Path.join(path, output)
        try SiteBuild.checkOutput(folder, for: location)
        var workspace = workspace(output: folder, configure)
        return try SiteBuild(of: workspace.checkedBook()).write(to: folder)
    }

    func workspace(
        at place: String = "", output: String? = nil,
        _ configure: (inout BuildOptions) -> Void = { _ in }
    ) -> Workspace {
        var options = BuildOptions()
        configure(&options)
        return Workspace(
            path: Path.join(path, place), named: "book", output: output, options: options)
    }

    func checkedBook(at place: String = "", _ configure: (inout BuildOptions) -> Void = { _ in })
        throws -> CheckedBook
    {
        var workspace = workspace(at: place, configure)
        return try workspace.checkedBook()
    }

    /// Writes the site as `serve` does.
    func preview() throws {
        var site = PreviewSite(in: path + "/site")
        _ = try site.writePages(of: checkedBook { $0.baseURL = "http://127.0.0.1:4040/" })
        try site.writeSearchIndex()
    }

    /// The pages in the order that the book's own list gives them.
    func readingOrder() throws -> [String] {
        try read("site/llms.txt").matches(of: /(?m)^- \[.*\]\((.*?\.html)\)/).map { String($0.1) }
    }

    /// Every `href` and `src` in a page that was written with `Self.bareTemplate`.
    func links(in page: String) throws -> [String] {
        try read("site/" + page).matches(of: /(?:href|src)="([^"]*)"/).map { String($0.1) }
    }

    static let bareTemplate = ["templates/chapter.mustache": "{{page.title}}|{{{page.content}}}"]

    func link(_ name: String, to target: String) throws {
        try FileManager.default.createSymbolicLink(
            atPath: path + "/" + name, withDestinationPath: target)
    }
}

extension Report {
    /// Each as `file:line rule`.
    var places: [String] {
        findings.map(\.diagnostic).map {
            "\($0.span.file):\($0.span.start.line) \($0.rule.rawValue)"
        }
    }
}

func + (left: [String: String], right: [String: String]) -> [String: String] {
    left.merging(right) { $1 }
}
