import Foundation

/// A PDF as Chromium writes it, with its pages and link destinations in plain text. This reads no
/// other kind.
struct PrintedPDF {
    private let bytes: [UInt8]

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    /// The page, from 1, of each id that a link leads to.
    var pageNumbers: [String: Int] {
        let lines = bytes.split(separator: UInt8(ascii: "\n"))
        // Pages get their object numbers in order.
        let pageObjects = zip(lines, lines.dropFirst()).filter {
            $1.elementsEqual("<</Type /Page".utf8)
        }
        .compactMap { header, _ in
            Int(String(decoding: header.prefix { $0 != UInt8(ascii: " ") }, as: UTF8.self))
        }
        let pages = Dictionary(zip(pageObjects.sorted(), 1...)) { first, _ in first }
        var numbers: [String: Int] = [:]
        let starts = ["c", BookIndex.id].flatMap { ["/" + $0, "<</" + $0] }
        for line in lines where starts.contains(where: { line.starts(with: $0.utf8) }) {
            guard
                let match = String(decoding: line, as: UTF8.self).firstMatch(
                    of: /\/(\S+) \[(\d+) 0 R \/XYZ/),
                // A name has `#20` for a space, and what it spells is a link's percent-encoded
                // fragment.
                let id = match.1.replacing("#", with: "%").removingPercentEncoding?
                    .removingPercentEncoding
            else { continue }
            numbers[id] = Int(match.2).flatMap { pages[$0] }
        }
        return numbers
    }

    /// With `date`, such as `2015-09-26T00:00:00Z`, in place of the time of printing. No offset in
    /// the file moves.
    func bytes(dated date: String) -> [UInt8] {
        let digits = Array(date.filter(\.isNumber).utf8)
        var dated = bytes
        for key in ["/CreationDate (D:", "/ModDate (D:"] {
            guard let start = bytes.firstRange(of: key.utf8)?.upperBound,
                start + digits.count < bytes.count
            else {
                continue
            }
            dated.replaceSubrange(start..<start + digits.count, with: digits)
        }
        return dated
    }
}
