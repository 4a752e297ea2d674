import ByteText

extension Element {
    /// Markup that means the same as XML and as HTML.
    var markup: [UInt8] {
        var bytes: [UInt8] = []
        write(to: &bytes, isXML: false)
        return bytes
    }

    var xmlDocument: [UInt8] {
        var bytes = Array("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".utf8)
        if name == "html" { bytes += "<!DOCTYPE html>\n".utf8 }
        write(to: &bytes, isXML: true)
        return bytes
    }

    private func write(to bytes: inout [UInt8], isXML: Bool) {
        bytes += "<\(name)".utf8
        for (attribute, value) in attributes.sorted(by: { $0.key < $1.key }) {
            bytes += " \(attribute)=\"".utf8
            bytes.append(escaping: value)
            bytes += "\"".utf8
        }
        // `meta` is void in HTML, but has text in an EPUB's package.
        if Self.voidNames.contains(name) || (name == "meta" && children.isEmpty) {
            bytes += "/>".utf8
            return
        }
        bytes += ">".utf8
        for child in children {
            switch child {
            // HTML decodes no entities in these elements. Only the single file has them, and they
            // are never the author's.
            case .text(let code) where !isXML && (name == "style" || name == "script"):
                bytes += code.replacing("</", with: #"<\/"#).utf8
            case .text(let text): bytes.append(escaping: text)
            case .element(let element): element.write(to: &bytes, isXML: isXML)
            }
        }
        bytes += "</\(name)>".utf8
    }
}
