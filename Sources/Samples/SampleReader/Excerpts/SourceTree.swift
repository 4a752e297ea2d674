import BookModel
import ByteText
import SequenceAlgorithms

/// How the check of excerpts reaches a book's files. Paths start at the book's folder.
package struct SourceAccess {
    /// The files in a folder and below it.
    package var list: (String) -> Result<[String], AccessFailure>
    package var read: (String) -> Result<[UInt8], AccessFailure>
    /// As `SourceCode.parse` gives it, which should be called once for each file.
    package var parse: (String, any FrontEnd) -> Result<SourceCode, Diagnostic>?

    package init(
        list: @escaping (String) -> Result<[String], AccessFailure>,
        read: @escaping (String) -> Result<[UInt8], AccessFailure>,
        parse: @escaping (String, any FrontEnd) -> Result<SourceCode, Diagnostic>?
    ) {
        (self.list, self.read, self.parse) = (list, read, parse)
    }
}

/// The source files of one language that a sample is compared with. A file is parsed only if its
/// text has a name that is looked for.
final class SourceTree {
    let files: [String]
    private let frontEnd: any FrontEnd
    private let access: SourceAccess
    private var found: [String: [SourceCode]] = [:]
    /// About the files that were needed and could not be read.
    private(set) var findings: [Diagnostic] = []

    init(_ files: [String], frontEnd: any FrontEnd, access: SourceAccess) {
        (self.files, self.frontEnd, self.access) = (files, frontEnd, access)
    }

    /// Files that are named after the word come first.
    func sources(mentioning word: String) -> [SourceCode] {
        if let known = found[word] { return known }
        let sources = files.compactMap { file -> SourceCode? in
            do throws(Diagnostic) {
                let bytes = try access.read(file).mapError {
                    Diagnostic(.encoding, "this file \($0)", at: SourceSpan(file: file))
                }.get()
                return Self.has(word, bytes) ? try access.parse(file, frontEnd)?.get() : nil
            } catch {
                findings.append(error)
                return nil
            }
        }
        func isNamesake(_ source: SourceCode) -> Bool {
            Path.droppingExtension(Path.name(of: source.file)) == word
        }
        let ordered = sources.filter(isNamesake) + sources.filter { !isNamesake($0) }
        found[word] = ordered
        return ordered
    }

    private static func has(_ word: String, _ bytes: [UInt8]) -> Bool {
        var start = 0
        while !word.isEmpty, let offset = bytes.find(word, from: start) {
            start = offset + word.utf8.count
            if !bytes[at: offset - 1].isAlphanumeric && !bytes[at: start].isAlphanumeric {
                return true
            }
        }
        // An operator touches the words beside it.
        return word.utf8.first?.isAlphanumeric != true && (word.isEmpty || start > 0)
    }
}
