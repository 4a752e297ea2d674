import BookModel
import ByteText

/// Writes a drawing's elements, in a form that is both XML and HTML. All text is escaped here.
struct SVGWriter {
    enum Attribute {
        case text(String, String)
        /// A value around one of the drawing's own ids.
        case id(String, before: String = "", number: Int, after: String = "")
        case anchorLink(String)
    }

    private var finished: [Drawing.Part] = []
    private var pending: [UInt8] = []

    var drawing: Drawing { Drawing(parts: finished + [.markup(pending.string(pending.indices))]) }

    mutating func open(_ name: String, _ attributes: [Attribute] = [], isEmpty: Bool = false) {
        pending += "<\(name)".utf8
        for attribute in attributes {
            switch attribute {
            case .text(let name, let value):
                pending += " \(name)=\"".utf8
                write(value)
            case .id(let name, let before, let number, let after):
                pending += " \(name)=\"\(before)".utf8
                leave(.idPrefix)
                pending += "d\(number)\(after)".utf8
            case .anchorLink(let anchor):
                pending += " href=\"".utf8
                leave(.anchorLink(anchor))
            }
            pending += "\"".utf8
        }
        pending += (isEmpty ? "/>" : ">").utf8
    }

    mutating func close(_ name: String) {
        pending += "</\(name)>".utf8
    }

    mutating func element(_ name: String, _ attributes: [Attribute] = [], text: String) {
        open(name, attributes)
        write(text)
        close(name)
    }

    private mutating func write(_ text: String) {
        // A line break in a label is no more than a space, and validators refuse the other control
        // characters.
        let spaced = text.unicodeScalars.map {
            $0.properties.generalCategory == .control ? " " : $0
        }
        pending.append(escaping: String(String.UnicodeScalarView(spaced)))
    }

    private mutating func leave(_ gap: Drawing.Part) {
        finished += [.markup(pending.string(pending.indices)), gap]
        pending = []
    }
}
