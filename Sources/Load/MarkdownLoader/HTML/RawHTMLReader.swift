import BookModel
import ByteText

/// Cuts the author's HTML at its URLs and anchors, and leaves every other byte as it is.
///
/// libxml2 says what is an attribute but not where it stands. So each candidate is given a numbered
/// name first, and the numbers that come back are the real ones.
struct RawHTMLReader {
    private static let numberPrefix = "pb-attribute-"

    private(set) var html = RawHTML(parts: [])
    private(set) var references: [(place: Range<Int>, reference: Reference)] = []

    /// The lines of `text` are the ends of the lines of `range`.
    init(_ text: String, at range: Range<Int>, in mapped: MappedBytes) throws(Diagnostic) {
        let markup = Array(text.utf8)
        try AttributeLimit.check(markup, at: mapped.span(of: range))
        let isBlock = markup[at: markup.count - 1] == "\n"
        if isBlock { html.plainText = HTMLFragment(markup).text.trimmed }
        var locator = MarkupLocator(markup, at: range, in: mapped.bytes)
        var done = 0
        for (candidate, attribute) in Self.attributes(in: markup) where candidate.start >= done {
            let parts = Self.parts(
                of: attribute.value, name: candidate.name, element: attribute.element)
            guard !parts.isEmpty else { continue }
            let quote = done > 0 ? "\"" : ""
            html.parts +=
                [.markup(quote + markup.string(done..<candidate.value.lowerBound) + "\"")] + parts
            done = candidate.value.upperBound
            let place = locator.place(of: candidate.value)
            for case .url(let reference) in parts { references.append((place, reference)) }
        }
        html.parts.append(.markup((done > 0 ? "\"" : "") + markup.string(done..<markup.count)))
    }

    private static func attributes(in markup: [UInt8]) -> [(
        AttributeCandidate, HTMLFragment.Attribute
    )] {
        let candidates = AttributeCandidate.all(in: markup)
        guard !candidates.isEmpty else { return [] }
        var numbered: [UInt8] = []
        var done = 0
        for (number, candidate) in candidates.enumerated() {
            numbered += markup[done..<candidate.start]
            numbered += "\(numberPrefix)\(number)-".utf8
            done = candidate.start
        }
        return HTMLFragment(numbered + markup[done...]).attributes.compactMap { attribute in
            guard attribute.name.hasPrefix(numberPrefix),
                let number = Int(attribute.name.dropFirst(numberPrefix.count).prefix { $0 != "-" }),
                candidates.indices.contains(number)
            else { return nil }
            return (candidates[number], attribute)
        }
    }

    private static func parts(of value: String, name: String, element: String) -> [RawHTML.Part] {
        let url = value.trimmed
        guard !url.isEmpty, !value.contains(numberPrefix) else { return [] }
        switch (element, name) {
        case (_, "id"), ("a", "name"): return [.anchor(value)]
        case ("a", "href"), ("area", "href"), ("iframe", "src"):
            return [.url(Reference(.link, url))]
        case (_, "src"), ("link", "href"), ("image", "href"), ("video", "poster"),
            ("object", "data"):
            return [.url(Reference(.image, url))]
        case (_, "srcset") where !url.contains("data:"): return sourceSet(url)
        default: return []
        }
    }

    /// `small.png 1x, large.png 2x`
    private static func sourceSet(_ value: String) -> [RawHTML.Part] {
        let sources: [[RawHTML.Part]] = value.split(separator: ",").compactMap { source in
            let words = source.split(whereSeparator: \.isWhitespace)
            guard let url = words.first else { return nil }
            let sizes = words.dropFirst().map {
                " " + $0.filter { $0.isLetter || $0.isNumber || $0 == "." }
            }
            return [.url(Reference(.image, String(url))), .markup(sizes.joined())]
        }
        return Array(sources.joined(separator: [.markup(", ")]))
    }
}
