import ByteText

/// The attributes that an export keeps. Obsolete ones become styles.
enum Attributes {
    private static let anywhere = Set(words: "aria-label class id title")
    private static let withAnyValue: [String: Set<String>] = [
        "a": ["href"], "img": ["alt", "src"], "input": ["type"], "source": ["media", "srcset"],
    ]
    private static let flags: [String: Set<String>] = [
        "details": ["open"], "input": ["checked", "disabled"], "ol": ["reversed"],
    ]
    private static let numbers: [String: Set<String>] = [
        "img": ["height", "width"], "ol": ["start"], "td": ["colspan", "rowspan"],
        "th": ["colspan", "rowspan"],
    ]
    /// Validators check these against the element, so only the theme's own are kept.
    private static let meanings: Set = [
        "a role doc-backlink", "a role doc-noteref", "a epub:type noteref",
        "aside role doc-footnote",
        "aside epub:type footnote", "div role note",
    ]
    /// EPUB forbids the first two, and the last would lay a chapter's element over other pages.
    private static let forbiddenStyles: Set<Substring> = ["direction", "unicode-bidi", "position"]

    /// `name` is what the element has become.
    static func kept(of written: Element, as name: String) -> [String: String] {
        var kept = written.attributes.filter { isKept($0.key, value: $0.value, on: name) }
        for flag in (flags[name] ?? []).union(["hidden"]) where written[flag] != nil {
            kept[flag] = flag
        }
        if written.name == "a", kept["id"] == nil { kept["id"] = written["name"] }
        if name == "img", kept["alt"] == nil { kept["alt"] = "" }
        let declarations = obsoleteStyles(of: written, besides: kept) + [written["style"] ?? ""]
        kept["style"] = safeStyle(declarations.joined(separator: ";"))
        return kept
    }

    /// Only declarations of plain values are kept, so none is malformed or names a file.
    static func safeStyle(_ style: String) -> String? {
        guard style.utf8.contains(UInt8(ascii: ":")) else { return nil }
        let declaration = /\s*(-{0,2}[a-z][a-z-]*)\s*:\s*[\w #%.,\/-]*[\w%]\s*(?:!important\s*)?/
        let plainFunction = /(?:rgba?|hsla?|var)\([\w #%.,\/-]*\)/
        let kept = style.split(separator: ";").filter { written in
            let plain = written.lowercased().replacing(plainFunction, with: "0")
            return plain.wholeMatch(of: declaration).map { !forbiddenStyles.contains($0.1) } == true
        }
        return kept.isEmpty ? nil : kept.joined(separator: ";")
    }

    private static func isKept(_ attribute: String, value: String, on name: String) -> Bool {
        switch attribute {
        case "role", "epub:type": meanings.contains("\(name) \(attribute) \(value)")
        case "dir": ["ltr", "rtl", "auto"].contains(value)
        case "lang": value.wholeMatch(of: /[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*/) != nil
        case "tabindex": value == "0"
        case "data-pb-keys", "data-pb-lights", "data-pb-text": true
        case _ where numbers[name]?.contains(attribute) == true:
            UInt(value).map { $0 > 0 || name == "ol" } == true
        default: anywhere.contains(attribute) || withAnyValue[name]?.contains(attribute) == true
        }
    }

    private static func obsoleteStyles(of written: Element, besides kept: [String: String])
        -> [String]
    {
        var styles = written.name == "center" ? ["text-align:center"] : []
        if let side = written["align"] {
            styles.append((written.name == "img" ? "float:" : "text-align:") + side)
        }
        if let colour = written["color"] { styles.append("color:" + colour) }
        if let width = written["width"], kept["width"] == nil {
            styles.append("width:" + width + (UInt(width) == nil ? "" : "px"))
        }
        return styles
    }
}
