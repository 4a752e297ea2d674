import BookBuilder
import Synchronization
import TestSupport
import Testing

@testable import Commands

struct ProgressTests {
    @Test func theLineShowsTheStageInHandAndNoFinishedOne() {
        let written = Mutex([String]())
        let line = ProgressLine { text in written.withLock { $0.append(text) } }
        func shown(_ activity: String, _ done: Int, of total: Int) -> String {
            line.show(activity, done: done, total: total)
            line.tick()
            return written.withLock { $0.last ?? "" }.replacing("\r\u{1B}[K", with: "").replacing(
                /\ \(.*/, with: "")
        }
        #expect(shown("Checking", 1, of: 2) == "Checking [############............] 1/2")
        #expect(shown("Checking", 2, of: 2) == "")
        #expect(shown("Printing the PDF", 0, of: 1) == "Printing the PDF")
        line.clear()
    }

    @Test func drawingAndExportingAreAnnouncedBeforeTheyStart() throws {
        let folder = try ScratchFolder(["a.md": "```mermaid\nflowchart LR\n  A --> B\n```\n"])
        let started = Mutex([String]())
        var options = BuildOptions()
        options.progress = { activity, done, _ in
            if done == 0 { started.withLock { $0.append(activity) } }
        }
        var workspace = Workspace(path: folder.path, named: "", options: options)
        let book = try workspace.checkedBook()
        try BookExport.html.write(book, to: folder.path + "/book.html")
        #expect(
            started.withLock { $0 } == [
                "Checking", "Drawing Mermaid diagrams", "Loading", "Exporting",
            ])
    }
}
