import Foundation

/// Lets a property test start from the samples of Tests/Cases.
package enum CaseFile {
    /// The labelled fences of one file, without the marks of expected findings.
    package static func samples(in path: String) throws -> [(language: String, code: String)] {
        let file = Repository.root.appending(path: "Tests/Cases/" + path)
        return try String(contentsOf: file, encoding: .utf8)
            .replacing(#/ ?//~ .*/#, with: "")
            .matches(of: #/(?s)```(\w+)\n(.*?)\n```/#)
            .map { (String($0.1), String($0.2)) }
    }
}
