import BookModel
import SwiftScanner

/// The modules that a Swift file names.
struct Imports: Sendable {
    /// This includes those that it only tests for with `canImport`.
    private(set) var all: [String] = []
    /// Those outside any `#if`, without which it cannot compile.
    private(set) var required: [String] = []

    init(in scan: Scan) {
        let code = scan.code
        var conditions = 0
        for (index, lexeme) in code.enumerated() {
            if code.directive(at: index) == "if" { conditions += 1 }
            if code.directive(at: index) == "endif" { conditions -= 1 }
            // A keyword may come first, as in `import struct Shop.Cart`.
            guard lexeme.text == "import" || lexeme.text == "canImport",
                let name = code[(index + 1)...].first(where: {
                    $0.kind == .word && !Vocabulary.declarations.contains($0.text)
                })
            else { continue }
            all.append(name.text)
            if conditions == 0 { required.append(name.text) }
        }
    }
}

extension TestCase {
    /// Of a Swift program.
    var imports: Imports { Imports(in: Scan(allText)) }
}

/// A module that has only Swift files.
extension BookModule {
    /// One for each file.
    var imports: [Imports] { files.map { Imports(in: Scan($0.code.text)) } }

    /// The files under names that no other module's or sample's file has, and that need no quoting.
    var namedFiles: [SourceFile] {
        files.enumerated().map { SourceFile(name: "\(name)-\($0 + 1).swift", code: $1.code) }
    }
}
