import BookModel
import ByteText
import XML

/// Writes a new `<math>` element from the parts of another that are known to be harmless.
enum MathML {
    private static let tokens = Set(words: "mi mn mo ms mtext")
    private static let containers = Set(
        words: """
            menclose mfrac mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup msup \
            mtable mtd mtr munder munderover
            """)
    /// None can name a script, a style or a URL.
    private static let attributes = Set(
        words: """
            accent columnalign columnlines columnspacing depth displaystyle fence form height \
            largeop linethickness lspace mathbackground mathcolor mathsize mathvariant maxsize \
            minsize movablelimits notation rowlines rowspacing rspace scriptlevel separator \
            stretchy voffset width
            """)

    /// Nil if it is not well formed.
    static func cleaned(_ xml: String, of formula: Formula) -> String? {
        MarkupNode.withXML(xml) { roots in
            guard let root = roots.first else { return nil }
            var out = Array(#"<math xmlns="http://www.w3.org/1998/Math/MathML" alttext=""#.utf8)
            out.append(
                escaping: formula.tex.split(whereSeparator: \.isWhitespace).joined(separator: " "))
            out += (formula.isDisplay ? #"" display="block">"# : #"">"#).utf8
            for child in root.children { write(child, to: &out) }
            out += "</math>".utf8
            return out.string(out.indices)
        }
    }

    private static func write(_ node: MarkupNode, to out: inout [UInt8]) {
        guard let written = node.name else { return }
        let name = tokens.contains(written) || containers.contains(written) ? written : "mrow"
        out += "<\(name)".utf8
        for (attribute, value) in node.attributes where attributes.contains(attribute) {
            out += " \(attribute)=\"".utf8
            out.append(escaping: value)
            out += "\"".utf8
        }
        out += ">".utf8
        if tokens.contains(name) {
            out.append(escaping: node.text)
        } else {
            for child in node.children { write(child, to: &out) }
        }
        out += "</\(name)>".utf8
    }
}
