import ByteText
internal import CCMark

/// Reads HTML's character references as a browser does. libxml2 before 2.14 knows only those of
/// HTML 4.
package enum CharacterReferences {
    private static let longestName = 32

    /// The names that may go without a semicolon.
    private static let legacyNames = Set(
        words: """
            AElig AMP Aacute Acirc Agrave Aring Atilde Auml COPY Ccedil ETH Eacute Ecirc Egrave \
            Euml GT Iacute Icirc Igrave Iuml LT Ntilde Oacute Ocirc Ograve Oslash Otilde Ouml QUOT \
            REG THORN Uacute Ucirc Ugrave Uuml Yacute aacute acirc acute aelig agrave amp aring \
            atilde auml brvbar ccedil cedil cent copy curren deg divide eacute ecirc egrave eth \
            euml frac12 frac14 frac34 gt iacute icirc iexcl igrave iquest iuml laquo lt macr micro \
            middot nbsp not ntilde oacute ocirc ograve ordf ordm oslash otilde ouml para plusmn \
            pound quot raquo reg sect shy sup1 sup2 sup3 szlig thorn times uacute ucirc ugrave uml \
            uuml yacute yen yuml
            """)

    /// HTML reads the numbers from 128 to 159 as Windows-1252. Five of them have no character
    /// there.
    private static let windowsCharacters = Array(
        "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

    /// What `&name;` stands for, from libcmark's table of HTML5's names.
    package static func text(ofName name: String) -> String? {
        guard name.utf8.count <= longestName, name.utf8.allSatisfy(\.isAlphanumeric) else {
            return nil
        }
        let reference = "&\(name);"
        let document = cmark_parse_document(reference, reference.utf8.count, CMARK_OPT_DEFAULT)
        defer { cmark_node_free(document) }
        let literal = cmark_node_get_literal(
            cmark_node_first_child(cmark_node_first_child(document)))
        return literal.map { String(cString: $0) }.flatMap { $0 == reference ? nil : $0 }
    }

    /// The same HTML with numeric references, which every version of libxml2 reads alike.
    static func numbered(in html: String) -> String {
        let bytes = Array(html.utf8)
        var (result, copied, offset) = ([UInt8](), 0, 0)
        while let start = bytes.find(byte: "&", from: offset) {
            offset = start + 1
            guard
                let (text, end) = named(at: offset, in: bytes)
                    ?? windowsNumber(at: offset, in: bytes)
            else { continue }
            result += bytes[copied..<start]
            for scalar in text.unicodeScalars { result += "&#\(scalar.value);".utf8 }
            (copied, offset) = (end, end)
        }
        return copied == 0 ? html : String(decoding: result + bytes[copied...], as: UTF8.self)
    }

    private static func named(at start: Int, in bytes: [UInt8]) -> (text: String, end: Int)? {
        let end = bytes.skipping(from: start, while: \.isAlphanumeric)
        let name = bytes.string(start..<end)
        if bytes[at: end] == ";" {
            // These are most of a page's references, and libxml2 knows them.
            if name == "lt" || name == "gt" || name == "amp" || name == "quot" { return nil }
            return text(ofName: name).map { ($0, end + 1) }
        }
        // `?a=1&copy=2` is a URL's query.
        guard bytes[at: end] != "=", legacyNames.contains(name) else { return nil }
        return text(ofName: name).map { ($0, end) }
    }

    private static func windowsNumber(at start: Int, in bytes: [UInt8]) -> (text: String, end: Int)?
    {
        guard bytes[at: start] == "#" else { return nil }
        let isHex = bytes[at: start + 1].lowercased == "x"
        let first = start + (isHex ? 2 : 1)
        let end = bytes.skipping(from: first, while: \.isAlphanumeric)
        guard bytes[at: end] == ";",
            let number = Int(bytes.string(first..<end), radix: isHex ? 16 : 10),
            windowsCharacters.indices.contains(number - 128)
        else { return nil }
        return (String(windowsCharacters[number - 128]), end + 1)
    }
}
