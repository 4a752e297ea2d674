import BookBuilder
import Foundation

/// What `--format` chooses.
enum ReportFormat: String, CaseIterable {
    case text, json, github, sarif

    /// GitHub shows only ten annotations of a level for a step, so the log gets the text as well.
    var printsText: Bool { self == .text || self == .github }
}

extension Encodable {
    func json() throws -> String {
        String(decoding: try JSONEncoder.stable.encode(self), as: UTF8.self) + "\n"
    }
}
